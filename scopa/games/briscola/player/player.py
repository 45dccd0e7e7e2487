"""Briscola's player: what it knows of a view, what it wants, and how a table is searched."""

from scopa.games.briscola.player import customs, fast, inputs, rule_of_thumb
from scopa.games.briscola.rules import HAND as HAND_SIZE
from scopa.games.briscola.rules import BriscolaView, exchanged_for
from scopa.games.tricks.knowledge import with_trick
from scopa.search.plan import Objective, Plan
from scopa.search.position import BY_ID, Position, blank, packed
from scopa.search.slots import GUESSED, LEFT, SEATS
from scopa.search.with_net.knowledge import UNKNOWN, Knowledge
from scopa.search.with_net.player import NetPlayer
from scopa.search.with_net.sight import replayed


class BriscolaPlayer(NetPlayer):
    engine, inputs, thumb, behind = fast, inputs, rule_of_thumb, 1.0

    def __init__(self, view: BriscolaView) -> None:
        self._view, self.knowledge, side = view, know(view), view.side
        self.actions = {packed(action): action for action in view.legal()}
        self.net = "briscola/briscola" if view.rules.seats == 2 else "briscola/briscola-crowd"
        self.plan = plan(self.p)
        # The match counts rounds, so 61 points matter far more than 90.
        self.to_win = Objective(lambda p: sum(inputs.outcome(p, side)))
        self.to_score = Objective(
            lambda p: fast.lead(p, side), lambda _win, lead: lead * inputs.POINTS_PER_UNIT, unit=25.0
        )

    def rule_of_thumb(self, move: int) -> float:
        return rule_of_thumb.appeal(self.p, move) + self._exchange_lost(move)

    def bonus(self, move: int) -> float:
        return self._exchange_lost(move) / 25

    def sound(self) -> list[int]:
        return customs.sound(self.p)

    def is_customary(self, move: int) -> bool:
        return not customs.wastes_points(self.p, move)

    def _exchange_lost(self, move: int) -> int:
        """In card points, for playing a trump that could take the turned card later. No net knows that."""
        view = self._view
        given = exchanged_for(view.trump) if view.rules.exchange and view.stock > view.rules.seats else None
        return -fast.POINTS[view.trump.id >> 2] - 1 if given and given.id == move else 0


def know(view: BriscolaView) -> Knowledge:
    rules, flags, trump = view.rules, fast.flags(view.rules), view.trump.id
    p = blank(rules.seats, rules.sides, view.dealer, flags, [trump, *[UNKNOWN] * view.stock][: view.stock])
    p[fast.TRUMP], p[GUESSED] = trump, 1
    deck = [UNKNOWN] * len(rules.deck())
    deck[-1 - HAND_SIZE * rules.seats] = trump
    # What had been signed at an earlier move is not known, so that move is read as one without signs.
    past = blank(rules.seats, rules.sides, view.dealer, flags & ~fast.SIGNS, deck)
    fast.begin(past)
    return replayed(with_trick(p, view, [], BY_ID), fast, past, view)


def plan(p: Position) -> Plan:
    """Moves differ little and the draw matters much, so many deals are each played only a little onward."""
    left, two = p[LEFT], p[SEATS] == 2
    if left <= (16 if two else 12):
        return Plan(effort=8000 if two else 5500, coach=2500, doubt=0.1 if two else 0.13, moves_read=3)
    doubt = (0.05 if two else 0.1) * (0.7 if left > 28 else 1)
    if two:
        return Plan(effort=5600, coach=2500, doubt=doubt, horizon=left - 4, moves_read=3)
    return Plan(effort=4200, coach=1000, doubt=doubt, horizon=left - 2, moves_read=1)
