"""Which net judges a Scopa table, and how it is searched."""

from dataclasses import replace

from scopa.games.scopa import fast
from scopa.games.scopa.bot import inputs as inputs
from scopa.games.scopa.options import ScopaRules
from scopa.games.scopa.view import ScopaView
from scopa.search.goal import Goal, net_value
from scopa.search.lookahead import Plan
from scopa.search.position import LEFT, RULES, SEATS, STOCK, Position

POINTS_PER_VALUE = 1.0

_STANDARD = {
    fast.flags(ScopaRules()): "scopa",
    fast.flags(ScopaRules(seats=4, hand=9)): "scopone",
    fast.flags(ScopaRules(seats=4, hand=10)): "scientifico",
}


def net_name(rules: ScopaRules) -> str:
    if rules.losing:
        return "losing"
    if rules.sides == 2 and (rules.scopone or rules.seats == 2):
        # These two options change play too little to forgo a net of the table's own.
        name = _STANDARD.get(fast.flags(replace(rules, primiera="four_suits", last_play_sweep=False)))
        if name:
            return name
    return "house" if rules.seats == 2 else "crowd"


def plan(p: Position) -> Plan:
    """Effort goes where the net errs most: in what the next few cards do, and in counting at the end."""
    left, seats = p[LEFT], p[SEATS]
    if seats == 2:
        # Playing on past our next move finds little more, unless the packet's last cards are all forced.
        horizon = left - 2 if left - p[STOCK] > 4 else p[STOCK]
        return Plan(effort=900, horizon=horizon, exact=6, doubt=0.2, remembered=2, slack=0.11)
    if not p[STOCK] and left <= 16:
        return Plan(
            effort=4000 if left > 12 else 2000, horizon=0, exact=8, doubt=0.6, remembered=2, slack=0.15
        )
    if p[RULES] >> fast.PACKET > 3:
        # With more cards in hand a deal costs too much to play on for what it tells.
        return Plan(effort=0, horizon=left - seats, exact=8, doubt=0.25, remembered=1, slack=0.15)
    return Plan(effort=600, horizon=left - 2, exact=6, doubt=0.2, remembered=1, slack=0.15)


def points(view: ScopaView) -> Goal:
    side = view.side
    return Goal(lambda p: fast.lead(p, side), net_value)
