"""Reads a view into a position."""

from scopa.core.contract import View
from scopa.search.position import BY_ID, CARD, Engine, Numbering, Position, mask, packed
from scopa.search.slots import HAND, LEFT, NOTES, PILE, SEATS, SIDES, TABLE, TURN
from scopa.search.with_net.knowledge import Knowledge, Trail


def in_sight(p: Position, view: View, trail: Trail, number: Numbering = BY_ID) -> Knowledge:
    """Writes into `p` what every game's view holds. A request may come without its history."""
    seats = range(view.rules.seats)
    p[TURN], p[LEFT], p[TABLE] = view.turn, sum(view.hand_sizes) + view.stock, mask(view.table, number)
    p[HAND : HAND + p[SEATS]] = (mask(view.known_in(seat), number) for seat in seats)
    p[PILE : PILE + p[SIDES]] = (mask(pile, number) for pile in view.captured)
    barred = tuple(mask(view.not_in(seat), number) for seat in seats)
    return Knowledge(p, sorted(map(number, view.unseen)), trail, barred)


def replayed(knowledge: Knowledge, engine: Engine, p: Position, view: View) -> Knowledge:
    """Adds the history's trail and notes, if it leads to the view from `p`, a deal of unknown cards."""
    trail, now = [], knowledge.position
    for move in map(packed, view.history):
        before = p.copy()
        before[HAND + p[TURN]] = 1 << (move & CARD)
        if move not in engine.moves(before):
            return knowledge
        trail.append((before, move))
        engine.play(p, move)
        engine.refill(p)
    if any(p[part] != now[part] for part in (slice(TURN, TABLE + 1), slice(PILE, PILE + 6))):
        return knowledge
    now[NOTES : NOTES + 6] = p[NOTES : NOTES + 6]
    return knowledge._replace(trail=trail)
