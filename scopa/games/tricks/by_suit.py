"""The search's position where suit must be followed.

A card is ten times its suit plus its rank, so that a suit is ten bits in order of strength.
"""

from scopa.core.cards import Card
from scopa.games.tricks.fast import BEST, UNPLAYED
from scopa.games.tricks.thirds import RANK
from scopa.search.position import Position, memoised
from scopa.search.slots import HAND, TABLE, TURN

SUIT = 0x3FF
EACH_SUIT = 1 | 1 << 10 | 1 << 20 | 1 << 30
LOW, ACE, TWO, THREE = 0xF, 1 << 7, 1 << 8, 1 << 9
THIRDS = (0, 0, 0, 0, 1, 1, 1, 3, 1, 1)
_SIZE, _CARDS = 22, 12  # where a suit's sorting key has its length and its cards


def number(card: Card) -> int:
    return 10 * card.suit + RANK[card.value]


def suit(cards: int, which: int) -> int:
    return cards >> 10 * which & SUIT


def worth(cards: int) -> int:
    """In thirds."""
    return (cards & ~(LOW * EACH_SUIT)).bit_count() + 2 * (cards & ACE * EACH_SUIT).bit_count()


def playable(p: Position) -> int:
    hand = p[HAND + p[TURN]]
    following = hand & SUIT << p[BEST] // 10 * 10 if p[TABLE] else 0
    return following or hand


def takes_over(p: Position, card: int) -> bool:
    return not p[TABLE] or (card // 10 == p[BEST] // 10 and card > p[BEST])


def choices(p: Position, cards: int) -> list[int]:
    """These cards of the mover's, less those that are as good as the same."""
    others = (p[UNPLAYED] | p[TABLE]) & ~p[HAND + p[TURN]]
    found: list[int] = []
    for which in range(4):
        rest = distinct(suit(cards, which), suit(others, which))
        while rest:
            rank = rest.bit_length() - 1
            rest ^= 1 << rank
            found.append(10 * which + rank)
    return found


@memoised
def distinct(mine: int, others: int) -> int:
    """Of one suit, the lowest of each run of cards that are worth the same with no other's card between."""
    kept, last = 0, -1
    for rank in range(10):
        if mine >> rank & 1:
            kept |= (THIRDS[rank] != last) << rank
            last = THIRDS[rank]
        elif others >> rank & 1:
            last = -1
    return kept


@memoised
def longest_first(hand: int, out: int) -> tuple[int, int, int, int]:
    """The suits, longest first. `hand` still has the card played, so every move sees the same order."""
    a, b, c, d = _size(hand, out, 0), _size(hand, out, 1), _size(hand, out, 2), _size(hand, out, 3)
    a, b, c, d = max(a, b), min(a, b), max(c, d), min(c, d)
    a, b, c, d = max(a, c), max(b, d), min(a, c), min(b, d)
    return a & 3, max(b, c) & 3, min(b, c) & 3, d & 3


def _size(hand: int, out: int, which: int) -> int:
    return (
        suit(hand, which).bit_count() << _SIZE | suit(hand, which) << _CARDS | suit(out, which) << 2 | which
    )
