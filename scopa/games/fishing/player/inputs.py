"""What a Scopa net is shown and what it predicts. The player and the trainer both run this code.

A net judges the position just after a move, from the mover's seat. Nothing here reads another
seat's hand or the stock.
"""

from scopa.games.fishing.player import fast
from scopa.games.fishing.player.fast import COINS, LAST, MISSED, PASSED, SETTEBELLO, SWEEPS, offers, primiera
from scopa.search.planes import Planes, counts, gauge, shape, values_in
from scopa.search.position import ALL, EACH_VALUE, Position, held, memoised
from scopa.search.slots import DEALER, HAND, LEFT, NOTES, PILE, RULES, SEATS, SIDES, STOCK, TABLE, TURN

_BARS = (0, 1, 3, 7, 15, 15, 15, 15, 15, 15, 15)

# The bit at which each field of a plane starts.
_HAND_SIZE, _PLACE, _LAST, _LAST_AT_END, _OUTS, _TABLE_SIZE, _TABLE_TOTAL = 40, 50, 56, 58, 15, 24, 33
_ODD_VALUES, _THREATS, _SWEEPER, _SECOND_SET = 32, 20, 41, 16
_WON, _THEIR_CARDS, _OUR_COINS, _THEIR_COINS, _COINS_LEAD, PRIME_LEAD = 21, 22, 44, 51, 24, 34
_SEATS, _SIDES, _SWEEPS, _PACKET = 10, 15, 22, 21
_OUR_KING, _THEIR_KING, _OUR_NAPOLA, _THEIR_NAPOLA = 32, 33, 34, 48


def planes(p: Position, seat: int) -> Planes:
    rules, seats, sides, table, hand = p[RULES], p[SEATS], p[SIDES], p[TABLE], p[HAND + seat]
    side, follower = seat % sides, p[TURN]
    mine = p[PILE + side]
    theirs = rival = p[PILE + (side + 1) % sides]
    cards, coins = theirs.bit_count(), (theirs & COINS).bit_count()
    for step in range(2, sides):
        pile = p[PILE + (side + step) % sides]
        theirs |= pile
        cards, coins = max(cards, pile.bit_count()), max(coins, (pile & COINS).bit_count())
        if primiera(pile)[0] > primiera(rival)[0]:
            rival = pile
    unseen = ALL ^ (hand | table | mine | theirs)
    unseen_shape, unseen_counts, unseen_values, unseen_parity = summary(unseen)
    hand_shape, hand_counts, hand_values, hand_parity = summary(hand)
    table_shape, _, table_values, table_parity = summary(table)
    takers, sweepers, total = offers(table, rules)
    totals, leads, my_best, their_best, helps_me, helps_them = standing(mine, rival, cards, coins)

    # Notes on a seat that holds nothing more are no use: its next cards are new.
    coming = held(p, follower)
    notes = p[NOTES + follower] & unseen_values if coming else 0
    second = third = 0
    if seats > 2 and held(p, (seat + 2) % seats):
        second = p[NOTES + (seat + 2) % seats] & unseen_values
    if seats > 3 and held(p, (seat - 1) % seats):
        third = p[NOTES + (seat - 1) % seats] & unseen_values
    threats = unseen & (takers & ~(notes // PASSED | notes // MISSED)) * 15
    parity = unseen_parity ^ hand_parity ^ table_parity
    outs = (unseen & (sweepers & ~(notes // MISSED)) * 15).bit_count()
    danger = min((outs * (coming or 3) * 12) // max(unseen.bit_count(), 1), 15)
    last = 0 if not p[LAST] else 1 if p[LAST] == side + 1 else 2

    return (
        hand_shape,
        table_shape,
        unseen_shape,
        summary(threats)[1],
        parity | takers << 1 | (takers & hand_values) << 2 | sweepers << 3,
        notes,
        second,
        third,
        my_best,
        their_best,
        prime_cards(table & helps_me, table & helps_them),
        prime_cards(hand & helps_me, hand & helps_them),
        prime_cards(unseen & helps_me, unseen & helps_them),
        totals,
        leads,
        1 << p[LEFT]
        | 1 << _HAND_SIZE + hand.bit_count()
        | 1 << _PLACE + (p[DEALER] - seat) % seats
        | last << _LAST
        | (last << _LAST_AT_END if not p[STOCK] else 0),
        (1 << danger) - 1
        | 1 << _OUTS + outs
        | 1 << _TABLE_SIZE + min(table.bit_count(), 8)
        | 1 << _TABLE_TOTAL + min(total, 26),
        _pairings(table_values, hand_values, hand_counts, unseen_values, unseen_counts, parity),
        _outlook(threats, takers, sweepers, hand_values, notes, second, third),
        _house(rules, seats, sides, mine, theirs, int(banked(p, side)) if sides > 2 else 0),
    )


@memoised
def summary(cards: int) -> tuple[int, int, int, int]:
    by_count = counts(cards)
    return shape(cards), by_count, values_in(cards), (by_count | by_count >> 2) & EACH_VALUE


def _pairings(table: int, hand: int, hand_counts: int, unseen: int, unseen_counts: int, parity: int) -> int:
    """How many values stand in each of a few ways, whichever values they are."""
    table &= EACH_VALUE
    both, theirs, own = table & hand, table & ~hand, hand & ~table & EACH_VALUE
    return (
        _BARS[(both & ~unseen).bit_count()]
        | _BARS[(both & unseen).bit_count()] << 4
        | _BARS[(theirs & ~unseen).bit_count()] << 8
        | _BARS[(theirs & unseen_counts).bit_count()] << 12
        | _BARS[(theirs & unseen & ~unseen_counts).bit_count()] << 16
        | _BARS[(own & ~unseen).bit_count()] << 20
        | _BARS[(own & unseen_counts).bit_count()] << 24
        | _BARS[(own & ~hand_counts).bit_count()] << 28
        | 1 << _ODD_VALUES + parity.bit_count()
    )


def _outlook(threats: int, takers: int, sweepers: int, hand: int, notes: int, second: int, third: int) -> int:
    """Who seems able to take from this table, and what each seat has shown about the value that sweeps it."""
    plane = (
        _BARS[(takers & notes).bit_count()]
        | _BARS[(takers & second).bit_count()] << 4
        | _BARS[(takers & second // PASSED).bit_count()] << 8
        | _BARS[(takers & third).bit_count()] << 12
        | _BARS[(takers & hand).bit_count()] << 16
        | 1 << _THREATS + min(threats.bit_count(), 20)
    )
    if sweepers:
        at = sweepers.bit_length() - 1
        plane |= (
            notes >> at & 15 | (second >> at & 15) << 4 | (third >> at & 15) << 8 | (hand >> at & 1) << 12
        ) << _SWEEPER
    return plane


@memoised
def prime_cards(first: int, second: int) -> int:
    """The aces, fives, sixes and sevens of two sets."""
    first, second = shape(first), shape(second)
    return first & 15 | first >> 12 & 0xFFF0 | (second & 15 | second >> 12 & 0xFFF0) << _SECOND_SET


@memoised
def standing(
    mine: int, rival: int, their_cards: int, their_coins: int
) -> tuple[int, int, int, int, int, int]:
    """The race for each prize. One that is decided shows only who has won it."""
    cards, coins = mine.bit_count(), (mine & COINS).bit_count()
    if max(cards, their_cards) > 20:
        totals, leads = 1 << _WON + (0 if cards > 20 else _THEIR_CARDS), 0
    else:
        totals, leads = 1 << cards | 1 << _THEIR_CARDS + their_cards, gauge(cards - their_cards, 12)
    if max(coins, their_coins) > 5:
        totals |= 1 << 6 + (_OUR_COINS if coins > 5 else _THEIR_COINS)
    else:
        totals |= 1 << _OUR_COINS + coins | 1 << _THEIR_COINS + their_coins
        leads |= gauge(coins - their_coins, 5) << _COINS_LEAD
    total, best, better = primiera(mine)
    their_total, their_best, their_better = primiera(rival)
    # A suit that is lacking will almost surely be filled, by a figure at worst.
    gap = total - their_total - 10 * (best.bit_count() - their_best.bit_count())
    leads |= gauge(gap if abs(gap) <= 6 else (gap + (7 if gap > 0 else -6)) // 2, 13) << PRIME_LEAD
    return totals, leads, shape(best), shape(their_best), better, their_better


@memoised
def _house(rules: int, seats: int, sides: int, mine: int, theirs: int, sweeps: int) -> int:
    """The options, the seating, and who has the coins that score by themselves."""
    plane = (
        rules & (1 << fast.PACKET) - 1
        | 1 << _SEATS + seats
        | 1 << _SIDES + sides
        | gauge(sweeps, 3) << _SWEEPS
    )
    plane |= (mine & SETTEBELLO) << 4 | (theirs & SETTEBELLO) << 5
    if fast.first_packet(rules) > 3:
        plane |= 1 << _PACKET + fast.first_packet(rules)
    if rules & fast.RE_BELLO:
        plane |= (mine >> 36 & 1) << _OUR_KING | (theirs >> 36 & 1) << _THEIR_KING
    if rules & fast.NAPOLA:
        plane |= _napola(mine, theirs) << _OUR_NAPOLA | _napola(theirs, mine) << _THEIR_NAPOLA
    return plane


def _napola(pile: int, others: int) -> int:
    """Unless the others have broken it: the coins held toward a napola, and how far it could run."""
    run = have = 0
    while run < 7 and not others >> 4 * run & 1:
        have |= (pile >> 4 * run & 1) << run
        run += 1
    return have | 1 << 4 + run if run >= 3 else 0


def banked(p: Position, side: int) -> float:
    """The lead in sweeps so far, which is added to the net's last output."""
    if p[SIDES] == 2 and not p[RULES] & fast.LOSING:
        return float(p[SWEEPS + side] - p[SWEEPS + 1 - side])
    sign, best = -1 if p[RULES] & fast.LOSING else 1, -99
    for other in range(p[SIDES]):
        if other != side:
            best = max(best, sign * p[SWEEPS + other])
    return float(sign * p[SWEEPS + side] - best)


def outcome(p: Position, side: int) -> tuple[float, float, float, float, float]:
    """What the outputs learn: cards, coins, settebello, primiera, and all the rest of the final lead."""
    won, lost = fast.prizes(p, side), 0
    for other in range(p[SIDES]):
        if other != side:
            lost |= fast.prizes(p, other)
    sign, share = -1.0 if p[RULES] & fast.LOSING else 1.0, 1 / (p[SIDES] - 1)
    cards = sign * ((won & 1) - share * (lost & 1))
    coins = sign * ((won >> 1 & 1) - share * (lost >> 1 & 1))
    settebello = sign * ((won >> 2 & 1) - share * (lost >> 2 & 1))
    prime = sign * ((won >> 3) - share * (lost >> 3))
    return cards, coins, settebello, prime, fast.lead(p, side) - cards - coins - settebello - prime
