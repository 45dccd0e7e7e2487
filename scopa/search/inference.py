"""How well a guess at the hidden hands explains the moves that their owners made."""

from collections.abc import Generator
from random import Random

from scopa.search.judge import Judge
from scopa.search.knowledge import Trail, shuffle
from scopa.search.position import HAND, SEATS, TURN, Position, held, ids

ODD_PLAY = 0.03
"""The floor under every move's likelihood, since other players do not think as the net does."""


class Inference:
    """`slack` is how far behind the net's choice a move can be and still be quite likely."""

    def __init__(self, judge: Judge, trail: Trail, moves_each: int, slack: float, random: Random) -> None:
        self._judge, self._slack, self._random = judge, slack, random
        self._trails = [
            [step for step in reversed(trail) if step[0][TURN] == seat][:moves_each] for seat in range(6)
        ]
        self._known: dict[tuple[int, int, int], float] = {}

    def likelihood(self, world: Position, least: float) -> Generator[None, object, float]:
        """Gives up, with 0, as soon as the answer is sure to be under `least`."""
        likelihood = 1.0
        for step in range(1, world[SEATS]):
            seat = (world[TURN] - step) % world[SEATS]
            hand = world[HAND + seat]
            for age, (before, move) in enumerate(self._trails[seat] if hand else ()):
                hand = self._before_drawing(hand, held(before, seat) - 1) | 1 << (move & 63)
                if (seat, age, hand) not in self._known:
                    self._known[seat, age, hand] = self._chance(before, hand, move)
                    yield None
                likelihood *= self._known[seat, age, hand]
                if likelihood < least:
                    return 0.0
        return likelihood

    def _before_drawing(self, hand: int, size: int) -> int:
        """Any of the cards may be the one that was drawn since."""
        if hand.bit_count() <= size:
            return hand
        cards = ids(hand)
        shuffle(cards, self._random)
        return sum(1 << card for card in cards[:size])

    def _chance(self, before: Position, hand: int, move: int) -> float:
        p = before.copy()
        p[HAND + p[TURN]] = hand
        made, rivals = self._judge.value(p, move), 1.0
        for other in self._judge.engine.moves(p):
            if other != move:
                rivals += _growth((self._judge.value(p, other) - made) / self._slack)
                if rivals * ODD_PLAY > 4:
                    break
        return ODD_PLAY + (1 - ODD_PLAY) / rivals


def _growth(x: float) -> float:
    """Close to `exp`, whose last digits differ between machines."""
    y = 1 + abs(x) * (1 + abs(x) * (0.5 + abs(x) / 6))
    return y if x > 0 else 1 / y
