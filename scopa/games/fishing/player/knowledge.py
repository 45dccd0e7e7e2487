"""A view as the search wants it: the position, and what this packet's moves and silences gave away."""

from scopa.games.fishing.player import fast
from scopa.games.fishing.player.matta import WILD, knock_value
from scopa.games.fishing.rules.knocks import MATTA, KnockView
from scopa.games.fishing.rules.options import PACKET
from scopa.games.fishing.rules.round import FishingView
from scopa.search.position import Position, blank, mask
from scopa.search.slots import HAND, LEFT, SHOWN, STOCK, TABLE
from scopa.search.with_net.knowledge import UNKNOWN, Knowledge
from scopa.search.with_net.sight import in_sight, replayed


def know(view: FishingView) -> Knowledge:
    rules, flags = view.rules, fast.flags(view.rules)
    p = blank(rules.seats, rules.sides, view.dealer, flags, [UNKNOWN] * view.stock)
    p[fast.LAST] = 0 if view.last_capturer is None else view.last_capturer + 1
    p[fast.SWEEPS : fast.SWEEPS + rules.sides] = view.sweeps

    deck = _deck_so_far(view) if isinstance(view, KnockView) else [UNKNOWN] * 40
    past = blank(rules.seats, rules.sides, view.dealer, flags, deck[::-1])
    fast.begin(past)
    past[TABLE], past[LEFT] = mask(view.opening), 40 - rules.opening_size
    fast.sweep_opening(past)
    knowledge = replayed(in_sight(p, view, []), fast, past, view)
    knowledge.trail[:] = (step for step in knowledge.trail if step[0][STOCK] == view.stock)
    return _with_knocks(knowledge, view) if isinstance(view, KnockView) else knowledge


def _deck_so_far(view: KnockView) -> list[int]:
    """Each packet in its place, as far as it is known, so that a replay meets the same knocks."""
    seats, deck = view.rules.seats, list[int]()
    for start in range(0, len(view.history) + 1, PACKET * seats):
        moves = view.history[start : start + PACKET * seats]
        for place in range(seats):
            held = view.known_in(view.rules.after(view.dealer, place + 1))
            cards = [*(move.card for move in moves[place::seats] if move.card), *held]
            deck += ([card.id for card in cards] + [UNKNOWN] * PACKET)[:PACKET]
        deck += [UNKNOWN] * (0 if start else view.rules.opening_size)
    return (deck + [UNKNOWN] * 40)[:40]


def _with_knocks(knowledge: Knowledge, view: KnockView) -> Knowledge:
    p = knowledge.position
    p[SHOWN] = sum(p[HAND + seat] for seat in set(view.knocked))
    p[WILD] = 0 if view.matta == MATTA.value else view.matta
    silent = [
        (seat, mask(played))
        for seat in range(view.rules.seats)
        if (played := view.played_from_hand(seat)) and view.hand_sizes[seat] and not view.known_in(seat)
    ]

    def fits(world: Position) -> bool:
        return not any(knock_value(world[HAND + seat] | played) for seat, played in silent)

    return knowledge._replace(fits=fits)
