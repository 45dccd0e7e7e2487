"""Dealing the cards that a seat cannot see, so that nobody gets one that it is known to lack."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import comb
from random import Random
from typing import TypeVar

from scopa.core.cards import DECK
from scopa.core.contract import State, View
from scopa.search.position import mask

T = TypeVar("T")
Counts = tuple[int, ...]
"""A number of cards for each place: some seats, and then the stock."""
Groups = tuple[tuple[int, tuple[bool, ...]], ...]
"""Of cards that are barred from the same places: how many they are, and whether each place may have them."""


def guess(view: View, random: Random) -> State:
    """A deal that fits all that the seat knows, by the rules alone."""
    seats = range(view.rules.seats)
    room = [view.hand_sizes[seat] - len(view.known_in(seat)) for seat in seats]
    dealer = Dealer([card.id for card in view.unseen], room, [mask(view.not_in(seat)) for seat in seats])
    *hands, stock = (tuple(DECK[card] for card in place) for place in dealer.deal(random))
    return view.suppose(tuple(view.known_in(seat) + hands[seat] for seat in seats), stock)


class Dealer:
    """Every deal that keeps the barred cards out is as likely as any other."""

    def __init__(self, cards: list[int], room: list[int], barred: list[int]) -> None:
        groups: dict[tuple[bool, ...], list[int]] = {}
        for card in cards:
            groups.setdefault((*(not each >> card & 1 for each in barred), True), []).append(card)
        order = sorted(groups, key=sum)
        self._room, self._members = (*room, len(cards) - sum(room)), [groups[allowed] for allowed in order]
        self._groups = tuple((len(groups[allowed]), allowed) for allowed in order)
        self.possible = bool(_splits(self._room, self._groups))

    def deal(self, random: Random) -> list[list[int]]:
        room, places = self._room, [list[int]() for _ in self._room]
        for at, cards in enumerate(self._members):
            shuffle(cards, random)
            splits, start = _splits(room, self._groups[at:]), 0
            lot = random.random() * splits[-1][0]
            _, split, room = next(each for each in splits if lot < each[0])
            for place, count in zip(places, split, strict=True):
                place += cards[start : start + count]
                start += count
        shuffle(places[-1], random)
        return places


@lru_cache(1024)
def _splits(room: Counts, groups: Groups) -> list[tuple[int, Counts, Counts]]:
    """The ways to share out the first group: a running count of the deals, each share, and the room left."""
    if not groups:
        return [] if any(room) else [(1, (), ())]
    (size, allowed), total, found = groups[0], 0, []
    later = sum(room) - size
    shares = [
        range(max(free - later, 0), min(free, size * may) + 1)
        for free, may in zip(room, allowed, strict=True)
    ]
    for split in (each for each in product(*shares) if sum(each) == size):
        left = tuple(free - share for free, share in zip(room, split, strict=True))
        if rest := _splits(left, groups[1:]):
            ways = rest[-1][0]
            for place, share in enumerate(split):
                ways *= comb(sum(split[place:]), share)
            total += ways
            found.append((total, split, left))
    return found


def shuffle(cards: list[int], random: Random) -> None:
    """Python promises the same numbers in every version from `random()` alone."""
    for place in range(1, len(cards)):
        other = int(random.random() * (place + 1))
        cards[place], cards[other] = cards[other], cards[place]


def shuffled(items: Iterable[T], random: Random) -> list[T]:
    return sorted(items, key=lambda _: random.random())
