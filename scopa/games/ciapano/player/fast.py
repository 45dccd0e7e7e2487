"""Ciapanò's rules on the search's position. Cards are numbered as in `tricks.by_suit`; a move is a card."""

from scopa.games.ciapano.rules import CiapanoRules
from scopa.games.tricks.by_suit import choices, playable, takes_over, worth
from scopa.games.tricks.fast import BEST, UNPLAYED, lay
from scopa.games.tricks.thirds import ROUND_POINTS
from scopa.search.position import Position, deal
from scopa.search.slots import HAND, LEFT, NOTES, PILE, SEATS, TABLE, TURN

# A seat's notes have `NOTE` bits for each suit, on what it has done there.
NOTE = 4
VOID, LED, DISCARDED, OVERTOOK = 1, 2, 4, 8


def flags(rules: CiapanoRules) -> int:
    return 0


def begin(p: Position) -> None:
    deal(p, p[TURN], p[LEFT] // p[SEATS])
    for seat in range(p[SEATS]):
        p[UNPLAYED] |= p[HAND + seat]


def refill(p: Position) -> None:
    """There is no stock."""


def note(p: Position, seat: int, which: int) -> int:
    return p[NOTES + seat % p[SEATS]] >> NOTE * which & (1 << NOTE) - 1


def moves(p: Position) -> list[int]:
    return choices(p, playable(p))


def play(p: Position, card: int) -> None:
    seat, which, ahead = p[TURN], card // 10, takes_over(p, card)
    if ahead:
        p[NOTES + seat] |= (OVERTOOK if p[TABLE] else LED) << NOTE * which
    elif which != p[BEST] // 10:
        p[NOTES + seat] |= DISCARDED << NOTE * which | VOID << NOTE * (p[BEST] // 10)
    lay(p, card, ahead)


def points(p: Position, seat: int) -> int:
    """Of a finished round, whose last trick `TURN` took."""
    others = 0
    for other in range(p[SEATS]):
        others += worth(p[PILE + other]) // 3 if other != p[TURN] else 0
    if seat == p[TURN]:
        return ROUND_POINTS - others if others else 0
    return worth(p[PILE + seat]) // 3 if others else ROUND_POINTS


def lead(p: Position, seat: int) -> int:
    lowest = ROUND_POINTS
    for step in range(1, p[SEATS]):
        lowest = min(lowest, points(p, (seat + step) % p[SEATS]))
    return lowest - points(p, seat)
