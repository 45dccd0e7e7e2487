"""Which net judges a Briscola table, and how it is searched."""

from scopa.games.briscola import fast
from scopa.games.briscola.bot import inputs as inputs
from scopa.games.briscola.options import BriscolaRules
from scopa.games.briscola.view import BriscolaView
from scopa.search.goal import Goal
from scopa.search.lookahead import Plan
from scopa.search.position import LEFT, SEATS, STOCK, Position

POINTS_PER_VALUE = 25.0


def net_name(rules: BriscolaRules) -> str:
    return "briscola" if rules.seats == 2 else "briscola-crowd"


def plan(p: Position) -> Plan:
    seats = p[SEATS]
    if p[STOCK] <= 2 * seats:
        return Plan(effort=2000, horizon=0, exact=6, doubt=0.12, remembered=2, slack=0.04)
    return Plan(effort=600, horizon=p[LEFT] - 2, exact=6, doubt=0.02, remembered=1, slack=0.04)


def points(view: BriscolaView) -> Goal:
    side = view.side
    return Goal(lambda p: fast.lead(p, side), lambda _win, lead, _left: lead * inputs.POINTS_PER_UNIT)
