"""What a Scopa player wants: points, and in Cirulla the ten coins that win a match outright."""

from operator import add

from scopa.games.fishing.player import fast
from scopa.games.fishing.rules import scoring
from scopa.games.fishing.rules.knocks import KnockView, knock
from scopa.games.fishing.rules.options import PACKET
from scopa.games.fishing.rules.round import FishingView
from scopa.search.plan import Objective
from scopa.search.position import Position
from scopa.search.slots import PILE

_REACH = {"escoba": 6, "cirulla": 16}
_USUAL_REACH = 5
"""Points short of the target from which a side may well finish in one round."""
_ALL_COINS = 30
"""The worth of a match that is won outright, in points."""


def to_score(view: FishingView) -> Objective:
    side, rules, knocks = view.side, view.rules, _knocks(view)
    if not any(knocks):
        return Objective(lambda p: fast.lead(p, side))
    ahead = scoring.advantage(rules, knocks, side)
    return Objective(
        lambda p: scoring.advantage(rules, with_points(p, knocks), side),
        lambda prizes, rest: prizes + rest + ahead,
    )


def _knocks(view: FishingView) -> tuple[int, ...]:
    """By side, counting the one that is still to be made if the cards for it are all that is unseen."""
    if not isinstance(view, KnockView):
        return (0,) * view.rules.sides
    coming = knock(view.unseen).points if view.hand_sizes == (PACKET, PACKET) and not view.stock else 0
    return tuple(points + coming * (side != view.side) for side, points in enumerate(view.declared))


def with_points(p: Position, before: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(total + fast.points(p, side) for side, total in enumerate(before))


def _all_coins_in_sight(view: FishingView) -> bool:
    """Cirulla's ten coins win a match from any score."""
    coins = [scoring.coins(pile) for pile in view.captured]
    return isinstance(view, KnockView) and sum(coins) == max(coins) >= 7


def totals_before(view: FishingView) -> tuple[int, ...]:
    """The match's score, with this round's knocks."""
    return tuple(map(add, view.score.totals, _knocks(view)))


def at_stake(view: FishingView) -> bool:
    """Whether this round may well end the match."""
    reach = max(view.sweeps) + _REACH.get(view.rules.family, _USUAL_REACH)
    return max(totals_before(view)) + reach >= view.rules.target or _all_coins_in_sight(view)


def to_win(view: FishingView) -> Objective:
    lead, guess, _ = points = to_score(view)
    if not _all_coins_in_sight(view):
        return points

    def final(p: Position) -> float:
        for side in range(view.rules.sides):
            if p[PILE + side] & fast.COINS == fast.COINS:
                return lead(p) + (_ALL_COINS if side == view.side else -_ALL_COINS)
        return lead(p)

    return Objective(final, guess)
