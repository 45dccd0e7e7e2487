"""Scopa's and Cirulla's rules on the search's position. Tests play it in lockstep with the referee."""

from scopa.games.fishing.player.matta import MATTA, WILD, knock, valued
from scopa.games.fishing.rules.round import FishingRules
from scopa.search.position import ALL, CARD, CARD_BITS, EACH_VALUE, Position, deal, draw, memoised
from scopa.search.slots import DEALER, EXTRA, HAND, LEFT, NOTES, PILE, RULES, SEATS, SIDES, STOCK, TABLE, TURN

LAST = EXTRA  # the side that captured last, plus one
SWEEPS = EXTRA + 1  # by side

FEWEST, FREE, FIFTEEN, AT_MOST_TWO = 1, 2, 4, 8
ACE_TAKES_ALL, ACE_SWEEPS, ACE_GUARD = 16, 32, 64
RE_BELLO, NAPOLA, ANY_SUITS, LAST_PLAY_SWEEP, LOSING = 128, 256, 512, 1024, 2048
PACKET = 12  # where the four bits of the first packet's size start
MOST_SEVENS, OPENING_SWEEP, CIRULLA = 1 << 16, 1 << 17, 1 << 18

# A seat's notes hold, for each value, what it has shown since it was last dealt to.
LAID, PASSED, MISSED, SPURNED = 1, 2, 4, 8

ACES, COINS, SETTEBELLO, KING_OF_COINS = 15, EACH_VALUE, 1 << 24, 1 << 36
SEVENS, GRANDE = 15 << 24, 0x111 << 28
_PRIME_ORDER = (24, 20, 0, 16, 12, 8, 4, 28, 32, 36)
_PRIMES = (21, 18, 16, 15, 14, 13, 12, 10, 10, 10)
_SUMS = (1 << 60) - 1


def flags(rules: FishingRules) -> int:
    return (
        {"standard": 0, "fewest": FEWEST, "free": FREE, "fifteen": FIFTEEN}[rules.capture]
        | AT_MOST_TWO * rules.at_most_two
        | ACE_TAKES_ALL * (rules.ace != "plain")
        | ACE_SWEEPS * (rules.ace == "takes_all_sweep")
        | ACE_GUARD * (rules.ace != "plain" and rules.ace_guard)
        | RE_BELLO * rules.re_bello
        | NAPOLA * rules.napola
        | ANY_SUITS * (rules.primiera == "any_suits")
        | LAST_PLAY_SWEEP * rules.last_play_sweep
        | LOSING * rules.losing
        | rules.hand << PACKET
        | MOST_SEVENS * (rules.primiera == "sevens")
        | OPENING_SWEEP * rules.opening_sweep
        | CIRULLA * (rules.GAME == "cirulla")
    )


def first_packet(rules: int) -> int:
    return rules >> PACKET & 15


def begin(p: Position) -> None:
    """Deal a round from a full stock."""
    packet = first_packet(p[RULES])
    deal(p, p[TURN], packet)
    p[TABLE] = draw(p, 0 if packet == 10 else 4)
    p[LEFT] -= p[TABLE].bit_count()
    sweep_opening(p)
    refill(p)


def sweep_opening(p: Position) -> None:
    table, side = p[TABLE], p[DEALER] % p[SIDES]
    total = offers(table, 0)[2]
    least, most = (total - 6, total + 3) if p[RULES] & CIRULLA and table & MATTA else (total, total)
    if p[RULES] & OPENING_SWEEP and table and most // 15 * 15 >= least:
        p[TABLE], p[PILE + side], p[SWEEPS + side], p[LAST] = 0, table, most // 15, side + 1


def refill(p: Position) -> None:
    if p[STOCK] and p[LEFT] == p[STOCK]:
        deal(p, p[TURN], 3)
        for seat in range(p[SEATS]):
            p[NOTES + seat] = 0
    if p[RULES] & CIRULLA:
        knock(p)


def ace_takes_all(table: int, rules: int) -> bool:
    """Whether an ace would take this table by its privilege, not as an ordinary capture."""
    if not rules & ACE_TAKES_ALL or not table:
        return False
    return not table & ACES or not (rules & ACE_GUARD or table.bit_count() == 1)


@memoised
def offers(table: int, rules: int) -> tuple[int, int, int]:
    """One flag for each value that can capture, the same for those that sweep, and the table's total."""
    sums, singles, total, rest = 0, 1, 0, table
    while rest:
        value = (rest.bit_length() + 3) >> 2
        rest ^= 1 << rest.bit_length() - 1
        sums |= (singles if rules & AT_MOST_TWO else sums | 1) << 4 * value & _SUMS
        singles |= 1 << 4 * value
        total += value
    takers, sweeper = sums >> 4 & EACH_VALUE, total
    sweepers = 1 << 4 * (total - 1) if rules & CIRULLA and 1 <= total <= 10 else 0
    if rules & (FIFTEEN | CIRULLA):
        takers, sweeper = takers if rules & CIRULLA else 0, 15 - total
        for value in range(1, 11):
            takers |= (sums >> 4 * (15 - value) & 1) << 4 * (value - 1)
    if 1 <= sweeper <= 10 and not (rules & AT_MOST_TWO and table.bit_count() > 2):
        sweepers |= 1 << 4 * (sweeper - 1)
    if ace_takes_all(table, rules):
        takers |= 1
        sweepers |= 1 if rules & ACE_SWEEPS else 0
    return takers, sweepers, total


@memoised
def groups(table: int, total: int, rules: int) -> list[int]:
    """The groups of table cards that make a total, as far as the rules allow them."""
    most = 2 if rules & AT_MOST_TWO else 40
    found: list[int] = []
    begun = [total << 40]  # the cards so far, under what they still lack
    rest = table & (1 << 4 * min(total, 10)) - 1
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        for place in range(len(begun)):
            group = begun[place] + (1 << card) - ((card >> 2) + 1 << 40)
            if group > ALL:
                if (group & ALL).bit_count() < most:
                    begun.append(group)
            elif group > 0:
                found.append(group)
    if rules & FEWEST:
        for group in found:
            most = min(most, group.bit_count())
        return [group for group in found if group.bit_count() == most]
    return found


def moves(p: Position) -> list[int]:
    table, rules, hand, wild = p[TABLE], p[RULES], p[HAND + p[TURN]], p[WILD]
    counted = valued(table, wild) if wild else table
    takers, swap = offers(counted, rules)[0], counted ^ table
    found: list[int] = []
    while hand:
        card = hand.bit_length() - 1
        hand ^= 1 << card
        value = wild if wild and 1 << card == MATTA else (card >> 2) + 1
        equals = table & 15 << (card & 60)
        if not takers >> 4 * (value - 1) & 1:
            found.append(card)
        elif value == 1 and ace_takes_all(counted, rules):
            found.append(table << CARD_BITS | card)
        elif equals and not rules & (FREE | FIFTEEN | CIRULLA):
            while equals:
                found.append((equals & -equals) << CARD_BITS | card)
                equals &= equals - 1
        else:
            for way in range(2 if rules & CIRULLA else 1):
                for group in groups(counted, 15 - value if way or rules & FIFTEEN else value, rules):
                    found.append((group ^ swap if group & swap else group) << CARD_BITS | card)  # noqa: PERF401
    return found


def play(p: Position, move: int) -> None:
    seat, table, rules = p[TURN], p[TABLE], p[RULES]
    card, taken, value = 1 << (move & CARD), move >> CARD_BITS, 1 << (move & 60)
    takers, sweepers, _ = offers(valued(table, p[WILD]) if p[WILD] else table, rules)
    if card == MATTA and p[WILD]:
        value = 1 << 4 * (p[WILD] - 1)
    p[HAND + seat] &= ~card
    p[TURN] = (seat + 1) % p[SEATS]
    p[LEFT] -= 1
    notes = p[NOTES + seat]
    if taken:
        side = seat % p[SIDES]
        p[TABLE] = table ^ taken
        p[PILE + side] |= taken | card
        p[LAST] = side + 1
        if taken != table or not sweepers & value:
            notes |= takers * SPURNED | sweepers * MISSED
        elif p[LEFT] or rules & LAST_PLAY_SWEEP:
            p[SWEEPS + side] += 1
    else:
        p[TABLE] = table | card
        notes |= value * LAID | takers * PASSED | sweepers * MISSED
    if table & ~taken & SETTEBELLO and not rules & (FIFTEEN | CIRULLA):
        notes |= SETTEBELLO * MISSED
    p[NOTES + seat] = notes & ~(value * (PASSED | MISSED | SPURNED))
    if not p[LEFT] and p[LAST]:
        p[PILE + p[LAST] - 1] |= p[TABLE]
        p[TABLE] = 0
    elif p[LEFT] == 5 and rules & CIRULLA:
        knock(p)  # the last one between two seats, when nothing is hidden and the solver deals nothing


@memoised
def primiera(pile: int) -> tuple[int, int, int]:
    """A pile's primiera total, the cards that make it, and the cards that would raise it."""
    lacking, total, best, better = 15, 0, 0, 0
    for place in range(10):
        shift = _PRIME_ORDER[place]
        found = pile >> shift & lacking
        if found:
            lacking ^= found
            total += _PRIMES[place] * found.bit_count()
            best |= found << shift
            if not lacking:
                break
        better |= lacking << shift
    return total, best, better


def _competing(pile: int, rules: int) -> int:
    if rules & MOST_SEVENS:
        return (pile & SEVENS).bit_count()
    total, best, _ = primiera(pile)
    return total if rules & ANY_SUITS or best.bit_count() == 4 else 0


@memoised
def _ahead_in(mine: int, theirs: int, rules: int) -> int:
    """One bit each for cards, coins, settebello and primiera, where one pile beats another."""
    return (
        (mine.bit_count() > theirs.bit_count())
        | ((mine & COINS).bit_count() > (theirs & COINS).bit_count()) << 1
        | (mine & SETTEBELLO > 0) << 2
        | (_competing(mine, rules) > _competing(theirs, rules)) << 3
    )


def prizes(p: Position, side: int) -> int:
    """One bit for each of the four usual prizes that a side would win as the piles stand."""
    won = 15
    for other in range(p[SIDES]):
        if other != side:
            won &= _ahead_in(p[PILE + side], p[PILE + other], p[RULES])
    return won


def bonuses(pile: int, rules: int) -> int:
    """The points for the re bello and the napola, or for the piccola and the grande."""
    run = 0
    while rules & (NAPOLA | CIRULLA) and pile >> 4 * run & 1:
        run += 1
    if rules & CIRULLA:
        return (min(run, 6) if run >= 3 else 0) + (5 if pile & GRANDE == GRANDE else 0)
    return (run if run >= 3 else 0) + (1 if rules & RE_BELLO and pile & KING_OF_COINS else 0)


def points(p: Position, side: int) -> int:
    """Knocks aside."""
    return prizes(p, side).bit_count() + bonuses(p[PILE + side], p[RULES]) + p[SWEEPS + side]


def lead(p: Position, side: int) -> int:
    sign, best = -1 if p[RULES] & LOSING else 1, -99
    for other in range(p[SIDES]):
        if other != side:
            best = max(best, sign * points(p, other))
    return sign * points(p, side) - best
