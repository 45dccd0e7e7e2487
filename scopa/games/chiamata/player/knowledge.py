"""What a seat knows, as a fast position, and guesses at the hands that it cannot see."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import comb
from random import Random

from scopa.core.cards import Card
from scopa.games.chiamata.auction import BIDS, Bid
from scopa.games.chiamata.player import bidding, fast
from scopa.games.chiamata.player.fast import BID, CALLED, CALLER
from scopa.games.chiamata.rules import ChiamataView
from scopa.games.tricks.by_suit import SUIT
from scopa.games.tricks.fast import UNPLAYED
from scopa.games.tricks.trumps import RANK, card_points
from scopa.search.dealing import shuffle
from scopa.search.position import Position, blank, held, ids
from scopa.search.slots import HAND, LEFT, TURN
from scopa.search.with_net.knowledge import Knowledge


def number(view: ChiamataView, card: Card) -> int:
    return (card.suit - (view.called.suit if view.called else 0)) % 4 * 10 + RANK[card.value]


def know(view: ChiamataView) -> Knowledge:
    p, trail = blank(5, 5, view.dealer, 0, []), []
    fast.begin(p)
    if view.called and not view.history:
        return _without_history(view, p)
    for _seat, call in view.calls():
        fast.play(p, bidding.move_of(BIDS.index(call), 0) if isinstance(call, Bid) else bidding.PASS)
    if view.called:
        fast.play(p, bidding.move_of(p[BID], view.called.suit))
    for card in (number(view, action.card) for action in view.history if action.card):
        trail.append((p.copy(), card))
        fast.play(p, card)
    p[HAND + view.seat] = _mask(number(view, card) for card in view.hand)
    return _AfterAuction(p, ids(p[UNPLAYED] & ~p[HAND + view.seat]), trail)


def _without_history(view: ChiamataView, p: Position) -> Knowledge:
    assert view.called and view.auction.bid and view.caller is not None
    p[BID] = p[fast.SPOKE + view.caller] = BIDS.index(view.auction.bid)
    p[CALLER], p[TURN], p[fast.PASSED] = view.caller, view.caller, _mask(view.auction.passed)
    fast.play(p, bidding.move_of(p[BID], view.called.suit))
    gone = [number(view, card) for pile in view.captured for card in pile]
    p[TURN], p[LEFT], p[UNPLAYED] = view.leader, p[LEFT] - len(gone), p[UNPLAYED] & ~_mask(gone)
    p[fast.POINTS : fast.POINTS + 5] = map(card_points, view.captured)
    p[fast.PARTNER] = bidding.NONE if view.revealed is None else view.revealed
    for card in view.table:
        fast.play(p, number(view, card))
    p[HAND + view.seat] = _mask(number(view, card) for card in view.hand)
    return _AfterAuction(p, ids(p[UNPLAYED] & ~p[HAND + view.seat]), [])


class _AfterAuction(Knowledge):
    def worlds(self, random: Random) -> Iterator[Position]:
        """Deals in which the called card is with a likely partner, and the caller's trumps fit the bid."""
        p, seat = self.position, self.position[TURN]
        unseen, caller = _mask(self.unseen), p[CALLER]
        called = unseen & 1 << p[CALLED]
        suspects = list(
            accumulate(fast.partner_chance(p, seat, each) * bool(held(p, each)) for each in range(5))
        )
        if not suspects[-1]:
            called = 0  # It is played, or else nobody but the caller has a card left to be it.
        holdings, odds = self._callers_trumps(unseen & ~called)
        while True:
            world, rest = p.copy(), unseen & ~called
            if called:
                world[HAND + _pick(suspects, random)] |= called
            if seat != caller:
                world[HAND + caller] |= holdings[_pick(odds, random)]
                rest &= ~world[HAND + caller]
                rest &= ~self._fill(world, [caller], rest & ~SUIT, random)
            self._fill(world, range(5), rest, random)
            yield world

    def _fill(self, world: Position, seats: Iterable[int], cards: int, random: Random) -> int:
        """Complete those hands from these cards, and return the ones used."""
        pack = ids(cards)
        shuffle(pack, random)
        for seat in seats:
            for _ in range(held(world, seat) - world[HAND + seat].bit_count()):
                world[HAND + seat] |= 1 << pack.pop()
        return cards ^ _mask(pack)

    def _callers_trumps(self, unseen: int) -> tuple[list[int], list[float]]:
        """Each set of unseen trumps that the caller could hold, and the running total of their odds."""
        p, room = self.position, held(self.position, self.position[CALLER])
        played = _mask(card for before, card in self.trail if before[TURN] == p[CALLER])
        holdings, plain = [0], (unseen & ~SUIT).bit_count()
        for card in ids(unseen & SUIT):
            holdings += [each | 1 << card for each in holdings if each.bit_count() < room]
        odds = (
            comb(plain, room - each.bit_count()) * _chance_of_bid(each | played, p[BID]) for each in holdings
        )
        return holdings, list(accumulate(odds))


def _chance_of_bid(trumps: int, bid: int) -> float:
    """Roughly how likely such a hand is to have gone that far. Anyone may be rash."""
    nerve = max(0.05, min((bidding.spare(trumps, bidding.move_of(bid, 0)) + 13) / 16, 1.0))
    return nerve * nerve


def _mask(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def _pick(totals: list[float], random: Random) -> int:
    return bisect(totals, random.random() * totals[-1])
