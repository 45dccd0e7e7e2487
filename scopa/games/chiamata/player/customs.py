"""The chiamata cards that nobody at the table would scold."""

from scopa.games.chiamata.player import fast
from scopa.games.chiamata.player.bidding import BLANKS, LOADS, NONE, WORTH, need_of
from scopa.games.chiamata.player.fast import BID, CALLED, CALLER, LAID, PARTNER, POINTS, STAKE
from scopa.games.tricks.by_suit import SUIT
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED
from scopa.search.levels import narrowed
from scopa.search.position import Position, ids
from scopa.search.slots import HAND, TURN

_ENDING = 3
"""With so few cards in hand, maxims give way to counting."""
_LIKELY_LOST = 0.3
"""The chance of an ally's taking a trick under which no points go on it."""


def sound(p: Position) -> list[int]:
    return narrowed(
        ids(p[HAND + p[TURN]]),
        lambda card: _wins(p, card),
        lambda card: not _squanders(p, card),
    )


def _teams(p: Position) -> list[set[int]]:
    """Each set of seats that the mover's side could be. The caller may have called a card of its own."""
    seat, caller = p[TURN], p[CALLER]
    if p[PARTNER] != NONE:
        partners = [p[PARTNER]]
    elif p[HAND + seat] >> p[CALLED] & 1:
        partners = [seat]
    else:
        partners = [other for other in range(5) if other != seat]
    callers = ({caller, partner} for partner in partners)
    return [each if seat in each else set(range(5)) - each for each in callers]


def _secures(p: Position, card: int, team: set[int]) -> bool:
    """Whether the trick is then that team's, whatever the others hold."""
    seat, ahead = p[TURN], fast.takes(p, card)
    if not ahead and p[TAKER] not in team:
        return False
    threats = fast.beating(card if ahead else p[BEST]) & p[UNPLAYED] & ~p[HAND + seat]
    if fast.calling(p, seat):
        threats &= ~(1 << p[CALLED])
    return not threats or all((seat + steps) % 5 in team for steps in range(1, 5 - p[LAID]))


def _wins(p: Position, card: int) -> bool:
    """Whether this trick makes sure of the contract, or of beating it, whoever the partner is."""
    need = need_of(p[BID]) if fast.calling(p, p[TURN]) else 121 - need_of(p[BID])
    short = [team for team in _teams(p) if _points(p, team) < need]
    stake = p[STAKE] + WORTH[card % 10]
    return bool(short) and all(_points(p, team) + stake >= need and _secures(p, card, team) for team in short)


def _points(p: Position, team: set[int]) -> int:
    return sum(p[POINTS + seat] for seat in team)


def _early_and_last(p: Position) -> bool:
    return p[LAID] == 4 and p[HAND + p[TURN]].bit_count() > _ENDING


def _squanders(p: Position, card: int) -> bool:
    """Winning with the ace or three of trumps where a worthless trump would do."""
    if not (_early_and_last(p) and (LOADS & SUIT) >> card & 1 and fast.takes(p, card)):
        return False
    return bool(p[HAND + p[TURN]] & BLANKS & SUIT & fast.beating(p[BEST]))


def wastes_points(p: Position, card: int) -> bool:
    """Points on a trick that is lost, or is likely to be, with a worthless plain card at hand."""
    seat = p[TURN]
    if not WORTH[card % 10] or fast.takes(p, card) or not p[HAND + seat] & BLANKS & ~SUIT:
        return False
    hopes = [p[TAKER]]
    if fast.beating(p[BEST]) & p[UNPLAYED] & ~p[HAND + seat]:
        hopes += [(seat + steps) % 5 for steps in range(1, 5 - p[LAID])]
    return sum(fast.ally_chance(p, seat, other) for other in hopes) < _LIKELY_LOST
