"""What the nets of Escoba and Cirulla are shown: above all, the next player's chances at the table left.

Nothing here reads the stock, or a card of another seat's that is not face up.
"""

from scopa.games.fishing.player import fast, inputs
from scopa.games.fishing.player.fast import (
    CIRULLA,
    COINS,
    GRANDE,
    LAST,
    MISSED,
    SETTEBELLO,
    SEVENS,
    SWEEPS,
    offers,
)
from scopa.games.fishing.player.inputs import prime_cards, standing, summary
from scopa.games.fishing.player.matta import MATTA, WILD, valued
from scopa.search.planes import Planes, gauge
from scopa.search.position import ALL, EACH_VALUE, Position, held, memoised
from scopa.search.slots import DEALER, HAND, LEFT, NOTES, PILE, RULES, SEATS, SHOWN, SIDES, STOCK, TABLE, TURN

outcome = inputs.outcome

# The bit at which each field of a plane starts.
_FACE_UP, _MATTA_HELD, _MATTA_UNSEEN, _TABLE_SIZE, _MATTA_LAID = 40, 16, 17, 40, 22
_HAND_SIZE, _PLACE, _SEATS, _LAST, _LAST_AT_END, _PLAIN_DANGER, _TABLE_TOTAL = 40, 44, 48, 56, 58, 16, 24
_TAKERS, _OUR_SWEEP, _LEAD, _PLAIN_SEVEN, _OUR_SETTEBELLO, _THEIR_SETTEBELLO = 30, 38, 40, 40, 34, 35
_OUR_RUNS, _THEIR_RUNS = 40, 48


def planes(p: Position, seat: int) -> Planes:
    rules, seats, sides, follower, wild = p[RULES], p[SEATS], p[SIDES], p[TURN], p[WILD]
    side, own = seat % sides, p[HAND + seat]
    mine, rival = p[PILE + side], p[PILE + (side + 1) % sides]
    third = p[PILE + (side + 2) % sides] if sides > 2 else 0
    unseen = ALL & ~(own | p[TABLE] | mine | rival | third | p[SHOWN])
    hand, table = valued(own, wild), valued(p[TABLE], wild)
    face_up = valued(p[HAND + follower] & p[SHOWN], wild)
    unseen_shape, _, unseen_values, _ = summary(unseen)
    hand_shape, _, hand_values, _ = summary(hand)
    takers, sweepers, total = offers(table, rules)

    # The pool is what the next player may hold. A sweep is seldom passed up, unless it is an ace's.
    coming, patient = held(p, follower), 1 if rules & CIRULLA else 0
    notes = p[NOTES + follower] & unseen_values if coming and not face_up else 0
    pool = face_up or unseen & ~((notes // MISSED & EACH_VALUE & ~patient) * 15) or unseen
    size, draws = pool.bit_count(), coming or 3
    danger = _chance((pool & sweepers * 15).bit_count(), size, draws)
    plain_danger = _chance((pool & (sweepers & ~1) * 15).bit_count(), size, draws) if patient else 0
    traps = pool & (_traps(hand, total, rules) & ~takers) * 15
    last = 0 if not p[LAST] else 1 if p[LAST] == side + 1 else 2
    totals, leads, primes, runs, for_me, for_them = _races(mine, rival, third, rules)

    return (
        hand_shape
        | (1 if own & p[SHOWN] else 0) << _FACE_UP
        | (own & MATTA) << _MATTA_HELD
        | (unseen & MATTA) << _MATTA_UNSEEN,
        summary(table)[0] | 1 << _TABLE_SIZE + min(table.bit_count(), 6) | (p[TABLE] & MATTA) << _MATTA_LAID,
        unseen_shape,
        summary(face_up)[0] | (1 if face_up else 0) << _FACE_UP,
        takers & summary(pool)[2] | (takers & hand_values) << 1 | sweepers << 2,
        notes,
        _exposure(table, rules, pool, draws, hand_values),
        totals,
        leads,
        primes,
        runs | (unseen & for_me) << 2 | (unseen & for_them) << 3,
        table & for_me | (hand & for_me) << 1 | (table & for_them) << 2 | (hand & for_them) << 3,
        1 << p[LEFT]
        | 1 << _HAND_SIZE + hand.bit_count()
        | 1 << _PLACE + (p[DEALER] - seat) % seats
        | (1 << _SEATS + seats if seats > 2 else 0)
        | last << _LAST
        | (last << _LAST_AT_END if not p[STOCK] else 0),
        (1 << danger) - 1
        | (1 << plain_danger // 2) - 1 << _PLAIN_DANGER
        | 1 << _TABLE_TOTAL + min(total, 26),
        (1 << (10 * traps.bit_count() + size - 1) // max(size, 1)) - 1 << 10 * min(coming, 2)
        | (1 << 8 * (pool & takers * 15).bit_count() // max(size, 1)) - 1 << _TAKERS
        | (1 << _OUR_SWEEP if sweepers & hand_values else 0)
        | (gauge(int(inputs.banked(p, side)), 3) << _LEAD if sides > 2 else 0)
        if size
        else 0,
    )


@memoised
def _chance(outs: int, size: int, draws: int) -> int:
    """In sixteenths, rounded up: that `draws` cards out of `size` include one of the outs."""
    none = every = 1
    for drawn in range(min(draws, size)):
        none, every = none * max(size - outs - drawn, 0), every * (size - drawn)
    return 16 - 16 * none // every


@memoised
def _traps(hand: int, total: int, rules: int) -> int:
    """A flag for each value that, laid on a table of this total, would let the hand sweep."""
    found = 0
    while hand:
        value = (hand.bit_length() + 3) >> 2
        hand ^= 1 << hand.bit_length() - 1
        if 1 <= 15 - total - value <= 10:
            found |= 1 << 4 * (14 - total - value)
        if rules & CIRULLA and value > total:
            found |= 1 << 4 * (value - total - 1)
    return found


def _exposure(table: int, rules: int, pool: int, draws: int, hand_values: int) -> int:
    """For each coin on the table, and a plain seven: how likely it is to go, and if we could take it."""
    plane, dear = 0, table & (COINS | SEVENS)
    while dear:
        card = dear.bit_length() - 1
        dear ^= 1 << card
        takers = _takers_of(card, table, rules)
        risk = _chance((pool & takers * 15).bit_count(), pool.bit_count(), draws)
        nibble = (1 << (risk + 2) // 5) - 1 | (8 if takers & hand_values else 0)
        plane |= nibble << (_PLAIN_SEVEN if card & 3 else card)
    return plane


@memoised
def _takers_of(card: int, table: int, rules: int) -> int:
    """A flag for each value that can make a capture with this card in it."""
    sums, rest = 2 << (card >> 2), table ^ 1 << card
    while rest:
        sums |= sums << ((rest.bit_length() + 3) >> 2) & 0x7FFF
        rest ^= 1 << rest.bit_length() - 1
    takers = 1 if fast.ace_takes_all(table, rules) else 0
    for value in range(1, 11):
        takers |= ((sums >> 15 - value | (sums >> value if rules & CIRULLA else 0)) & 1) << 4 * (value - 1)
    return takers


@memoised
def _races(mine: int, rival: int, third: int, rules: int) -> tuple[int, int, int, int, int, int]:
    """The race for each prize, and the coins that would still lengthen our runs, and theirs."""
    cards = max(rival.bit_count(), third.bit_count())
    coins = max((rival & COINS).bit_count(), (third & COINS).bit_count())
    best_rival = third if fast.primiera(third)[0] > fast.primiera(rival)[0] else rival
    totals, leads, my_best, their_best, _, _ = standing(mine, best_rival, cards, coins)
    totals |= (mine & SETTEBELLO) << _OUR_SETTEBELLO | ((rival | third) & SETTEBELLO) << _THEIR_SETTEBELLO
    if not rules & CIRULLA:
        sevens = 1 << 5 * (mine & SEVENS).bit_count() + (rival & SEVENS).bit_count()
        return totals, leads & (1 << inputs.PRIME_LEAD) - 1, sevens, 0, 0, 0
    theirs, ours = rival | third, _open_runs(rival | third)
    others = _open_runs(mine | third) | (_open_runs(mine | rival) if third else 0)
    runs = (
        mine & ours
        | (theirs & others) << 1
        | _begun(mine, ours) << _OUR_RUNS
        | _begun(theirs, others) << _THEIR_RUNS
    )
    return totals, leads, prime_cards(my_best, their_best), runs, ours, others


def _open_runs(lost: int) -> int:
    """The coins of the grande and the piccola that a side can still score, having lost these cards."""
    blocked = lost & COINS | 1 << 24
    piccola = (blocked & -blocked) - 1 & COINS
    return (piccola if piccola >> 8 else 0) | (0 if lost & GRANDE else GRANDE)


def _begun(pile: int, runs: int) -> int:
    """How many of the three cards that each open run needs are in the pile."""
    piccola = 1 << (pile & 0x111).bit_count() if runs & 1 else 0
    return piccola | (16 << (pile & GRANDE).bit_count() if runs & GRANDE else 0)


def banked(p: Position, side: int) -> float:
    """The lead so far in sweeps and runs of coins, which is added to the net's last output."""
    best = 0
    for other in range(p[SIDES]):
        if other != side:
            best = max(best, p[SWEEPS + other] + fast.bonuses(p[PILE + other], p[RULES]))
    return float(p[SWEEPS + side] + fast.bonuses(p[PILE + side], p[RULES]) - best)
