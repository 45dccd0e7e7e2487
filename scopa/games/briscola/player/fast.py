"""Briscola's rules on the search's position. Tests play it in lockstep with the referee."""

from scopa.games.briscola.rules import BriscolaRules
from scopa.games.tricks.fast import BEST, UNPLAYED, lay
from scopa.search.position import ALL, EACH_VALUE, Position, deal, mask, memoised
from scopa.search.slots import (
    EXTRA,
    GUESSED,
    HAND,
    NOTES,
    ORDER,
    PILE,
    RULES,
    SEATS,
    SHOWN,
    SIDES,
    STOCK,
    TABLE,
    TURN,
)

TRUMP = EXTRA + 4  # the turned card

EXCHANGE, SIGNS = 1 << 40, 1 << 41
RANKS = (9, 0, 8, 1, 2, 3, 4, 5, 6, 7)
POINTS = (11, 0, 10, 0, 0, 0, 0, 2, 3, 4)
_SIGNED = 0x1110000101  # the cards of a suit that are worth points

# A seat's notes are its last three plays, twelve bits each and the latest lowest: see `_note`.
NOTE = 12
SETTING, DOUBTED = 3, 6  # where those fields of a note start


def flags(rules: BriscolaRules) -> int:
    """The cards that are left out of the deck, and above them `EXCHANGE` and `SIGNS`."""
    return ALL ^ mask(rules.deck()) | EXCHANGE * rules.exchange | SIGNS * rules.signs


def begin(p: Position) -> None:
    """Deal a round from a full stock."""
    deal(p, p[TURN], 3)
    p[TRUMP], p[UNPLAYED] = p[ORDER + p[STOCK] - 1], ALL & ~p[RULES]
    for place in range(p[STOCK] - 1, 0, -1):
        p[ORDER + place] = p[ORDER + place - 1]
    p[ORDER] = p[TRUMP]


def refill(p: Position) -> None:
    """From a guessed stock a seat draws the same card whoever won, so that luck favours no move."""
    if p[STOCK] and not p[TABLE]:
        deal(p, 0 if p[GUESSED] and p[STOCK] > p[SEATS] else p[TURN], 1)
    if p[RULES] & EXCHANGE and p[STOCK] and p[PILE + p[TURN] % p[SIDES]]:
        given = (24 if POINTS[p[TRUMP] >> 2] else 4) | p[TRUMP] & 3  # the seven or the two
        if p[HAND + p[TURN]] >> given & 1:
            p[HAND + p[TURN]] ^= 1 << given | 1 << p[TRUMP]
            p[SHOWN] |= 1 << p[TRUMP]
            p[TRUMP] = p[ORDER] = given
    if p[RULES] & SIGNS:
        # The search tells a seat's views apart by its hand and `SHOWN`, so the signs go above the cards.
        told = partners_hold(p, p[TURN], p[SEATS] - 1)
        p[SHOWN] = p[SHOWN] & ALL | high_trumps(told, p[TRUMP] & 3) << 41


def partners_hold(p: Position, seat: int, within: int) -> int:
    """The high trumps that have been signed by partners who sit so many places after `seat` at most."""
    cards = 0
    for step in range(p[SIDES], within + 1, p[SIDES]):
        cards |= p[HAND + (seat + step) % p[SEATS]]
    return cards & _SIGNED << (p[TRUMP] & 3)


def high_trumps(cards: int, trump: int) -> int:
    """A flag each for the ace, the three and the three figures."""
    cards >>= trump
    return cards & 1 | cards >> 7 & 2 | cards >> 26 & 4 | cards >> 29 & 8 | cards >> 32 & 16


def moves(p: Position) -> list[int]:
    hand = p[HAND + p[TURN]]
    found: list[int] = []
    while hand:
        card = hand.bit_length() - 1
        hand ^= 1 << card
        found.append(card)
    return found


def beats(card: int, best: int, trump: int) -> bool:
    if card & 3 == best & 3:
        return RANKS[card >> 2] > RANKS[best >> 2]
    return card & 3 == trump & 3


def takes_over(p: Position, card: int) -> bool:
    return not p[TABLE] or beats(card, p[BEST], p[TRUMP])


def play(p: Position, move: int) -> None:
    seat, table = p[TURN], p[TABLE]
    note = _note(move, p[BEST] if table else -1, p[TRUMP] & 3, worth(table))
    p[NOTES + seat] = (p[NOTES + seat] & (1 << 2 * NOTE) - 1) << NOTE | note
    lay(p, move, takes_over(p, move))


@memoised
def _note(card: int, best: int, trump: int, stake: int) -> int:
    """A play as others remember it: its kind (0-5), its setting (0-7), and what it shows of the suit led.

    Whoever follows a plain suit without its ace or three probably does not hold them.
    """
    value = POINTS[card >> 2]
    kind = (0 if not value else 1 if value < 10 else 2) + (3 if card & 3 == trump else 0)
    if best < 0:
        return kind + 1
    setting = (1 if not stake else 2 if stake < 10 else 3) + (3 if beats(card, best, trump) else 0)
    if best & 3 == trump:
        return kind + 1 | 7 << SETTING
    took_with_a_load = card & 3 == best & 3 and value >= 10
    return kind + 1 | setting << SETTING | (0 if took_with_a_load else 1 << DOUBTED + (best & 3))


@memoised
def worth(cards: int) -> int:
    return (
        11 * (cards & 15).bit_count()
        + 10 * (cards >> 8 & 15).bit_count()
        + 2 * (cards >> 28).bit_count()
        + (cards >> 32).bit_count()
        + (cards >> 36).bit_count()
    )


def suit(cards: int, which: int) -> int:
    """The cards of one suit, as one flag for each value."""
    return cards >> which & EACH_VALUE


def points(p: Position, side: int) -> int:
    return worth(p[PILE + side])


def lead(p: Position, side: int) -> int:
    best = 0
    for other in range(p[SIDES]):
        if other != side:
            best = max(best, worth(p[PILE + other]))
    return worth(p[PILE + side]) - best
