"""How well a guess at the hidden hands explains the moves that their owners made."""

from math import inf
from random import Random

from scopa.search.dealing import shuffle
from scopa.search.plan import Plan
from scopa.search.position import CARD, CARD_BITS, Position, held, ids
from scopa.search.slots import HAND, NOTES, TURN
from scopa.search.with_net.judge import ODD_PLAY, Judge
from scopa.search.with_net.knowledge import Knowledge

_EARLY_BAR, _LAST_BAR = 0.3, 0.7
"""As shares of a typical weight. A later move may still redeem a guess, so the early bars are lower."""
_LOOKS_PER_JUDGED = 6


class Inference:
    """Goes back through the others' moves, latest first, and drops most guesses as soon as they look bad.

    A guess that is under the bar survives by lot, and then counts for those that did not, so the weights
    stay true on average.
    """

    def __init__(self, judge: Judge, knowledge: Knowledge, plan: Plan, random: Random) -> None:
        self._judge, self._plan, self._random, self._looks = judge, plan, random, 0
        self._steps: list[tuple[Position, int]] = []
        counted = [0] * 6
        for before, move in reversed(knowledge.trail):
            seat = before[TURN]
            hidden = held(knowledge.position, seat) > knowledge.position[HAND + seat].bit_count()
            if hidden and counted[seat] < plan.moves_read:
                counted[seat] += 1
                seen = before.copy()
                if plan.stranger:
                    seen[NOTES + knowledge.position[TURN]] = 0
                self._steps.append((seen, move))
        self._odds: list[dict[int, float]] = [{} for _ in self._steps]
        self._known: list[dict[int, float]] = [{} for _ in self._steps]
        self._sums, self._squares = [0.0] * len(self._steps), [0.0] * len(self._steps)

    def weight(self, world: Position) -> float:
        """In proportion to the deal's likelihood, on average. 0 for one that is dropped."""
        weight, hands = 1.0, world[HAND : HAND + 6]
        for at, (before, move) in enumerate(self._steps):
            seat, known = before[TURN], self._known[at]
            kept = self._before_drawing(hands[seat], held(before, seat) - 1)
            hand = hands[seat] = kept | 1 << (move & CARD)
            if hand not in known:
                p = before.copy()
                p[HAND + seat] = hand
                if self._plan.by_value:
                    known[hand] = self._rough_chance(p, move, self._odds[at])
                else:
                    known[hand] = self._judge.chance_of(p, move, self._plan.slack)
            weight *= known[hand]
            self._sums[at] += weight
            self._squares[at] += weight * weight
            share = _LAST_BAR if at == len(self._steps) - 1 else _EARLY_BAR
            bar = share * self._squares[at] / self._sums[at]
            if weight < bar:
                if weight <= bar * self._random.random():
                    return 0.0
                weight = bar
        return weight

    def _rough_chance(self, p: Position, move: int, odds: dict[int, float]) -> float:
        """`odds` are those of each card against the move, by the card and the counts of both values."""
        judge, hand, rivals, made = self._judge, p[HAND + p[TURN]], 0.0, inf
        rest, own = hand, (hand >> (move & 60) & 15).bit_count()
        self._looks += 1
        judge.positions += self._looks % _LOOKS_PER_JUDGED == 0
        while rest:
            card = rest.bit_length() - 1
            rest ^= 1 << card
            key = (own * 5 + (hand >> (card & 60) & 15).bit_count()) << CARD_BITS | card
            if key not in odds:
                made = judge.value(p, move) if made == inf else made
                odds[key] = judge.odds_of(p, card, made, self._plan.slack)
            rivals += odds[key]
        return ODD_PLAY + (1 - ODD_PLAY) / rivals

    def _before_drawing(self, hand: int, size: int) -> int:
        """Any of the cards may be the one that was drawn since."""
        if hand.bit_count() <= size:
            return hand
        cards = ids(hand)
        shuffle(cards, self._random)
        return sum(1 << card for card in cards[:size])
