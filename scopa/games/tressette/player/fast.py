"""Tressette's rules on the search's position. Tests play it in lockstep with the referee.

Cards are numbered as in `tricks.by_suit`. A move is `signal << CARD_BITS | card`.
"""

from scopa.games.tressette.rules import TressetteRules
from scopa.games.tricks.by_suit import (
    ACE,
    EACH_SUIT,
    SUIT,
    THIRDS,
    THREE,
    TWO,
    choices,
    playable,
    suit,
    takes_over,
    worth,
)
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED, is_ours, lay
from scopa.search.position import ALL, CARD, CARD_BITS, Position, deal, draw
from scopa.search.slots import EXTRA, HAND, LEFT, NOTES, ORDER, PILE, RULES, SEATS, STOCK, TABLE, TURN

SIGNAL = EXTRA + 4  # what the trick's leader said
KNOWN = EXTRA + 5  # the cards that were declared or drawn
STRANGERS = EXTRA + 6  # a bit for each seat that neither gives signals nor heeds them

HONOURS = ACE | TWO | THREE

BUSSO, STRISCIO, VOLO = 1, 2, 3
ENDING = 3
"""With so few cards in hand, custom gives way to counting."""

# A seat's notes have `NOTE` bits for each suit, on what it has done there.
NOTE = 12
VOID, LED, LED_AGAIN, LED_FIRST, KNOCKED, HAS_MORE = 1, 2, 4, 8, 16, 32
DISCARDED, DUCKED, PAID, PLAYED, PLAYED_AGAIN = 64, 128, 256, 512, 1024
WAITING = 2048
"""It said `busso`, and its side has not led since."""
EACH_NOTE = 1 | 1 << NOTE | 1 << 2 * NOTE | 1 << 3 * NOTE


def flags(rules: TressetteRules) -> int:
    return int(rules.declarations)


def begin(p: Position) -> None:
    """Deal a round for self-play. The order within a packet makes one seat in three a stranger."""
    for place in range(p[SEATS]):
        top = ORDER + p[STOCK] - 1 - 10 * place
        if p[top] < min(p[top - 1], p[top - 2]):
            p[STRANGERS] |= 1 << place
    deal(p, p[TURN], 10)
    p[UNPLAYED] = ALL


def refill(p: Position) -> None:
    if p[STOCK] and not p[TABLE]:
        for place in range(2):
            card = draw(p, 1)
            p[HAND + (p[TURN] ^ place)] |= card
            p[KNOWN] |= card


def note(p: Position, seat: int, which: int) -> int:
    return p[NOTES + seat % p[SEATS]] >> NOTE * which & (1 << NOTE) - 1


def agreed(p: Position) -> int:
    """The playable cards that a partner expects: a `busso` answered and returned, and no honour wasted."""
    seat, cards = p[TURN], playable(p)
    if p[SEATS] == 2 or p[STRANGERS] >> seat & 1:
        return cards
    ending = p[HAND + seat].bit_count() <= ENDING
    if not p[TABLE]:
        for which in range(4):
            if note(p, seat + 2, which) & (WAITING | VOID) == WAITING and suit(cards, which):
                return cards & SUIT << 10 * which
        return cards
    led, ours, played = SUIT << p[BEST] // 10 * 10, p[TAKER] == seat ^ 2, p[TABLE].bit_count()
    if not cards & led:
        return cards
    highest = cards.bit_length() - 1
    if played == 2 and p[SIGNAL] == BUSSO and (ours or highest > p[BEST]):
        return 1 << highest
    above = led & -(2 << p[BEST])
    if ours and not ending and (played == 3 or not above & p[UNPLAYED] & ~cards):
        modest = cards & ~(above & (TWO | THREE) * EACH_SUIT)
        return modest or cards
    return cards


def with_signal(p: Position, card: int) -> int:
    """The move that plays a card, with what a lead of it has to say."""
    seat, which = p[TURN], card // 10
    if p[TABLE] or p[SEATS] == 2 or p[STRANGERS] >> seat & 1 or p[HAND + seat].bit_count() < ENDING:
        return card
    kept, others = suit(p[HAND + seat] ^ 1 << card, which), suit(p[UNPLAYED] & ~p[HAND + seat], which)
    if not kept:
        return VOLO << CARD_BITS | card
    if kept.bit_count() < 2 or not others:
        return card
    strong = kept & (TWO | THREE) and (others >> kept.bit_length()).bit_count() <= 1
    return (BUSSO if strong and others >> card % 10 else STRISCIO) << CARD_BITS | card


def moves(p: Position) -> list[int]:
    return [with_signal(p, card) for card in choices(p, agreed(p))]


def declarable(hand: int) -> int:
    """The cards of a hand's declarations."""
    cards = (hand >> 7 & hand >> 8 & hand >> 9 & EACH_SUIT) * HONOURS
    for rank in range(7, 10):
        alike = hand & EACH_SUIT << rank
        cards |= alike if alike.bit_count() >= 3 else 0
    return cards


def play(p: Position, move: int) -> None:
    if p[RULES] and p[LEFT] > 40 - p[SEATS]:
        p[KNOWN] |= declarable(p[HAND + p[TURN]])
    _take_note(p, move & CARD, move >> CARD_BITS)
    lay(p, move & CARD, takes_over(p, move & CARD))


def _take_note(p: Position, card: int, signal: int) -> None:
    seat, which = p[TURN], card // 10
    notes, old = p[NOTES + seat], note(p, seat, which)
    new = PLAYED_AGAIN if old & PLAYED else PLAYED
    if not p[TABLE]:
        new |= LED_AGAIN if old & LED else LED if notes & LED * EACH_NOTE else LED | LED_FIRST
        new |= (0, KNOCKED | WAITING, HAS_MORE, VOID)[signal]
        p[SIGNAL], notes = signal, notes & ~(WAITING * EACH_NOTE)
        p[NOTES + (seat + 2) % p[SEATS]] &= ~(WAITING * EACH_NOTE)
    elif which != p[BEST] // 10:
        new |= DISCARDED
        notes |= VOID << NOTE * (p[BEST] // 10)
    elif card < p[BEST] and not is_ours(p):
        new |= DUCKED if suit(p[UNPLAYED], which) >> p[BEST] % 10 else 0
        new |= PAID if THIRDS[card % 10] else 0
    p[NOTES + seat] = notes | new << NOTE * which


def lead(p: Position, side: int) -> int:
    """Declarations aside, as no play changes them."""
    return 2 * (worth(p[PILE + side]) // 3 + (p[TURN] & 1 == side)) - 11
