"""The Tressette cards that nobody at the table would scold."""

from scopa.games.tressette.player import fast
from scopa.games.tressette.rules import TressetteView
from scopa.games.tricks.by_suit import ACE, EACH_SUIT, LOW, SUIT, THIRDS, playable, suit, takes_over, worth
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED, waiting
from scopa.games.tricks.thirds import ROUND_POINTS
from scopa.search.levels import narrowed
from scopa.search.position import Position, ids
from scopa.search.slots import HAND, LEFT, PILE, SEATS, TABLE, TURN


def sound(view: TressetteView, p: Position) -> list[int]:
    agreed = fast.agreed(p)
    return narrowed(
        ids(playable(p)),
        lambda card: _wins(view, p, card),
        lambda card: bool(agreed >> card & 1),
        lambda card: not _bares_ace(p, card),
    )


def _secures(p: Position, card: int) -> bool:
    """Whether the trick is then the mover's side's, whatever the others hold."""
    ahead = takes_over(p, card)
    best = card if ahead else p[BEST]
    threats = p[UNPLAYED] & ~p[HAND + p[TURN]] & SUIT << best // 10 * 10 & -(2 << best)
    return (ahead or p[TAKER] == p[TURN] ^ 2) and not (waiting(p) and threats)


def _wins(view: TressetteView, p: Position, card: int) -> bool:
    """Whether this trick makes sure of the match. In the first, somebody may still declare."""
    ours, theirs = (view.score.totals[side] + view.declared[side] for side in (view.side, 1 - view.side))

    def enough(pile: int) -> bool:
        points = worth(pile) // 3
        return ours + points >= max(view.rules.target, theirs + ROUND_POINTS - points + 1)

    pile, begun = p[PILE + view.side], p[LEFT] <= 40 - p[SEATS]
    return begun and not enough(pile) and enough(pile | p[TABLE] | 1 << card) and _secures(p, card)


def wastes_points(p: Position, card: int) -> bool:
    """On a trick that is lost: an ace, or a figure of the suit led while a worthless card would do."""
    if not p[TABLE] or p[TAKER] == p[TURN] ^ 2 or takes_over(p, card):
        return False
    led = SUIT << p[BEST] // 10 * 10
    if (
        led >> card & 1
        and THIRDS[card % 10]
        and p[HAND + p[TURN]] & led & LOW * EACH_SUIT & (1 << p[BEST]) - 1
    ):
        return True
    return not waiting(p) and bool(ACE * EACH_SUIT >> card & 1)


def _bares_ace(p: Position, card: int) -> bool:
    """Under a partner's three, playing the ace's only guard, when the ace itself would be safe."""
    under_three = p[TABLE] and p[TAKER] == p[TURN] ^ 2 and p[BEST] % 10 == 9
    return bool(under_three) and suit(p[HAND + p[TURN]] ^ 1 << card, p[BEST] // 10) == ACE
