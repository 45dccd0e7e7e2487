"""Which card wins a trick."""

from scopa.core.cards import Card, Cards, Suit
from scopa.core.errors import N_, IllegalMoveError
from scopa.core.moves import Move

RANK = {value: rank for rank, value in enumerate((2, 4, 5, 6, 7, 8, 9, 10, 3, 1))}


def check(move: Move) -> None:
    if move.taken:
        raise IllegalMoveError(N_("In Briscola a move is one card, with no capture."))


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Whether `card` takes over a trick that `best` is winning."""
    if card.suit == best.suit:
        return RANK[card.value] > RANK[best.value]
    return card.suit == trump


def winning_place(trick: Cards, trump: Suit) -> int:
    """The place, in playing order, of the card that is winning the trick."""
    best = 0
    for place, card in enumerate(trick):
        if beats(card, trick[best], trump):
            best = place
    return best
