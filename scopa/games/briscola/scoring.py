"""Card points."""

from collections.abc import Iterable

from scopa.core.cards import Card

POINTS = {1: 11, 2: 0, 3: 10, 4: 0, 5: 0, 6: 0, 7: 0, 8: 2, 9: 3, 10: 4}
ALL_POINTS = 120


def card_points(cards: Iterable[Card]) -> int:
    return sum(POINTS[card.value] for card in cards)
