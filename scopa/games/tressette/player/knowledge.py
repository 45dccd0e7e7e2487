"""What a Tressette seat knows, and the deals that fit the voids, signals and declarations."""

from scopa.core.cards import DECK
from scopa.games.tressette.player import fast
from scopa.games.tressette.rules import Signal, Signalled, TressetteView
from scopa.games.tricks.by_suit import number, suit
from scopa.games.tricks.fast import UNPLAYED
from scopa.games.tricks.knowledge import with_trick
from scopa.games.tricks.trick import Play
from scopa.search.position import ALL, CARD, CARD_BITS, Position, blank, mask
from scopa.search.slots import HAND, LEFT, TURN
from scopa.search.with_net.knowledge import UNKNOWN, Knowledge, Trail

_SIGNALS = {None: 0, Signal.BUSSO: fast.BUSSO, Signal.STRISCIO: fast.STRISCIO, Signal.VOLO: fast.VOLO}


def unpacked(move: int) -> Play:
    card, signal = sorted(DECK, key=number)[move & CARD], list(_SIGNALS)[move >> CARD_BITS]
    return Signalled(card, signal) if signal else Play(card)


def know(view: TressetteView) -> Knowledge:
    rules = view.rules
    p, trail = blank(rules.seats, 2, view.dealer, fast.flags(rules), [UNKNOWN] * view.stock), []
    p[LEFT], p[UNPLAYED] = len(DECK), ALL
    p[HAND : HAND + rules.seats] = (mask(view.known_in(seat), number) for seat in range(rules.seats))
    p[fast.KNOWN] = known = mask(sum(view.revealed, ()), number)
    for turn in view.turns:
        move = _SIGNALS[turn.signal] << CARD_BITS | number(turn.card)
        p[fast.STRANGERS] = 0 if turn.signal else 15
        trail.append((p.copy(), move))
        fast.play(p, move)
    p[fast.KNOWN], p[fast.STRANGERS] = known, 0
    knowledge = with_trick(p, view, trail, number)
    promises, played = _promises(p, trail), [0] * rules.seats
    for before, move in trail:
        # With two seats only the first card played is sure to have been dealt.
        if rules.seats == 4 or not played[before[TURN]]:
            played[before[TURN]] |= 1 << (move & CARD)

    def hides_a_declaration(world: Position, seat: int) -> bool:
        hidden = world[HAND + seat] ^ p[HAND + seat]
        return bool(fast.declarable(played[seat] | hidden | p[HAND + seat] * (rules.seats == 4)) & hidden)

    def fits(world: Position) -> bool:
        begun = (seat for seat in range(rules.seats) if played[seat] and rules.declarations)
        kept = all(suit(world[HAND + seat], which) for seat, which in promises)
        return kept and not any(hides_a_declaration(world, seat) for seat in begun)

    return knowledge._replace(fits=fits)


def is_possible(view: TressetteView) -> bool:
    """Whether any deal fits the voids and the signals."""
    knowledge = know(view)
    for seat, which in _promises(knowledge.position, knowledge.trail):
        free = (card for card in knowledge.unseen if not knowledge.barred[seat] >> card & 1)
        cards = [card for card in free if card // 10 == which]
        if not cards:
            return False
        knowledge.position[HAND + seat] |= 1 << cards[0]
        knowledge.unseen.remove(cards[0])
    return knowledge.dealer().possible


def _promises(p: Position, trail: Trail) -> list[tuple[int, int]]:
    """Each other seat and suit in which `striscio` has promised a card that is still unseen."""
    latest = {(before[TURN], (move & CARD) // 10): move >> CARD_BITS for before, move in trail}
    said = (key for key, signal in latest.items() if signal == fast.STRISCIO and key[0] != p[TURN])
    return [(seat, which) for seat, which in said if not suit(p[HAND + seat], which)]
