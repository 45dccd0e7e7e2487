"""Tressette's player. Values are the side's lead at the end of the round, except at the first two levels."""

from scopa.games.tressette.player import customs, fast, inputs, open_hands, rule_of_thumb
from scopa.games.tressette.player.knowledge import know, unpacked
from scopa.games.tressette.rules import TressetteView
from scopa.games.tricks.by_suit import number, playable
from scopa.search.plan import Objective, Plan
from scopa.search.position import CARD, Position, ids
from scopa.search.slots import HAND, LEFT, SEATS, TURN
from scopa.search.with_net.player import NetPlayer

_COURTESY = 0.35 / inputs.POINTS_PER_UNIT
"""What pleasing a partner is worth."""


class TressettePlayer(NetPlayer):
    engine, inputs, thumb, number = fast, inputs, rule_of_thumb, staticmethod(number)

    def __init__(self, view: TressetteView) -> None:
        self._view, self.knowledge = view, know(view)
        p, side, unit = self.p, view.side, inputs.POINTS_PER_UNIT
        moves = (fast.with_signal(p, card) for card in ids(playable(p)))
        self.actions = {move: unpacked(move) for move in moves}
        self.net = "tressette/tressette" if p[SEATS] == 4 else "tressette/tressette-two"
        self.plan = plan(p)
        coming = sum(one.points for one in view.declaring)
        self._declared = declared = view.declared[side] - view.declared[1 - side] + coming
        self.to_score = self.to_win = Objective(
            lambda end: declared + fast.lead(end, side),
            lambda last, rest: declared + unit * (last + rest),
            unit,
        )

    def bonus(self, move: int) -> float:
        return _COURTESY * rule_of_thumb.courtesy(self.p, move & CARD)

    def sound(self) -> list[int]:
        cards = customs.sound(self._view, self.p)
        return [move for move in self.actions if move & CARD in cards]

    def is_customary(self, move: int) -> bool:
        p, card = self.p, move & CARD
        return not (customs.wastes_points(p, card) or self.bonus(move) < 0)

    def same_as(self, move: int) -> int:
        if not fast.agreed(self.p) >> (move & CARD) & 1:
            return move
        return max((each for each in fast.moves(self.p) if each & CARD <= move & CARD), key=CARD.__and__)

    def solve(self, world: Position, objective: Objective, deadline: float) -> dict[int, float]:
        leads = open_hands.leads(world, deadline)
        return {move: self._declared + leads[self.same_as(move)] for move in self.actions}


def plan(p: Position) -> Plan:
    left, cards = p[LEFT], p[HAND + p[TURN]].bit_count()
    if p[SEATS] == 2:
        return Plan(effort=6000, coach=1000, doubt=0.04, horizon=left - 2, exact=0, moves_read=0)
    if cards <= 4:
        return Plan(effort=7500, coach=1200, doubt=0.11, exact=4)
    return Plan(effort=6400, coach=1000, doubt=0.07, horizon=left - 4, exact=4)
