"""Rules of thumb for bidding and playing, which need no net."""

from random import Random

from scopa.games.chiamata.player import bidding, fast
from scopa.games.chiamata.player.bidding import NONE, PASS, WORTH
from scopa.games.chiamata.player.fast import BID, CALLED, CALLER, LAID, STAKE
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED
from scopa.search.position import Position
from scopa.search.slots import HAND, TURN

_CAUTION = 4.0
"""The card points that a bid must have to spare."""
_WHIM = 24.0


def impulse(p: Position, move: int, random: Random) -> float:
    """Is too bold or too timid in the auction, and sees only roughly what a card does."""
    if p[CALLED] == NONE:
        return _WHIM * random.random() - 8 if move == PASS else appeal(p, move)
    return appeal(p, move) + _WHIM * random.random()


def appeal(p: Position, move: int) -> float:
    return _appeal_of_bid(p, move) if p[CALLED] == NONE else _appeal_of_card(p, move)


def _appeal_of_bid(p: Position, move: int) -> float:
    """Bid as little as possible in the best suit, while it promises points to spare."""
    if move == PASS:
        return _CAUTION
    hand = p[HAND + p[TURN]]
    spare, jump = bidding.spare(hand, move), (move >> 2) - bidding.mildest(hand, p[BID], move & 3)
    if fast.naming(p) or not jump:
        return spare
    # With plenty to spare, points are raised three at a time.
    raises = jump == 2 and p[BID] >= bidding.TWO and spare > _CAUTION + 4
    return spare + 3 if raises else min(spare, _CAUTION - 1)


def trick_chance(p: Position, card: int) -> float:
    """Roughly how likely the trick is to go to the mover's side after this card."""
    seat, ahead = p[TURN], fast.takes(p, card)
    ours = 1.0 if ahead else fast.ally_chance(p, seat, p[TAKER])
    threats = float((fast.beating(card if ahead else p[BEST]) & p[UNPLAYED] & ~p[HAND + seat]).bit_count())
    keen = min(0.45 + 0.04 * (p[STAKE] + WORTH[card % 10]), 1.0)
    for steps in range(1, 5 - p[LAID]):
        other = (seat + steps) % 5
        takes_over = keen * threats / (threats + (0.5 if other == p[CALLER] else 4.0))
        ours += takes_over * (fast.ally_chance(p, seat, other) - ours)
        threats *= 1 - 0.5 * takes_over
    return ours


def _appeal_of_card(p: Position, card: int) -> float:
    """Points go on our tricks and not on theirs, and a trump is spent only where it earns its keep."""
    own, later = WORTH[card % 10], p[HAND + p[TURN]].bit_count() - 1
    stake = p[STAKE] + own + 2 * (4 - p[LAID])
    keep = min(later, 3) * (2.0 + 0.2 * card) + own if card < 10 else 0.02 * (card % 10) - 0.15 * own
    return (2 * trick_chance(p, card) - 1) * stake - keep
