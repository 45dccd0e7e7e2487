"""The player of Scopa, Escoba and Cirulla: which net judges the table, and how it is searched."""

from scopa.games.fishing.player import customs, fast, fifteens, inputs, rule_of_thumb, stakes
from scopa.games.fishing.player.knowledge import know
from scopa.games.fishing.rules.round import FishingView
from scopa.search.plan import Plan
from scopa.search.position import Position, packed
from scopa.search.slots import LEFT, RULES, SEATS, STOCK
from scopa.search.with_net.player import NetPlayer


class FishingPlayer(NetPlayer):
    engine, thumb = fast, rule_of_thumb

    def __init__(self, view: FishingView, net: str) -> None:
        self._view, self.knowledge, self.net = view, know(view), f"{view.rules.GAME}/{net}"
        self.actions = {packed(action): action for action in view.legal()}
        self.to_win, self.to_score = stakes.to_win(view), stakes.to_score(view)
        if net in ("escoba", "cirulla"):
            self.inputs, self.plan = fifteens, plan_for_fifteens(self.p)
        else:
            self.inputs, self.plan = inputs, plan(self.p)

    def appeal(self, move: int) -> float:
        return self.rule_of_thumb(move) + customs.eagerness(self.p, move)

    def sound(self) -> list[int]:
        return customs.sound(self._view, self.p)


def plan(p: Position) -> Plan:
    """Effort goes where the net errs most: in what the next few cards do, and in counting at the end."""
    left, seats, large = p[LEFT], p[SEATS], fast.first_packet(p[RULES]) > 3
    if seats == 2 and left <= 12:
        return Plan(effort=11_000, coach=4500, doubt=0.26, slack=0.16, stranger=True)
    if seats == 2:
        # Playing on into the next packet costs far more than it finds.
        return Plan(effort=10_000, coach=2250, doubt=0.22, horizon=p[STOCK], slack=0.12, stranger=True)
    if not p[STOCK] and left <= 16:
        return Plan(effort=7200, coach=3250, doubt=0.6, moves_read=9, slack=0.2, by_value=large and left > 12)
    if large:
        return Plan(
            effort=5400,
            coach=1750 if left <= 24 else 0,
            doubt=0.25,
            horizon=left - seats,
            moves_read=9,
            slack=0.25,
            by_value=True,
            confidence=1.8,
        )
    return Plan(effort=5000, coach=1000, doubt=0.2, horizon=left - 2, slack=0.15)


def plan_for_fifteens(p: Position) -> Plan:
    """As in Scopa, but a position costs more, and on the scale of Cirulla's larger points."""
    usual, size = plan(p), 2.0 if p[RULES] & fast.CIRULLA else 1.0
    effort = min(usual.effort, 6000 if p[RULES] & fast.CIRULLA else 8500)
    return usual._replace(
        effort=effort, coach=usual.coach // 3, doubt=size * usual.doubt, slack=size * usual.slack
    )
