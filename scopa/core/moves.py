"""A move and its notation: `5b`, or `7dx3c+4s` for a capture."""

from typing import NamedTuple

from scopa.core.cards import DECK, Card, Cards, names, parse_card
from scopa.core.errors import N_, NotationError, quoted


class Move(NamedTuple):
    """`taken` is sorted, so that equal captures are equal moves."""

    card: Card
    taken: Cards = ()

    def __str__(self) -> str:
        return f"{self.card}x{'+'.join(names(self.taken))}" if self.taken else str(self.card)

    def __repr__(self) -> str:
        return str(self)


def parse_move(text: object) -> Move:
    """Read a move in either case, with any spaces, its captured cards in any order."""
    if isinstance(text, str) and text.count("+") < len(DECK):
        card, captures, taken = text.lower().replace("×", "x").partition("x")
        try:
            return Move(
                parse_card(card), tuple(sorted(map(parse_card, taken.split("+")))) if captures else ()
            )
        except NotationError:
            pass
    raise NotationError(N_("{text} is not a move. Moves look like 5b or 7dx3c+4s."), text=quoted(text))
