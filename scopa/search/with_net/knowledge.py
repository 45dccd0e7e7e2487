"""What one seat knows, and the deals that fit it."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from scopa.search.dealing import Dealer, shuffle
from scopa.search.position import Position, held
from scopa.search.slots import HAND, SEATS, STOCK, TURN

UNKNOWN = 40
"""Stands for a card that has not been seen."""

_MOST_MISFITS = 60
"""In a row. A made-up position may have no deal that fits, and must still get an answer."""

Trail = list[tuple[Position, int]]
"""Earlier moves, each with the position that it was made in, hands aside."""


class Knowledge(NamedTuple):
    """`position` holds only the cards that the seat to move can place; `unseen` are the others."""

    position: Position
    unseen: list[int]
    trail: Trail
    barred: tuple[int, ...] = ()
    """By seat, the cards that it cannot hold."""
    fits: Callable[[Position], bool] = lambda _world: True
    """Whether a deal agrees with what was declared, and with what was not."""

    def dealt(self, cards: list[int]) -> Position:
        """The position with the unseen cards handed out in this order, the stock last."""
        p, place = self.position.copy(), 0
        for step in range(1, p[SEATS]):
            seat = (p[TURN] + step) % p[SEATS]
            for _ in range(held(p, seat) - p[HAND + seat].bit_count()):
                p[HAND + seat] |= 1 << cards[place]
                place += 1
        p[len(p) - len(cards) + place :] = cards[place:]
        return p

    def worlds(self, random: Random) -> Iterator[Position]:
        """Deals without end, each that fits as likely as any other."""
        misfits = 0
        for cards in self._orders(random):
            world, misfits = self.dealt(cards), misfits + 1
            if misfits > _MOST_MISFITS or self.fits(world):
                misfits = 0
                yield world

    def dealer(self) -> Dealer:
        p = self.position
        seats = [(p[TURN] + step) % p[SEATS] for step in range(1, p[SEATS])]
        room = [held(p, seat) - p[HAND + seat].bit_count() for seat in seats]
        return Dealer(self.unseen, room, [self.barred[seat] for seat in seats])

    def _orders(self, random: Random) -> Iterator[list[int]]:
        """With no card barred, a shuffle is turned round, so that each card visits each hand as often."""
        dealer = self.dealer() if any(self.barred) else None
        while dealer and dealer.possible:
            yield [card for place in dealer.deal(random) for card in place]
        p, cards = self.position, self.unseen.copy()
        while True:
            shuffle(cards, random)
            for start in range(0, max(len(cards), 1), max(held(p, (p[TURN] + 1) % p[SEATS]), 1)):
                yield cards[start:] + cards[:start]

    @property
    def certain(self) -> bool:
        """Whether nothing is hidden any more."""
        return self.position[SEATS] == 2 and not self.position[STOCK]
