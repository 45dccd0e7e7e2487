"""What a Tressette net is shown and what it predicts. The player and the trainer both run this code.

A net judges the position just after a move, from the mover's seat. Of another seat's hand it reads
only the cards that were declared or drawn.
"""

from scopa.games.tressette.player import fast
from scopa.games.tressette.player.fast import DUCKED, KNOWN, NOTE, PAID, SIGNAL, VOID, note
from scopa.games.tricks.by_suit import ACE, EACH_SUIT, LOW, longest_first, suit, worth
from scopa.games.tricks.fast import BEST, LAST, TAKER, UNPLAYED
from scopa.search.planes import Planes, bar, gauge
from scopa.search.position import Position, memoised
from scopa.search.slots import HAND, LEFT, PILE, SEATS, STOCK, TABLE, TURN

POINTS_PER_UNIT = 4.0

# The bit at which each field of a plane starts.
_WAITING, _LAID, _TAKER, _ABOVE, _THEIR_STAKE, _OPEN_STAKE, _OUR_STAKE = 4, 7, 11, 15, 23, 29, 35
_ACE_ABOVE, _FOE_ABOVE, _FOES_ACE, _SIGNAL, _SUIT_LED, _LAST_TRICK = 41, 42, 43, 44, 48, 52
_RUNS_ON_LEAD, _THEIR_RUNS_LATER, _THEIR_RUNS, _LOWS_HELD, _THIRDS_HELD, _THIRDS_OUT = 9, 25, 18, 32, 38, 46
_ODD_THIRDS, _HIDDEN, _FOES_LOWS, _RUN_RACE = 20, 24, 33, 38
_FOES_ORDER, _OWN_HONOURS, _HONOURS_OUT, _FOES_HONOURS, _FRIENDS_HONOURS = 7, 14, 17, 20, 23
_LENGTH, _OTHERS, _FOES_LENGTH, _LOWS = 26, 33, 41, 45
_LOWS_OUT, _RUN, _THEIR_RUN, _ACE_GUARD = 48, 50, 56, 60
_UNSEEN, _THEIR_LOWS, _WINNERS, _ACE_FALLS, _OUR_ACE_FALLS, _EXIT, _THEIR_EXIT = 10, 15, 17, 22, 23, 24, 25


def planes(p: Position, seat: int) -> Planes:
    hand = p[HAND + seat]
    out = p[UNPLAYED] & ~hand
    if p[SEATS] == 4:
        friend = p[HAND + (seat ^ 2)] & p[KNOWN]
        foes = (p[HAND + (seat ^ 1)] | p[HAND + (seat ^ 3)]) & p[KNOWN]
    else:
        friend, foes = 0, p[HAND + (seat ^ 1)] & p[KNOWN] if p[STOCK] else out
    a, b, c, d = longest_first(hand | 1 << p[LAST], out)
    first = _holding(suit(hand, a), suit(out, a), suit(foes, a), suit(friend, a))
    second = _holding(suit(hand, b), suit(out, b), suit(foes, b), suit(friend, b))
    third = _holding(suit(hand, c), suit(out, c), suit(foes, c), suit(friend, c))
    fourth = _holding(suit(hand, d), suit(out, d), suit(foes, d), suit(friend, d))
    mine = theirs = 0
    for holding in (first, second, third, fourth):
        mine += (holding >> _RUN & 63).bit_count()
        theirs += (holding >> _THEIR_RUN & 15).bit_count()

    trick, in_led, of_led = 1 << (p[TURN] - seat) % p[SEATS], 0, 0
    ours = (p[TAKER] ^ seat) & 1 == 0
    if p[TABLE]:
        led, rank = p[BEST] // 10, p[BEST] % 10
        in_led = first if led == a else second if led == b else third if led == c else fourth
        of_led = _history(p, seat, led, out, foes)
        above = suit(out, led) >> rank << rank
        trick = (
            trick << _WAITING | 1 << _LAID + p[TABLE].bit_count() | 1 << _TAKER + (p[TAKER] - seat) % p[SEATS]
        )
        trick |= 1 << _ABOVE + min(above.bit_count(), 3) + (4 if ours else 0)
        trick |= bar(worth(p[TABLE]), 6) << (
            _THEIR_STAKE if not ours else _OPEN_STAKE if above else _OUR_STAKE
        )
        trick |= (above & ACE != 0) << _ACE_ABOVE | (above & suit(foes, led) != 0) << _FOE_ABOVE
        trick |= (above & suit(foes, led) & ACE != 0) << _FOES_ACE | 1 << _SIGNAL + p[SIGNAL]
        trick |= 1 << _SUIT_LED + (0 if led == a else 1 if led == b else 2 if led == c else 3) | (
            (p[LEFT] < 2 * p[SEATS]) << _LAST_TRICK + (not ours)
        )
        ours = ours and not above

    return (
        first,
        second,
        third,
        fourth,
        in_led,
        _history(p, seat, a, out, foes),
        _history(p, seat, b, out, foes),
        _history(p, seat, c, out, foes),
        _history(p, seat, d, out, foes),
        of_led,
        trick,
        bar(mine, 9) << (_RUNS_ON_LEAD if ours else 0)
        | (bar(theirs, 7) << (_THEIR_RUNS_LATER if ours else _THEIR_RUNS) if p[SEATS] == 2 else 0)
        | bar((hand & LOW * EACH_SUIT).bit_count(), 6) << _LOWS_HELD
        | bar(worth(hand) // 2, 8) << _THIRDS_HELD
        | bar(worth(out) // 2, 13) << _THIRDS_OUT,
        1 << p[LEFT] // p[SEATS]
        | 1 << _ODD_THIRDS + (worth(p[PILE + (seat & 1)]) % 3 if p[LEFT] < 20 else 3)
        | bar((out & ~foes).bit_count() - p[STOCK] if p[SEATS] == 2 else 0, 9) << _HIDDEN
        | bar((foes & LOW * EACH_SUIT).bit_count(), 5) << _FOES_LOWS
        | (gauge(mine - theirs, 6) << _RUN_RACE if p[SEATS] == 2 and not p[STOCK] else 0),
    )


@memoised
def _holding(mine: int, out: int, foes: int, friend: int) -> int:
    """One suit: who has its best cards of those still to be played, and how long each holding is."""
    order = place = 0
    for rank in range(9, -1, -1):
        if (mine | out) >> rank & 1 and place < 7:
            order |= (mine >> rank & 1) << place | (foes >> rank & 1) << _FOES_ORDER + place
            place += 1
    length, others = mine.bit_count(), out.bit_count()
    run = (mine >> out.bit_length()).bit_count()
    their_run = (foes >> mine.bit_length()).bit_count()
    guards = length - 1 - (out >> 8).bit_count()
    return (
        order
        | mine >> 7 << _OWN_HONOURS
        | out >> 7 << _HONOURS_OUT
        | foes >> 7 << _FOES_HONOURS
        | friend >> 7 << _FRIENDS_HONOURS
        | bar(length, 7) << _LENGTH
        | bar(others, 8) << _OTHERS
        | bar(foes.bit_count(), 4) << _FOES_LENGTH
        | bar((mine & LOW).bit_count(), 3) << _LOWS
        | bar((out & LOW).bit_count(), 2) << _LOWS_OUT
        | bar(length if run >= others else run, 6) << _RUN
        | bar(foes.bit_count() if their_run >= length else their_run, 4) << _THEIR_RUN
        | (1 << _ACE_GUARD + (0 if out < ACE else 1 if guards >= 0 else 2) if mine & ACE else 0)
    )


def _history(p: Position, seat: int, which: int, out: int, foes: int) -> int:
    """What each seat has done in a suit. With two seats, what is known of it matters more."""
    if p[SEATS] == 2:
        told = note(p, seat + 1, which) & (VOID | DUCKED | PAID)
        return told | _race(suit(p[HAND + seat], which), suit(foes, which), suit(out & ~foes, which)) << NOTE
    others = (
        note(p, seat + 1, which) | note(p, seat + 2, which) << NOTE | note(p, seat + 3, which) << 2 * NOTE
    )
    return others | (note(p, seat, which) & 63) << 3 * NOTE


@memoised
def _race(mine: int, foes: int, unseen: int) -> int:
    """One suit between two: the lengths, and how many leads it takes to draw an ace or run the rest."""
    length, theirs = mine.bit_count(), foes.bit_count()
    run, their_run = (mine >> foes.bit_length()).bit_count(), (foes >> mine.bit_length()).bit_count()
    return (
        gauge(length - theirs, 5)
        | bar(unseen.bit_count(), 5) << _UNSEEN
        | bar((foes & LOW).bit_count(), 2) << _THEIR_LOWS
        | bar(length if run >= theirs else run, 5) << _WINNERS
        | (foes & ACE != 0 and run >= theirs) << _ACE_FALLS
        | (mine & ACE != 0 and their_run >= length) << _OUR_ACE_FALLS
        | (mine != 0 and (mine & -mine) < foes) << _EXIT
        | (foes != 0 and (foes & -foes) < mine) << _THEIR_EXIT
    )


def banked(p: Position, side: int) -> float:
    """The lead so far, which is added to the net's last output."""
    return (worth(p[PILE + side]) - worth(p[PILE + 1 - side])) / (3 * POINTS_PER_UNIT)


def outcome(p: Position, side: int) -> tuple[float, float, float, float, float]:
    """What the outputs learn: the last trick, and the rest of the final lead."""
    last = 1 if p[TURN] & 1 == side else -1
    return last / POINTS_PER_UNIT, 0.0, 0.0, 0.0, (fast.lead(p, side) - last) / POINTS_PER_UNIT
