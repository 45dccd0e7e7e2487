"""Chiamata's rules on the search's position. Tests play it in lockstep with the referee.

A card is `10 * suit + rank`, from the two (0) up to the ace (9). Once the suit is named, the suits are turned
so that trumps are suit 0. Until then a move is a pass, or a bid with a suit in mind.
"""

from scopa.games.chiamata.player import bidding
from scopa.games.chiamata.player.bidding import HIGHEST_BID, NONE, PASS, TWO, WORTH, move_of
from scopa.games.chiamata.player.tells import TELLS
from scopa.games.chiamata.rules import ChiamataRules
from scopa.games.tricks.by_suit import SUIT
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED
from scopa.search.position import ALL, Position, deal, ids
from scopa.search.slots import DEALER, EXTRA, HAND, LEFT, NOTES, PILE, RULES, STOCK, TURN

LAID = EXTRA + 2  # how many cards are in the trick
STAKE = EXTRA + 4  # the points in it
CALLED = EXTRA + 5
CALLER = EXTRA + 6  # during the auction, whoever's bid stands
PARTNER = EXTRA + 7  # once the called card is played
BID = EXTRA + 8
SAID = EXTRA + 9  # the auction's last move
PASSED = EXTRA + 10  # a bit for each seat
DUCKED = EXTRA + 11  # a bit for each seat that has left a rich trick untrumped
TRUMPS = EXTRA + 12  # by seat, as are the rest: how many it has played
SPOKE = EXTRA + 17  # its last bid
POINTS = PILE
SUSPICION = NOTES  # in proportion to the chance, as an onlooker sees it, of holding the called card

RICH = 10


def flags(rules: ChiamataRules) -> int:
    """In self-play a wild bid is always on offer, so that the net learns what comes of one."""
    return 1


def begin(p: Position) -> None:
    deal(p, p[TURN], p[STOCK] // 5)
    p[LEFT], p[UNPLAYED], p[SAID] = 40, ALL, PASS
    p[CALLED] = p[CALLER] = p[PARTNER] = p[BID] = NONE
    for seat in range(5):
        p[SUSPICION + seat], p[SPOKE + seat] = 1 << 20, NONE


def refill(p: Position) -> None:
    """There is no stock."""


def moves(p: Position) -> list[int]:
    """In the auction: a pass, and in each likely suit the mildest bid and a jump."""
    hand = p[HAND + p[TURN]]
    if p[CALLED] != NONE:
        return ids(hand)
    if naming(p):
        return [move_of(p[BID], suit) for suit in range(4)]
    found = [PASS]
    for suit in range(4):
        mildest = bidding.mildest(hand, p[BID], suit)
        for bid in (mildest, TWO if p[BID] < TWO else mildest + 2):
            if not bidding.is_reasonable(hand, move_of(bid, suit)):
                break
            if found[-1] != move_of(bid, suit):
                found.append(move_of(bid, suit))
    wild = p[BID] + 1 + hand % 5 * (hand % 7)
    if p[RULES] and wild <= (TWO if p[BID] < TWO else HIGHEST_BID):
        found.append(move_of(wild, hand % 11 & 3))
    return found


def rivals(p: Position) -> int:
    """How many other seats are still in the auction."""
    return 4 - p[PASSED].bit_count()


def naming(p: Position) -> bool:
    return p[BID] != NONE and not rivals(p)


def _speak(p: Position, move: int) -> None:
    seat, bid, p[SAID] = p[TURN], move >> 2, move
    if naming(p):
        for each in range(5):
            p[HAND + each] = bidding.turned(p[HAND + each], move & 3)
        p[CALLED], p[TURN], p[SUSPICION + seat] = bidding.rank_of(bid), (p[DEALER] + 1) % 5, 0
        p[SAID] = move_of(bid, 0)
        return
    if bid == NONE:
        p[PASSED] |= 1 << seat
    else:
        p[BID], p[CALLER], p[SPOKE + seat] = bid, seat, bid
    for _ in range(5):
        p[TURN] = (p[TURN] + 1) % 5
        if not p[PASSED] >> p[TURN] & 1:
            return
    p[LEFT] = 0  # everyone has passed


def beating(card: int) -> int:
    """The cards that would take over from this one."""
    return (1 << card - card % 10 + 10) - (2 << card) | (SUIT if card > 9 else 0)


def takes(p: Position, card: int) -> bool:
    return not p[LAID] or beating(p[BEST]) >> card & 1 == 1


def tell(p: Position, card: int) -> tuple[int, int]:
    """The row and column of `TELLS` for a card that a seat other than the caller is about to play."""
    wait, later = (p[CALLER] - p[TURN]) % 5, 4 - p[LAID]
    if not p[LAID]:
        scene = 0 if wait < 3 else 1
    elif wait <= later:
        scene = 2 if wait < later else 3
    elif p[TAKER] == p[CALLER]:
        scene = 4 if later and p[BEST] > 9 else 5
    else:
        scene = 6 if later and p[BEST] > 9 else 7
    rank, ahead = card % 10, takes(p, card)
    if card < 10:
        kind = 6 if rank > 7 else 5 if ahead else 4
    else:
        kind = 0 if rank < 5 else 1 if rank < 8 else 3 if ahead else 2
    return 2 * scene + (p[STAKE] >= RICH), kind


def play(p: Position, move: int) -> None:
    if p[CALLED] == NONE:
        _speak(p, move)
    else:
        _lay(p, move)


def _lay(p: Position, card: int) -> None:
    seat = p[TURN]
    p[LEFT] -= 1
    if card == p[CALLED]:
        p[PARTNER] = seat
    elif p[PARTNER] == NONE and seat != p[CALLER]:
        scene, kind = tell(p, card)
        p[SUSPICION + seat] = p[SUSPICION + seat] * TELLS[scene][kind] // 16 + 1
    if takes(p, card):
        p[BEST], p[TAKER] = card, seat
    elif p[STAKE] >= RICH and p[BEST] > 9 and not WORTH[card % 10]:
        p[DUCKED] |= 1 << seat
    p[HAND + seat] &= ~(1 << card)
    p[UNPLAYED] ^= 1 << card
    p[TRUMPS + seat] += card < 10
    p[STAKE] += WORTH[card % 10]
    p[LAID] += 1
    p[TURN] = (seat + 1) % 5
    if p[LAID] == 5:
        p[POINTS + p[TAKER]] += p[STAKE]
        p[TURN], p[LAID], p[STAKE] = p[TAKER], 0, 0


def calling(p: Position, seat: int) -> bool:
    """Whether a seat is on the caller's side, which it always knows of itself."""
    return seat == p[CALLER] or seat == p[PARTNER] or p[HAND + seat] >> p[CALLED] & 1 == 1


def share(p: Position, seat: int) -> int:
    """How many times the stake a seat wins or loses."""
    if seat != p[CALLER]:
        return 1
    return 4 if seat == p[PARTNER] or p[HAND + seat] >> p[CALLED] & 1 else 2


def partner_chance(p: Position, seat: int, other: int) -> float:
    """The chance, as `seat` sees it, that `other` was dealt the called card."""
    if p[PARTNER] != NONE:
        return 1.0 if other == p[PARTNER] else 0.0
    if p[HAND + seat] >> p[CALLED] & 1:
        return 1.0 if other == seat else 0.0
    everyone = p[SUSPICION] + p[SUSPICION + 1] + p[SUSPICION + 2] + p[SUSPICION + 3] + p[SUSPICION + 4]
    return 0.0 if other == seat else p[SUSPICION + other] / (everyone - p[SUSPICION + seat])


def ally_chance(p: Position, seat: int, other: int) -> float:
    chance = 1.0 if other == p[CALLER] else partner_chance(p, seat, other)
    return chance if calling(p, seat) else 1.0 - chance
