"""How the beginner and the casual player size up a Briscola move, in rough card points."""

from random import Random

from scopa.games.briscola.player import fast
from scopa.games.briscola.player.customs import MAJORITY
from scopa.games.briscola.player.fast import POINTS, RANKS, TRUMP, beats, worth
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED, is_ours, waiting
from scopa.search.position import Position, held, ids
from scopa.search.slots import HAND, SEATS, SIDES, STOCK, TABLE, TURN


def impulse(p: Position, move: int, random: Random) -> float:
    """Likes to take a trick and to keep its points, but spends trumps freely and forgets who plays next."""
    points, appeal = POINTS[move >> 2], 4 * random.random()
    if not p[TABLE]:
        return appeal - 0.5 * points
    if beats(move, p[BEST], p[TRUMP]):
        return appeal + 2 + worth(p[TABLE]) - 0.2 * RANKS[move >> 2]
    return appeal + (0.3 if is_ours(p) else -0.7) * points


def appeal(p: Position, move: int) -> float:
    """The trick's points, by the chance that our side takes it, less the use of the card if it were kept."""
    side, after = p[TURN] % p[SIDES], p.copy()
    fast.play(after, move)
    stake = worth(p[TABLE] | 1 << move)
    ours = _chance(p, after, stake)
    won: float = stake + (30 if fast.points(p, side) < MAJORITY <= fast.points(p, side) + stake else 0)
    theirs = fast.points(p, side) - fast.lead(p, side)
    lost = stake + (30 if theirs < MAJORITY <= theirs + stake else 0)
    if p[STOCK] == p[SEATS] == 2:
        won -= _keeping(p, p[TRUMP])  # the loser of this trick draws the turned card
    return ours * won - (1 - ours) * lost - _keeping(p, move)


def _keeping(p: Position, card: int) -> float:
    points, rank = POINTS[card >> 2], RANKS[card >> 2]
    if card & 3 == p[TRUMP] & 3:
        return 5 + 0.3 * rank + 1.3 * points
    return 0.1 * rank


def _chance(p: Position, after: Position, stake: int) -> float:
    """That the mover's side takes the trick. Those still to play beat it if they can and it pays."""
    seat, best, trump = p[TURN], after[BEST], p[TRUMP]
    ours = float(after[TAKER] % p[SIDES] == seat % p[SIDES])
    own = sum(p[HAND + each] for each in range(seat % p[SIDES], p[SEATS], p[SIDES]))
    unseen = ids(p[UNPLAYED] & ~own & ~(1 << trump if p[STOCK] else 0))
    keen = min(0.15 + stake / 10, 1.0)
    threat = 0.0
    for card in unseen:
        if beats(card, best, trump):
            threat += keen if card & 3 == trump & 3 else 1.0
    for other in waiting(p):
        friend, holds = other % p[SIDES] == seat % p[SIDES], 1.0
        for _ in range(held(p, other)):
            holds *= 1 - threat / max(len(unseen), 1)
        if friend and any(beats(card, best, trump) for card in ids(p[HAND + other])):
            holds = min(holds, 1 - keen)  # a partner is known to hold such a card
        ours = ours * holds + (max(ours, 0.8) * (1 - holds) if friend else 0.0)
    return ours
