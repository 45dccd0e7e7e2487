"""How the beginner and the casual player size up a Scopa move, in rough points."""

from random import Random

from scopa.games.fishing.player import fast
from scopa.games.fishing.player.fast import COINS, KING_OF_COINS, LAID, LOSING, SETTEBELLO, SEVENS, SWEEPS
from scopa.games.fishing.player.matta import WILD, valued
from scopa.search.position import ALL, CARD, CARD_BITS, EACH_VALUE, Position, held, ids
from scopa.search.slots import HAND, LEFT, NOTES, PILE, RULES, SEATS, SHOWN, SIDES, TABLE, TURN

_CARD, _COIN, _SEVEN, _PRIME_POINT = 0.05, 0.12, 0.35, 0.016
_NAPOLA_BASE = 0x111
_FIGURES = 0xF << 28
_CAUTION = 0.8
"""What the next player may take counts a little less than what is taken now."""
_MOST_REPLIES = 60
_TAKING_ACE, _SWEEPING_ACE = 0.4, 1.2
"""What an ace that takes the whole table can be expected to bring later, if it is kept."""


def impulse(p: Position, move: int, random: Random) -> float:
    """Sees what a move takes, more or less, and never what it leaves."""
    return _sign(p) * _gain(p, move) + 0.3 * random.random()


def appeal(p: Position, move: int) -> float:
    """What a move takes, less what it offers the next player, plus what it offers a partner."""
    seat, after = p[TURN], p.copy()
    fast.play(after, move)
    value = _gain(p, move)
    if after[LEFT]:
        value += _for_partner(after, seat) - _CAUTION * _reply(after, seat)
    if p[RULES] & LOSING and not move >> CARD_BITS:
        # A dear card is best shed while it takes nothing.
        value -= 0.3 * _worth(p, seat % p[SIDES], 1 << move)
    is_ace = valued(1 << (move & CARD), p[WILD]) & fast.ACES
    if is_ace and p[RULES] & (fast.ACE_TAKES_ALL | LOSING) == fast.ACE_TAKES_ALL:
        value -= _SWEEPING_ACE if p[RULES] & fast.ACE_SWEEPS else _TAKING_ACE
    return _sign(p) * value


def _sign(p: Position) -> int:
    return -1 if p[RULES] & LOSING else 1


def _gain(p: Position, move: int) -> float:
    side, after = p[TURN] % p[SIDES], p.copy()
    fast.play(after, move)
    return _worth(p, side, after[PILE + side] ^ p[PILE + side]) + after[SWEEPS + side] - p[SWEEPS + side]


def _worth(p: Position, side: int, cards: int) -> float:
    """What these cards would add to a side's prizes. A race that is already decided adds nothing."""
    piles, rules = p[PILE : PILE + p[SIDES]], p[RULES]
    pile, worth = piles[side], float(bool(cards & SETTEBELLO))
    if max(each.bit_count() for each in piles) <= 20:
        worth += _CARD * cards.bit_count()
    if max((each & COINS).bit_count() for each in piles) <= 5:
        worth += _COIN * (cards & COINS).bit_count()
    if not rules & fast.MOST_SEVENS:
        # Any suit can be expected to get a figure sooner or later.
        before, after = fast.primiera(pile | _FIGURES)[0], fast.primiera(pile | cards | _FIGURES)[0]
        worth += _PRIME_POINT * (after - before)
        worth += 0.1 * (cards & SEVENS).bit_count()  # a seven is also one that the others lack
    elif max((each & SEVENS).bit_count() for each in piles) <= 2:
        worth += _SEVEN * (cards & SEVENS).bit_count()
    if rules & fast.RE_BELLO and cards & KING_OF_COINS:
        worth += 1
    if rules & fast.NAPOLA:
        worth += fast.bonuses(pile | cards, fast.NAPOLA) - fast.bonuses(pile, fast.NAPOLA)
        if sum(bool(each & _NAPOLA_BASE) for each in piles) <= 1:
            worth += 0.5 * (cards & _NAPOLA_BASE).bit_count()
    if rules & fast.CIRULLA:
        worth += fast.bonuses(pile | cards, rules) - fast.bonuses(pile, rules)
        for run in (_NAPOLA_BASE, fast.GRANDE):
            if sum(bool(each & run) for each in piles) <= 1:
                worth += (cards & run).bit_count()
    return worth


def _reply(after: Position, seat: int) -> float:
    """What the next player can be expected to take, with a few of the unseen cards, or those on show."""
    unseen = ALL ^ after[HAND + seat] ^ after[TABLE] ^ sum(after[PILE : PILE + after[SIDES]])
    p = after.copy()
    p[HAND + p[TURN]] = p[HAND + p[TURN]] & p[SHOWN] or unseen & ~p[SHOWN]
    gains = dict.fromkeys(ids(p[HAND + p[TURN]]), 0.0)
    for move in [move for move in fast.moves(p) if move >> CARD_BITS][:_MOST_REPLIES]:
        gains[move & CARD] = max(gains[move & CARD], _gain(p, move))
    holds, expected, none_so_far = held(p, p[TURN]) or 3, 0.0, 1.0
    # A player who wants to lose takes the least that it can.
    for place, gain in enumerate(sorted(gains.values(), reverse=not p[RULES] & LOSING)):
        chance = min(holds / (len(gains) - place), 1.0)
        expected += none_so_far * chance * gain
        none_so_far *= 1 - chance
    return expected


def _for_partner(after: Position, seat: int) -> float:
    """A partner who laid a value down probably has another, so leave it something to take."""
    partner = (seat + after[SIDES]) % after[SEATS]
    if partner == seat or after[RULES] & LOSING or not held(after, partner):
        return 0.0
    takers = fast.offers(after[TABLE], after[RULES])[0]
    return 0.04 * (after[NOTES + partner] // LAID & EACH_VALUE & takers).bit_count()
