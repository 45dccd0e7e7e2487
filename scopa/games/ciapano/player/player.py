"""Ciapanò's player. Values are the seat's lead at the end of the round, except at the first two levels."""

from scopa.games.ciapano.player import fast, inputs, rule_of_thumb
from scopa.games.ciapano.rules import CiapanoView
from scopa.games.tricks.by_suit import number
from scopa.games.tricks.fast import UNPLAYED
from scopa.games.tricks.knowledge import with_trick
from scopa.search.plan import Objective, Plan
from scopa.search.position import blank, mask
from scopa.search.slots import LEFT
from scopa.search.with_net.knowledge import Knowledge
from scopa.search.with_net.player import NetPlayer

_PLAYED_OUT = 6
"""With so few cards in hand, the search plays the round to its end."""


class CiapanoPlayer(NetPlayer):
    engine, inputs, thumb, number, net = fast, inputs, rule_of_thumb, staticmethod(number), "ciapano/ciapano"

    def __init__(self, view: CiapanoView) -> None:
        self.knowledge, seats, unit = know(view), view.rules.seats, inputs.POINTS_PER_UNIT
        self.actions = {number(play.card): play for play in view.legal()}
        if len(view.hand) <= _PLAYED_OUT:
            self.plan = Plan(effort=5000, coach=1200, doubt=0.11, exact=0, slack=0.1)
        else:
            self.plan = Plan(
                4500, 1000, doubt=0.06, horizon=self.p[LEFT] - seats, exact=0, moves_read=1, slack=0.1
            )
        self.to_score = self.to_win = Objective(
            lambda end: fast.lead(end, view.seat), lambda last, rest: unit * (last + rest), unit
        )

    def same_as(self, move: int) -> int:
        return max(each for each in fast.moves(self.p) if each <= move)


def know(view: CiapanoView) -> Knowledge:
    rules, trail = view.rules, []
    p = blank(rules.seats, rules.seats, view.dealer, 0, [])
    p[LEFT], p[UNPLAYED] = len(rules.deck()), mask(rules.deck(), number)
    for card in (number(play.card) for play in view.history if play.card):
        trail.append((p.copy(), card))
        fast.play(p, card)
    return with_trick(p, view, trail, number)
