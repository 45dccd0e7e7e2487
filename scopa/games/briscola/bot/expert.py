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
    """Early on, the luck of the draw drowns what a short search could find, so the net plays alone."""
    left, doubt = p[LEFT], 0.06 if p[SEATS] == 2 else 0.12
    if p[STOCK] <= 2 * p[SEATS] and left <= (10 if p[SEATS] == 2 else 12):
        return Plan(effort=1000, horizon=0, exact=6, doubt=1.3 * doubt, remembered=2, slack=0.05)
    if left <= 20:
        return Plan(effort=500, horizon=left - 2, exact=6, doubt=doubt, remembered=1, slack=0.05)
    return Plan(effort=0, horizon=left - 2, exact=6, doubt=doubt / 2, remembered=1, slack=0.05)


def points(view: BriscolaView) -> Goal:
    side = view.side
    return Goal(lambda p: fast.lead(p, side), lambda _win, lead, _left: lead * inputs.POINTS_PER_UNIT)
