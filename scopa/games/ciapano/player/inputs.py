"""What Ciapanò's net is shown just after a move, from the mover's seat, and what it predicts."""

from scopa.games.ciapano.player import fast
from scopa.games.ciapano.player.fast import NOTE, VOID, note
from scopa.games.tricks.by_suit import ACE, longest_first, suit, worth
from scopa.games.tricks.fast import BEST, LAST, TAKER, UNPLAYED
from scopa.search.planes import Planes, bar
from scopa.search.position import Position, memoised
from scopa.search.slots import HAND, LEFT, PILE, SEATS, TABLE, TURN

POINTS_PER_UNIT = 4.0

# The bit at which each field of a plane starts.
_FROM_TOP, _LENGTH, _OTHERS, _ACE, _DUCKS, _UNDER_LOWEST, _UNDER_SECOND = 7, 13, 20, 29, 32, 37, 41
_RISKY, _OWN_THIRDS, _THIRDS_OUT, _VOIDS, _VOIDS_WAITING = 45, 50, 55, 20, 24
_TAKER, _WAITING, _ABOVE, _OWN_STAKE, _OPEN_STAKE, _THEIR_STAKE, _LAST_TRICK = 5, 10, 15, 25, 33, 41, 47
_SEATS, _ODD_THIRDS, _PILE, _THIRDS_LEFT, _ALL_DUCKS, _ALL_RISKY = 14, 17, 20, 30, 44, 52
_EACH_PILE, _SCORERS, _LOWEST = 8, 32, 40


def planes(p: Position, seat: int) -> Planes:
    hand = p[HAND + seat]
    out = p[UNPLAYED] & ~hand
    a, b, c, d = longest_first(hand | 1 << p[LAST], out)
    first, second = _holding(suit(hand, a), suit(out, a)), _holding(suit(hand, b), suit(out, b))
    third, fourth = _holding(suit(hand, c), suit(out, c)), _holding(suit(hand, d), suit(out, d))
    ducks = risky = 0
    for holding in (first, second, third, fourth):
        ducks += (holding >> _DUCKS & 31).bit_count()
        risky += (holding >> _RISKY & 31).bit_count()
    led, own = p[BEST] // 10, worth(p[PILE + seat])
    on_lead = p[TAKER] == seat and not (p[TABLE] and suit(out, led) >> p[BEST] % 10)
    return (
        first,
        second,
        third,
        fourth,
        _holding(suit(hand, led), suit(out, led)) if p[TABLE] else 0,
        _history(p, seat, a),
        _history(p, seat, b),
        _history(p, seat, c),
        _history(p, seat, d),
        _history(p, seat, led) if p[TABLE] else 0,
        _trick(p, seat, out),
        1 << hand.bit_count()
        | 1 << _SEATS + p[SEATS] - 3
        | 1 << _ODD_THIRDS + own % 3
        | bar(own // 3, 10) << _PILE
        | bar(worth(p[UNPLAYED]) // 2, 14) << _THIRDS_LEFT
        | bar(ducks, 8) << _ALL_DUCKS
        | bar(risky, 8) << _ALL_RISKY,
        _piles(p, seat),
        bar(ducks, 8) | bar(risky, 8) << 8 | 1 << 16 + hand.bit_count() if on_lead else 0,
    )


@memoised
def _holding(mine: int, out: int) -> int:
    """One suit: who has its lowest and highest cards, and how many leads of it the hand can duck."""
    order = place = ducks = below = risky = 0
    for rank in range(10):
        if mine >> rank & 1:
            ducks += not below
            risky += below > 2 * (mine & (1 << rank) - 1).bit_count() + 1 or not out >> rank
        below += out >> rank & 1
        if (mine | out) >> rank & 1 and place < _FROM_TOP:
            order |= (mine >> rank & 1) << place
            place += 1
    for rank in range(9, -1, -1):
        if (mine | out) >> rank & 1 and place < _LENGTH:
            order |= (mine >> rank & 1) << place
            place += 1
    rest = mine & mine - 1
    return (
        order
        | bar(mine.bit_count(), 7) << _LENGTH
        | bar(out.bit_count(), 9) << _OTHERS
        | (1 << (out > ACE) if mine & ACE else 4 if out & ACE else 0) << _ACE
        | bar(ducks if out else 0, 5) << _DUCKS
        | (bar((out & (mine & -mine) - 1).bit_count(), 4) << _UNDER_LOWEST if mine else 0)
        | (bar((out & (rest & -rest) - 1).bit_count(), 4) << _UNDER_SECOND if rest else 0)
        | bar(risky, 5) << _RISKY
        | bar(worth(mine), 5) << _OWN_THIRDS
        | bar(worth(out), 7) << _THIRDS_OUT
    )


def _history(p: Position, seat: int, which: int) -> int:
    """What each other seat has done in a suit, and how many are known to lack it."""
    notes = voids = waiting = 0
    for step in range(1, p[SEATS]):
        each = note(p, seat + step, which)
        notes |= each << NOTE * step
        voids += each & VOID
        waiting += each & VOID if p[TABLE] and step <= p[SEATS] - p[TABLE].bit_count() else 0
    return notes | note(p, seat, which) | bar(voids, 4) << _VOIDS | bar(waiting, 4) << _VOIDS_WAITING


def _trick(p: Position, seat: int, out: int) -> int:
    if not p[TABLE]:
        return 1 << (p[TURN] - seat) % p[SEATS]
    above, ours = (suit(out, p[BEST] // 10) >> p[BEST] % 10).bit_count(), p[TAKER] == seat
    return (
        1 << _TAKER + (p[TAKER] - seat) % p[SEATS]
        | bar(p[SEATS] - p[TABLE].bit_count(), 4) << _WAITING
        | 1 << _ABOVE + min(above, 4) + (5 if ours else 0)
        | bar(worth(p[TABLE]), 6) << (_THEIR_STAKE if not ours else _OPEN_STAKE if above else _OWN_STAKE)
        | (p[LEFT] < p[SEATS]) << _LAST_TRICK + (0 if not ours else 1 if above else 2)
    )


def _piles(p: Position, seat: int) -> int:
    """The others' points, and who could still make a cappotto."""
    piles, scorers, lowest = 0, 0, 12
    for step in range(1, p[SEATS]):
        thirds = worth(p[PILE + (seat + step) % p[SEATS]])
        piles |= (bar(thirds, 3) | bar(thirds // 6, 5) << 3) << _EACH_PILE * (step - 1)
        scorers += thirds >= 3
        lowest = min(lowest, thirds)
    scored = worth(p[PILE + seat]) >= 3
    return piles | 1 << _SCORERS + min(scorers, 2) + 3 * scored | bar(lowest, 12) << _LOWEST


def banked(p: Position, side: int) -> float:
    return -worth(p[PILE + side]) / (3 * POINTS_PER_UNIT)


def outcome(p: Position, side: int) -> tuple[float, float, float, float, float]:
    """What the outputs learn: the last trick, and the rest of the final lead."""
    last = -2 if p[TURN] == side else 0
    return last / POINTS_PER_UNIT, 0.0, 0.0, 0.0, (fast.lead(p, side) - last) / POINTS_PER_UNIT
