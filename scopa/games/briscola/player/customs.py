"""The Briscola moves that nobody at the table would scold."""

from scopa.games.briscola.player import fast
from scopa.games.briscola.player.fast import POINTS, TRUMP, beats, takes_over, worth
from scopa.games.tricks.fast import BEST, UNPLAYED, is_ours, waiting
from scopa.search.levels import narrowed
from scopa.search.position import Position, ids
from scopa.search.slots import HAND, PILE, SEATS, SIDES, STOCK, TABLE, TURN

MAJORITY = 61
LOAD = 10
"""The least that an ace or a three is worth."""
_EARLY = 12
"""With more in the stock than this, it is too soon to fear for the three of trumps."""


def sound(p: Position) -> list[int]:
    return narrowed(
        fast.moves(p),
        lambda card: _makes_61(p, card) and _secures(p, card),
        lambda card: _pulls_clear(p, card) and _secures(p, card),
        lambda card: not _squanders(p, card) and not _gives_away(p, card),
    )


def wastes_points(p: Position, card: int) -> bool:
    """Before a partner's eyes: a figure on a trick that is lost, with a worthless plain card at hand."""
    lost = p[SEATS] > p[SIDES] and not waiting(p) and not is_ours(p) and not takes_over(p, card)
    blanks = (each for each in fast.moves(p) if not POINTS[each >> 2] and not takes_over(p, each))
    return lost and POINTS[card >> 2] > 0 and any(each & 3 != p[TRUMP] & 3 for each in blanks)


def _secures(p: Position, card: int) -> bool:
    """Whether the trick is then the mover's side's, whatever the others hold."""
    ahead = takes_over(p, card)
    if not ahead and not is_ours(p):
        return False
    rivals = [seat for seat in waiting(p) if seat % p[SIDES] != p[TURN] % p[SIDES]]
    elsewhere = sum(p[HAND + seat] for seat in range(p[SEATS]) if seat not in rivals)
    threats = p[UNPLAYED] & ~elsewhere & ~(1 << p[TRUMP] if p[STOCK] else 0) if rivals else 0
    return not any(beats(threat, card if ahead else p[BEST], p[TRUMP]) for threat in ids(threats))


def _makes_61(p: Position, card: int) -> bool:
    points = fast.points(p, p[TURN] % p[SIDES])
    return points < MAJORITY <= points + worth(p[TABLE] | 1 << card)


def _pulls_clear(p: Position, card: int) -> bool:
    """Whether this trick would put the round out of reach. Among three, fewer than 61 may do."""
    lead, to_come = fast.lead(p, p[TURN] % p[SIDES]), 120 - worth(sum(p[PILE : PILE + p[SIDES]]))
    return lead <= to_come < lead + 2 * worth(p[TABLE] | 1 << card)


def _squanders(p: Position, card: int) -> bool:
    """The ace or three of trumps where a worthless trump would do. Kept, it still makes its own points."""
    trump = p[TRUMP] & 3
    if card & 3 != trump or POINTS[card >> 2] < LOAD or not p[TABLE] or not p[STOCK]:
        return False
    ace_is_out = (p[UNPLAYED] & ~p[HAND + p[TURN]]) >> trump & 1
    if card != trump and ace_is_out and p[STOCK] <= _EARLY:
        return False
    # On a poor trick nobody is likely to trump higher, and little is lost if they do.
    poor = p[STOCK] > _EARLY and worth(p[TABLE]) < LOAD
    small = (each for each in fast.moves(p) if each & 3 == trump and not POINTS[each >> 2])
    return any(_secures(p, each) or (poor and takes_over(p, each)) for each in small)


def _is_thrown(p: Position, card: int) -> bool:
    return POINTS[card >> 2] >= LOAD and card & 3 != p[TRUMP] & 3 and not takes_over(p, card)


def _gives_away(p: Position, card: int) -> bool:
    """A plain ace or three on a trick that an opponent is winning, with something cheaper at hand."""
    if not _is_thrown(p, card) or is_ours(p):
        return False
    cheap = [each for each in fast.moves(p) if each & 3 != p[TRUMP] & 3 and POINTS[each >> 2] < LOAD]
    if p[STOCK]:
        return bool(cheap) or (p[SEATS] > 3 and p[TABLE].bit_count() == 1)
    # At the end it may be lost anyway, which the search can count, and a partner's hand is in sight.
    partners = [seat for seat in waiting(p) if seat % p[SIDES] == p[TURN] % p[SIDES]]
    rescued = any(takes_over(p, each) for seat in partners for each in ids(p[HAND + seat]))
    return bool(partners and cheap) and not rescued
