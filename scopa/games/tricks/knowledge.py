"""What a seat knows in a game of tricks."""

from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED
from scopa.games.tricks.trick import TrickView
from scopa.search.position import Numbering, Position, mask
from scopa.search.slots import PILE, SIDES, TABLE
from scopa.search.with_net.knowledge import Knowledge, Trail
from scopa.search.with_net.sight import in_sight


def with_trick(p: Position, view: TrickView, trail: Trail, number: Numbering) -> Knowledge:
    knowledge = in_sight(p, view, trail, number)
    p[UNPLAYED] = mask(view.rules.deck(), number) ^ p[TABLE] ^ sum(p[PILE : PILE + p[SIDES]])
    if view.table:
        place = view.winning_place(view.table)
        p[BEST], p[TAKER] = number(view.table[place]), view.rules.after(view.leader, place)
    return knowledge
