"""Briscola's options and presets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from scopa.core.cards import DECK, Card, Cards, Suit, without
from scopa.core.rules import Rules

HAND = 3

# Worthless twos are left out so that every seat plays the same number of cards.
_LEFT_OUT = {3: [Card(2, Suit.CUPS)], 6: [Card(2, suit) for suit in Suit]}


@dataclass(frozen=True, kw_only=True)
class BriscolaRules(Rules):
    target: int = 2

    SEATINGS = ((2, 2), (3, 3), (4, 2), (6, 2))
    CHOICES: ClassVar[Mapping[str, Sequence[object]]] = {"target": range(1, 6)}

    def deck(self) -> Cards:
        return without(DECK, _LEFT_OUT.get(self.seats, []))


PRESETS = {
    "briscola": BriscolaRules(),
    "briscola_pairs": BriscolaRules(seats=4),
}
