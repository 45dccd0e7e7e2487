"""Tressette for two once the stock is gone: a position so light that the solver can count all ten tricks."""

from bisect import bisect_left
from collections.abc import Hashable

from scopa.games.tressette.player import fast
from scopa.games.tricks.by_suit import SUIT, THIRDS, distinct, worth
from scopa.games.tricks.fast import BEST, UNPLAYED
from scopa.games.tricks.thirds import LAST_TRICK, ROUND_POINTS
from scopa.search.position import Position, ids, memoised
from scopa.search.slots import EXTRA, HAND, LEFT, PILE, TABLE, TURN
from scopa.search.with_net.endgame import Solver

_TAKEN = EXTRA + 7  # side 0's thirds
_TO_COME = EXTRA + 8


def leads(world: Position, deadline: float) -> dict[int, int]:
    """How far ahead each move ends, declarations aside, with the best play on both sides."""
    p, seat = world.copy(), world[TURN]
    p[_TAKEN], p[_TO_COME] = worth(p[PILE]), worth(p[UNPLAYED] | p[TABLE]) + LAST_TRICK
    solver = Solver(
        _OpenHands(), lambda end: end[_TAKEN] + LAST_TRICK * (not end[TURN]), 0, _outline, deadline
    )

    def lead(move: int) -> int:
        # Asking only whether side 0 reaches some number of points is much quicker than asking how many.
        points = bisect_left(
            range(1, ROUND_POINTS + 1),
            True,
            key=lambda need: solver.after(p, move, 3 * need - 1, 3 * need) < 3 * need,
        )
        return (2 * points - ROUND_POINTS) * (-1 if seat else 1)

    return {move: lead(move) for move in fast.moves(p)}


class _OpenHands:
    def moves(self, p: Position) -> list[int]:
        own, other = p[HAND + p[TURN]], p[HAND + 1 - p[TURN]] | p[TABLE]
        led = p[BEST] - p[BEST] % 10
        if p[TABLE] and own >> led & SUIT:
            return _replies(own >> led & SUIT, other >> led & SUIT, p[BEST])
        tries: list[tuple[int, int]] = []
        for start in (0, 10, 20, 30):
            tries += _tries(own >> start & SUIT, other >> start & SUIT, start, not p[TABLE])
        return [card for _, card in sorted(tries)]

    def play(self, p: Position, move: int) -> None:
        p[HAND + p[TURN]] ^= 1 << move
        p[LEFT] -= 1
        if not p[TABLE]:
            p[TABLE], p[BEST], p[TURN] = 1 << move, move, 1 - p[TURN]
            return
        if move < p[BEST] or move // 10 != p[BEST] // 10:
            p[TURN] ^= 1
        thirds = THIRDS[move % 10] + THIRDS[p[BEST] % 10]
        p[TABLE] = 0
        p[_TO_COME] -= thirds
        p[_TAKEN] += 0 if p[TURN] else thirds

    def refill(self, p: Position) -> None:
        """There is no stock."""


def _outline(p: Position) -> tuple[Hashable, float, float]:
    a, b = p[HAND], p[HAND + 1]
    suits = [
        _pattern(a & SUIT, b & SUIT),
        _pattern(a >> 10 & SUIT, b >> 10 & SUIT),
        _pattern(a >> 20 & SUIT, b >> 20 & SUIT),
        _pattern(a >> 30, b >> 30),
    ]
    return (p[TURN], *sorted(suits)), p[_TAKEN], p[_TO_COME]


@memoised
def _pattern(first: int, second: int) -> int:
    """Who holds each card of a suit and what it is worth, a digit for each. Like patterns play alike."""
    pattern = 1
    for rank in ids(first | second):
        pattern = 8 * pattern + 2 * THIRDS[rank] + (first >> rank & 1)
    return pattern


@memoised
def _tries(own: int, other: int, start: int, leading: bool) -> list[tuple[int, int]]:
    """Each card with its place in the order of trial: sure tricks first, then cheap cards of long suits."""
    spare, found = (own.bit_count() - other.bit_count()) * leading, []
    for rank in ids(distinct(own, other)):
        sure = leading and not other >> rank
        found.append((other.bit_count() - 20 if sure else 2 * THIRDS[rank] - spare, start + rank))
    return found


@memoised
def _replies(own: int, other: int, led: int) -> list[int]:
    """The dearest that wins comes first, and then the cheapest that loses."""
    cards = (led - led % 10 + rank for rank in ids(distinct(own, other)))
    return sorted(cards, key=lambda card: -9 - THIRDS[card % 10] if card > led else THIRDS[card % 10])
