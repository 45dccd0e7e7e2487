"""Cirulla's knock and matta on the search's position. What a knock scores is left out: no move changes it."""

from scopa.search.position import Position
from scopa.search.slots import EXTRA, HAND, SHOWN, TURN

WILD = EXTRA + 7  # the value that a knock gave the matta, or 0
MATTA = 1 << 25


def knock_value(hand: int) -> int:
    """0 unless these three cards knock, and then what the matta would count for among them."""
    plain = hand & ~MATTA
    high, low = (plain.bit_length() + 3) >> 2, ((plain & -plain).bit_length() + 3) >> 2
    if high == low:
        return low
    middle = 1 if hand & MATTA else ((plain ^ 1 << plain.bit_length() - 1).bit_length() + 3) >> 2
    return 1 if high + middle + low <= 9 else 0


def knock(p: Position) -> None:
    """Turn up the hand of the seat to move, if it must knock."""
    hand = p[HAND + p[TURN]]
    value = knock_value(hand) if hand.bit_count() == 3 else 0
    if value:
        p[SHOWN] |= hand
        if hand & MATTA and value != 7:
            p[WILD] = value


def valued(cards: int, wild: int) -> int:
    """A hand or a table, with a plain card of the matta's value standing in for it. One is always free."""
    if not wild or not cards & MATTA:
        return cards
    free = 14 << 4 * (wild - 1) & ~cards
    return cards ^ MATTA | free & -free
