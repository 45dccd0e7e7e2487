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
    if p[RULES] >> fast.PACKET > 3:
        horizon = 0 if p[LEFT] <= 20 else p[LEFT] - 5
        return Plan(effort=4000, horizon=horizon, exact=6, doubt=0.12, remembered=1, slack=0.1)
    if p[SEATS] == 2:
        return Plan(effort=2000, horizon=p[STOCK], exact=6, doubt=0.07, remembered=2, slack=0.06)
    return Plan(effort=1200, horizon=p[STOCK], exact=4, doubt=0.1, remembered=1, slack=0.1)


def points(view: ScopaView) -> Goal:
    side = view.side
    return Goal(lambda p: fast.lead(p, side), net_value)
