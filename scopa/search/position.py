"""The position that search plays on: one flat list of integers, quick to copy.

A card is its id, a set of cards is a bit mask, and a move is `taken << CARD_BITS | card`. The four cards of
a value make one nibble, with the coin lowest. Code that reads a position keeps to integers and plain
loops, so that training can compile the very same functions.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Protocol

from scopa.core.cards import Card
from scopa.core.contract import Action
from scopa.search.slots import DEALER, HAND, LEFT, ORDER, RULES, SEATS, SIDES, STOCK, TURN

Position = list[int]
Numbering = Callable[[Card], int]
BY_ID: Numbering = attrgetter("id")

ALL = (1 << 40) - 1
EACH_VALUE = 0x1111111111
"""The lowest bit of every nibble: the coins, or one flag for each value."""

CARD_BITS = 6
CARD = (1 << CARD_BITS) - 1
"""The part of a move that is its card."""

memoised = lru_cache(maxsize=1 << 13)


class Engine(Protocol):
    """A game's `fast` module. Training also needs its `flags(rules)` and `begin(p)`."""

    def moves(self, p: Position) -> list[int]:
        """The moves of the seat whose turn it is."""

    def play(self, p: Position, move: int) -> None:
        """Make a move in place, but deal nothing, so that its maker can judge what it sees."""

    def refill(self, p: Position) -> None:
        """Deal from the stock, if the last move calls for it."""


def blank(seats: int, sides: int, dealer: int, rules: int, stock: list[int]) -> Position:
    p = [0] * ORDER + stock
    p[RULES], p[SEATS], p[SIDES], p[DEALER] = rules, seats, sides, dealer
    p[TURN], p[LEFT], p[STOCK] = (dealer + 1) % seats, len(stock), len(stock)
    return p


def draw(p: Position, count: int) -> int:
    cards = 0
    for _ in range(count):
        p[STOCK] -= 1
        cards |= 1 << p[ORDER + p[STOCK]]
    return cards


def deal(p: Position, first: int, count: int) -> None:
    for place in range(p[SEATS]):
        p[HAND + (first + place) % p[SEATS]] |= draw(p, count)


def held(p: Position, seat: int) -> int:
    """How many cards a seat holds, which everyone can count."""
    return (p[LEFT] - p[STOCK] + (p[TURN] - seat - 1) % p[SEATS]) // p[SEATS]


def mask(cards: Iterable[Card], number: Numbering = BY_ID) -> int:
    return sum(1 << number(card) for card in cards)


def ids(cards: int) -> list[int]:
    return [card for card in range(40) if cards >> card & 1]


def packed(action: Action) -> int:
    assert action.card
    return mask(action.taken) << CARD_BITS | action.card.id
