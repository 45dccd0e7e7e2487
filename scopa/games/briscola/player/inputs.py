"""What a Briscola net is shown and what it predicts. The player and the trainer both run this code.

A net judges the position just after a move, from the mover's seat. Nothing here reads the stock,
or another seat's hand beyond what a partner has signed.
"""

from scopa.games.briscola.player import fast
from scopa.games.briscola.player.fast import DOUBTED, NOTE, RANKS, SETTING, TRUMP, suit, worth
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED
from scopa.search.planes import Planes, counts, gauge
from scopa.search.position import EACH_VALUE, Position, memoised
from scopa.search.slots import HAND, NOTES, PILE, RULES, SEATS, SIDES, STOCK, TABLE, TURN

POINTS_PER_UNIT = 80.0

_LOADS = 0x101  # the ace and the three of a suit

# The bit at which each field of a plane starts.
_TAKER, _LAID, _BEST_PLAIN, _OUR_STAKE, _THEIR_STAKE = 6, 12, 18, 38, 50
_UNSEEN_POINTS, _UNSEEN_TRUMPS, _UNSEEN_LOADS, _SEATS, _LAST_DRAW = 40, 18, 29, 34, 41
_TRUMPS_HELD, _SAFEST_LEAD, _TRUMPS_ABOVE = 40, 44, 49
_SECOND_PLAY, _THIRD_PLAY, _SETTING = 14, 28, 6
_WORTH = 42
_SIGNS, _ELSEWHERE, _SIGNED, _COVER = 28, 5, 10, 14


def planes(p: Position, seat: int) -> Planes:
    seats, sides, stock, table, hand = p[SEATS], p[SIDES], p[STOCK], p[TABLE], p[HAND + seat]
    side, trump = seat % sides, p[TRUMP] & 3
    turned = 1 << p[TRUMP] if stock else 0
    unseen = p[UNPLAYED] & ~(hand | turned)
    best = 1 << p[BEST] if table else 0
    trumps = EACH_VALUE << trump
    first, second, third = _plain_suits(unseen, trump)
    notes = p[NOTES + (seat + 1) % seats]
    doubted = _doubted(notes) & unseen
    mine = worth(p[PILE + side])
    theirs = mine - fast.lead(p, side)

    trick = 1 << (p[TURN] - seat) % seats
    threats = 0
    if table:
        over = unseen & _over(p[BEST])
        trick |= 1 << _TAKER + (p[TAKER] - seat) % seats | 1 << _LAID + table.bit_count()
        trick |= 1 << _BEST_PLAIN + (p[BEST] >> 2) + (10 if best & trumps else 0)
        stake = 1 << (min(worth(table), 32) + 2) // 3
        trick |= stake << (_OUR_STAKE if p[TAKER] % sides == side else _THEIR_STAKE)
        threats = 0 if best & trumps else suit(over, p[BEST] & 3) | suit(over & doubted, p[BEST] & 3) << 1
        threats |= suit(hand, p[BEST] & 3) << 2

    return (
        suit(hand, trump) | suit(unseen, trump) << 1 | suit(best, trump) << 2 | suit(turned, trump) << 3,
        suit(hand, first) | suit(unseen, first) << 1 | suit(best, first) << 2 | suit(doubted, first) << 3,
        suit(hand, second) | suit(unseen, second) << 1 | suit(best, second) << 2 | suit(doubted, second) << 3,
        suit(hand, third) | suit(unseen, third) << 1 | suit(best, third) << 2 | suit(doubted, third) << 3,
        _holding(hand, unseen, trump),
        threats,
        trick,
        1 << min(mine, 61),
        1 << min(theirs, 61),
        gauge(int((mine - theirs) / 3), 20) | 1 << _UNSEEN_POINTS + (worth(unseen) + 5) // 6,
        1 << stock // seats
        | 1 << _UNSEEN_TRUMPS + (unseen & trumps).bit_count()
        | 1 << _UNSEEN_LOADS + (unseen & ~trumps & _LOADS * 15).bit_count()
        | 1 << _SEATS + seats
        | (1 << _LAST_DRAW + (p[TURN] - seat) % seats + (6 if table else 0) if stock == seats else 0),
        _kind_of_play(notes)
        | _kind_of_play(notes >> NOTE) << _SECOND_PLAY
        | _kind_of_play(notes >> 2 * NOTE) << _THIRD_PLAY,
        _kind_of_play(p[NOTES + (seat + 2) % seats])
        | _kind_of_play(p[NOTES + (seat - 1) % seats]) << _SECOND_PLAY
        | (_signs(p, seat, unseen) << _SIGNS if p[RULES] & fast.SIGNS else 0)
        if seats > 2
        else 0,
    )


def _signs(p: Position, seat: int, unseen: int) -> int:
    """Which high trumps partners hold and which they lack, and whether one can still take this trick."""
    trump, table, sides = p[TRUMP] & 3, p[TABLE], p[SIDES]
    held = fast.partners_hold(p, seat, p[SEATS] - 1) & unseen
    found = fast.high_trumps(held, trump) | fast.high_trumps(unseen & ~held, trump) << _ELSEWHERE
    found |= 1 << _SIGNED + min(held.bit_count(), 3)
    waiting = p[SEATS] - table.bit_count()
    if table and waiting >= sides:
        able = fast.partners_hold(p, seat, waiting) & (_over(p[BEST]) if p[BEST] & 3 == trump else held)
        cover = 0  # 1 if a partner can take it, and 2 if no opponent could then
        while able:
            card = able.bit_length() - 1
            able ^= 1 << card
            cover = max(cover, 1 if unseen & ~held & _over(card) else 2)
        stake = min((worth(table) + 8) // 9, 2)
        found |= 1 << _COVER + 6 * cover + 2 * stake + (1 if p[TAKER] % sides == seat % sides else 0)
    return found


@memoised
def _plain_suits(unseen: int, trump: int) -> tuple[int, int, int]:
    """The three plain suits, most dangerous first. The order is the same whichever card is played."""
    a, b, c = (
        _danger(unseen, (trump + 1) & 3),
        _danger(unseen, (trump + 2) & 3),
        _danger(unseen, (trump + 3) & 3),
    )
    most, least = max(a, b, c), min(a, b, c)
    return most & 3, (a + b + c - most - least) & 3, least & 3


def _danger(unseen: int, which: int) -> int:
    cards = suit(unseen, which)
    return worth(cards) << _WORTH | cards << 2 | which


@memoised
def _holding(hand: int, unseen: int, trump: int) -> int:
    """The plain cards by value, the number of trumps, how safe a lead there is, and the best trump's rank."""
    trumps = EACH_VALUE << trump
    safest, above = 4, 8
    rest = hand
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        over = unseen & _over(card)
        if card & 3 == trump:
            above = min(above, over.bit_count())
        elif not worth(1 << card):
            safest = min(safest, (worth(over) + 7) // 9)
    return (
        counts(hand & ~trumps)
        | 1 << _TRUMPS_HELD + (hand & trumps).bit_count()
        | 1 << _SAFEST_LEAD + safest
        | 1 << _TRUMPS_ABOVE + above
    )


@memoised
def _over(card: int) -> int:
    """The higher cards of the same suit."""
    higher = 0
    for value in range(10):
        if RANKS[value] > RANKS[card >> 2]:
            higher |= 1 << 4 * value
    return higher << (card & 3)


def _doubted(notes: int) -> int:
    """The aces and threes that a seat has lately failed to play on their suit."""
    return ((notes | notes >> NOTE | notes >> 2 * NOTE) >> DOUBTED & 15) * _LOADS


def _kind_of_play(note: int) -> int:
    return (1 << (note & 7)) >> 1 | 1 << _SETTING + (note >> SETTING & 7) if note & 7 else 0


def banked(p: Position, side: int) -> float:
    """The lead so far, which is added to the net's last output."""
    return fast.lead(p, side) / POINTS_PER_UNIT


def outcome(p: Position, side: int) -> tuple[float, float, float, float, float]:
    """What the outputs learn: the win above all, and the final lead."""
    lead = fast.lead(p, side)
    return 1.0 if lead > 0 else -1.0 if lead < 0 else 0.0, 0.0, 0.0, 0.0, lead / POINTS_PER_UNIT
