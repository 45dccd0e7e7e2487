"""How the beginner and the casual player size up a card at Ciapanò, in rough thirds of a point."""

from random import Random

from scopa.games.ciapano.player.fast import VOID, note
from scopa.games.tricks.by_suit import THIRDS, suit, takes_over, worth
from scopa.games.tricks.fast import UNPLAYED
from scopa.search.position import Position
from scopa.search.slots import HAND, LEFT, SEATS, TABLE, TURN


def impulse(p: Position, card: int, random: Random) -> float:
    """Ducks when it can and likes to give points away, but counts no cards and plans nothing."""
    return 2 * random.random() + (-1 - 0.2 * (card % 10) if takes_over(p, card) else 0.3 * THIRDS[card % 10])


def appeal(p: Position, card: int) -> float:
    """The danger that the card would be later, less the trick's thirds by the chance of taking it."""
    seat, which, rank = p[TURN], card // 10, card % 10
    mine, out = suit(p[HAND + seat], which), suit(p[UNPLAYED] & ~p[HAND + seat], which)
    above, below = (out >> rank).bit_count(), (out & (1 << rank) - 1).bit_count()
    guards = (mine & (1 << rank) - 1).bit_count()
    relief = (2.5 + 0.5 * THIRDS[rank]) * below / (below + above + guards + 0.5) + 0.6 / mine.bit_count()
    if not takes_over(p, card):
        return relief + 0.4 * THIRDS[rank]
    later, following = p[SEATS] - 1 - p[TABLE].bit_count(), 0
    for step in range(1, later + 1):
        following += not note(p, seat + step, which) & VOID
    chance = 1.0
    for _ in range(following if above else 0):
        chance *= 1 - (above / (above + below)) ** max(1.0, out.bit_count() / (p[SEATS] - 1))
    stake = worth(p[TABLE] | 1 << card) + 0.9 * later + (later - following)
    return relief - chance * (stake + (4 if p[LEFT] <= 3 * p[SEATS] else 0.5))
