"""How the beginner and the casual player size up a Tressette move, in rough thirds of a point."""

from random import Random

from scopa.games.tressette.player import fast
from scopa.games.tressette.player.fast import LED, VOID, note
from scopa.games.tricks.by_suit import ACE, SUIT, THIRDS, suit, takes_over, worth
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED, is_ours, waiting
from scopa.search.position import CARD, Position, ids
from scopa.search.slots import HAND, LEFT, SEATS, STOCK, TABLE, TURN

_KEEPING = (0.0, 0.02, 0.04, 0.06, 0.2, 0.3, 0.4, 0.9, 1.6, 2.0)
"""The use of a card of each rank in later tricks."""


def impulse(p: Position, move: int, random: Random) -> float:
    """Likes to take a trick and to keep its aces, but counts no cards and forgets who plays next."""
    card, appeal = move & CARD, 2 * random.random()
    own = THIRDS[card % 10]
    if not p[TABLE]:
        return appeal + 0.1 * (card % 10) - 0.3 * own
    if takes_over(p, card):
        return appeal + 1 + worth(p[TABLE])
    return appeal + (0.3 if is_ours(p) else -0.7) * own


def appeal(p: Position, move: int) -> float:
    """The trick's thirds, by the chance that our side takes it, less the use of the card if it were kept."""
    seat, card, after = p[TURN], move & CARD, p.copy()
    fast.play(after, move)
    which, rank = divmod(card, 10)
    mine, out = suit(p[HAND + seat], which), suit(p[UNPLAYED] & ~p[HAND + seat], which)
    stake = worth(p[TABLE] | 1 << card) + (2 if p[LEFT] <= 2 * p[SEATS] else 0.7)
    appeal = (2 * _chance(p, after) - 1) * stake - _KEEPING[rank]
    if mine & ACE and out > ACE and rank < 7 and mine.bit_count() <= 1 + (out >> 8).bit_count():
        appeal -= 1  # the ace would be left without its guard
    appeal += 2.5 * courtesy(p, card)
    if p[TABLE]:
        return appeal - (0.5 if which != p[BEST] // 10 and not out >> rank else 0)
    return appeal + 0.4 * mine.bit_count()


def courtesy(p: Position, card: int) -> int:
    """What a partner thinks of a card: 1 for returning its suit, -1 for a two thrown under their three."""
    seat, which = p[TURN], card // 10
    if p[SEATS] == 2 or p[HAND + seat].bit_count() <= fast.ENDING:
        return 0
    if p[TABLE]:
        lost = not is_ours(p) and which == p[BEST] // 10 and card < p[BEST]
        return -1 if lost and 1 << card % 10 > ACE else 0
    return note(p, seat + 2, which) & (LED | VOID) == LED and not note(p, seat, which) & LED


def _chance(p: Position, after: Position) -> float:
    """That the mover's side takes the trick, if whoever is still to play puts up their best card."""
    seat, which = p[TURN], after[BEST] // 10
    others = [other for other in range(p[SEATS]) if other != seat]
    ours = float(not (after[TAKER] ^ seat) & 1)
    for card in ids(after[UNPLAYED] & ~p[HAND + seat] & SUIT << 10 * which & -(2 << after[BEST])):
        known = [other for other in others if p[HAND + other] >> card & 1]
        holders = known or [other for other in others if not note(p, other, which) & VOID]
        for other in holders:
            if other in waiting(p):
                ours += ((other == seat ^ 2) - ours) / (len(holders) + (p[STOCK] > 0 and not known))
    return ours
