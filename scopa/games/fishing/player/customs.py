"""The Scopa moves that nobody at the table would scold."""

from scopa.games.fishing.player import fast, stakes
from scopa.games.fishing.rules import scoring
from scopa.games.fishing.rules.round import FishingView
from scopa.search.levels import narrowed
from scopa.search.position import ALL, CARD, CARD_BITS, Position
from scopa.search.slots import LEFT, PILE, RULES, SEATS, SIDES

_AT_ONCE = 0.01


def sound(view: FishingView, p: Position) -> list[int]:
    """Those that make sure of the match, if there are any."""

    def wins(move: int) -> bool:
        after = p.copy()
        fast.play(after, move)
        return _is_won(view, after)

    moves = fast.moves(p)
    return narrowed(moves, wins) if stakes.at_stake(view) and not _is_won(view, p) else moves


def _is_won(view: FishingView, p: Position) -> bool:
    """Even if any one rival took every card that is left, and swept at every turn."""
    rules, side = view.rules, view.side
    if rules.all_coins_win and p[PILE + side] & fast.COINS == fast.COINS:
        return True
    if rules.losing or (rules.GAME == "cirulla" and (view.stock or p[LEFT] > 2 * p[SEATS])):
        return False  # what is still to be taken, or knocked, has no such simple bound
    rest, before = ALL ^ sum(p[PILE : PILE + p[SIDES]]), stakes.totals_before(view)
    for rival in range(rules.sides):
        if rival != side:
            worst = p.copy()
            worst[PILE + rival] |= rest
            worst[fast.SWEEPS + rival] += -(-p[LEFT] // p[SIDES])
            all_coins = rules.all_coins_win and worst[PILE + rival] & fast.COINS == fast.COINS
            if all_coins or scoring.match_winner(rules, stakes.with_points(worst, before)) != side:
                return False
    return True


def eagerness(p: Position, move: int) -> float:
    """A person takes the good cards now rather than later, and even in a race that is over."""
    cards = move >> CARD_BITS | 1 << (move & CARD)
    prized = (cards & fast.COINS).bit_count() + (cards & fast.SEVENS).bit_count() + 0.3 * cards.bit_count()
    kept = bool(move >> CARD_BITS) != bool(p[RULES] & fast.LOSING)
    return _AT_ONCE * (prized if kept else -prized)
