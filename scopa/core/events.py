"""What a move caused, in order. Events are public: none names a hidden card."""

from typing import NamedTuple

from scopa.core.cards import Cards


class Took(NamedTuple):
    """A capture or a trick. `cards` includes the card that was played."""

    seat: int
    cards: Cards
    sweep: bool = False


class Leftovers(NamedTuple):
    """The cards still on the table at the end, and the side that gets them."""

    side: int
    cards: Cards


class Dealt(NamedTuple):
    """Each seat received this many cards from the stock."""

    each: int


Event = Took | Leftovers | Dealt
