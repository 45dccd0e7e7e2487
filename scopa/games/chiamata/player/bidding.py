"""Sizing up a hand for the auction. A bid is its place in `BIDS`, and is made with a suit in mind."""

from scopa.games.tricks.by_suit import EACH_SUIT, SUIT

ACES, THREES, FIGURES, BLANKS = EACH_SUIT << 9, EACH_SUIT << 8, EACH_SUIT * 0xE0, EACH_SUIT * 0x1F
LOADS = ACES | THREES
WORTH = (0, 0, 0, 0, 0, 2, 3, 4, 10, 11)

NONE = -1
HORSE, TWO, HIGHEST_BID = 3, 9, 68
"""The bids that name those cards. Each after the two promises a point more."""
PASS = 4 * NONE
HOPELESS = -7
"""No bid with so little to spare is weighed."""


def move_of(bid: int, suit: int) -> int:
    return 4 * bid + suit


def rank_of(bid: int) -> int:
    return max(TWO - bid, 0)


def need_of(bid: int) -> int:
    return 61 + max(bid - TWO, 0)


def turned(cards: int, trump: int) -> int:
    """With the trumps as suit 0."""
    return cards >> 10 * trump | (cards & (1 << 10 * trump) - 1) << 40 - 10 * trump


def worth(cards: int) -> int:
    points = 0
    for rank in range(5, 10):
        points += WORTH[rank] * (cards >> rank & EACH_SUIT).bit_count()
    return points


def spare(hand: int, move: int) -> float:
    """The card points that a side can expect beyond its promise, if this hand calls in that suit."""
    hand, called = turned(hand, move & 3), 1 << rank_of(move >> 2)
    trumps = hand & SUIT | called
    points = 7.0 * trumps.bit_count() + 1.3 * worth(trumps) + 0.25 * worth(hand & LOADS & ~SUIT)
    points = 0.7 * points if hand & called else points + 13
    # The last points are the hardest to get.
    return min(points, 35 + points / 2) - need_of(move >> 2)


def mildest(hand: int, standing: int, suit: int) -> int:
    """The next bid that calls a card which the hand lacks in that suit, or else the two."""
    bid = standing + 1
    while bid < TWO and hand >> 10 * suit + rank_of(bid) & 1:
        bid += 1
    return bid


def is_reasonable(hand: int, move: int) -> bool:
    """A low card brings a partner but no strength, so calling one takes length and strength of one's own."""
    bid, trumps = move >> 2, turned(hand, move & 3) & SUIT
    strong = trumps.bit_count() + (trumps & LOADS).bit_count() >= 5 or trumps.bit_count() >= 4
    return bid <= HIGHEST_BID and spare(hand, move) > HOPELESS and (bid <= HORSE or strong)
