"""A trick on the search's position, however a game numbers its cards."""

from scopa.search.position import Position
from scopa.search.slots import EXTRA, HAND, LEFT, PILE, SEATS, SIDES, TABLE, TURN

BEST = EXTRA  # the card that is winning the trick
TAKER = EXTRA + 1  # and its seat
LAST = EXTRA + 2  # the card just played
UNPLAYED = EXTRA + 3


def lay(p: Position, card: int, ahead: bool) -> None:
    seat, table = p[TURN], p[TABLE] | 1 << card
    p[HAND + seat] &= ~(1 << card)
    p[LEFT], p[LAST], p[UNPLAYED] = p[LEFT] - 1, card, p[UNPLAYED] & ~table
    if ahead:
        p[BEST], p[TAKER] = card, seat
    if table.bit_count() < p[SEATS]:
        p[TABLE], p[TURN] = table, (seat + 1) % p[SEATS]
    else:
        p[PILE + p[TAKER] % p[SIDES]] |= table
        p[TABLE], p[TURN] = 0, p[TAKER]


def is_ours(p: Position) -> bool:
    """Whether the mover's side is winning the trick."""
    return p[TAKER] % p[SIDES] == p[TURN] % p[SIDES]


def waiting(p: Position) -> list[int]:
    """The seats that play to this trick after the mover."""
    return [(p[TURN] + step) % p[SEATS] for step in range(1, p[SEATS] - p[TABLE].bit_count())]
