"""What the net is shown and what it predicts. Nothing here reads another seat's hand."""

from scopa.games.chiamata.player import fast
from scopa.games.chiamata.player.bidding import (
    ACES,
    BLANKS,
    FIGURES,
    LOADS,
    NONE,
    THREES,
    TWO,
    need_of,
    rank_of,
    turned,
    worth,
)
from scopa.games.chiamata.player.fast import (
    BID,
    CALLED,
    CALLER,
    DUCKED,
    LAID,
    PARTNER,
    PASSED,
    POINTS,
    SAID,
    SPOKE,
    STAKE,
    SUSPICION,
    TRUMPS,
)
from scopa.games.tricks.by_suit import EACH_SUIT, SUIT
from scopa.games.tricks.fast import BEST, TAKER, UNPLAYED
from scopa.search.planes import Planes, bar, gauge
from scopa.search.position import ALL, Position, memoised
from scopa.search.slots import DEALER, HAND, TURN

MARGIN_UNIT = 160.0
"""Card points in one unit of the net's last output, which keeps a decided round well played."""
AUCTION_STAKE = 2.0

# The bit at which each field of a plane starts.
_PLACE, _RIVALS, _KEEN, _COMPANY, _FITS, _TWOS, _LONGEST = 16, 21, 26, 30, 18, 21, 24
_LENGTH, _TOP_RUN, _RANK, _ALONE, _PROMISE = 10, 17, 22, 32, 33
_DUCKED, _BID_LOW, _BEST_TRUMP, _LAID, _POINTS_OVER = 4, 5, 54, 48, 53
_OUT_FOR_CALLER, _OUT_FOR_PARTNER, _OUT_FOR_DEFENDER, _CALLED_UNSEEN, _CALLED = 10, 20, 30, 40, 50
_CALLERS_TRUMPS, _NEED, _ROLE, _DOUBT, _RACE, _NO_POINTS = 45, 51, 36, 24, 30, 40
_THREES, _FIGURES, _BLANKS, _SECOND_SUIT, _THIRD_SUIT, _UNSEEN_IN_SUIT = 4, 8, 13, 11, 22, 6
_TRUMPS_HELD, _MASTERS, _ABOVE, _TRUMPS_OUT, _LOADS_OUT, _HAND_SIZE = 18, 24, 28, 32, 41, 47


def stake(p: Position, seat: int) -> float:
    """The match points in one unit of the outputs, just after a seat's move."""
    return AUCTION_STAKE if p[UNPLAYED] == ALL else float(fast.share(p, seat))


def planes(p: Position, seat: int) -> Planes:
    """The tricks and the auction have planes of their own."""
    return _auction(p, seat) if p[UNPLAYED] == ALL else _tricks(p, seat)


def _auction(p: Position, seat: int) -> Planes:
    bid = p[SAID] >> 2
    hand, company, keen = p[HAND + seat], 0, 0
    for steps in range(1, 5):
        other = (seat + steps) % 5
        out, spoke = p[PASSED] >> other & 1, p[SPOKE + other] != NONE
        company |= 1 << 4 * steps - 4 + 2 * out + spoke
        keen += spoke and not out
    company |= 1 << _PLACE + (seat - p[DEALER]) % 5 | 1 << _RIVALS + fast.rivals(p) | 1 << _KEEN + keen
    if bid == NONE:
        fits = (hand >> rank_of(p[BID]) & EACH_SUIT).bit_count()
        longest = max((hand & SUIT).bit_count(), (hand >> 10 & SUIT).bit_count())
        longest = max(longest, (hand >> 20 & SUIT).bit_count(), (hand >> 30).bit_count())
        holding = _kinds(hand) | bar(fits, 3) << _FITS | bar((hand & EACH_SUIT).bit_count(), 3) << _TWOS
        holding |= bar(longest, 6) << _LONGEST | company << _COMPANY
        return 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, holding, bar(p[BID] + 2, 32)
    hand, rank = turned(hand, p[SAID] & 3), rank_of(bid)
    trumps = hand & SUIT
    alone, side = trumps >> rank & 1, trumps | 1 << rank
    suit = (
        trumps | bar(trumps.bit_count(), 7) << _LENGTH | bar(10 - (SUIT ^ side).bit_length(), 5) << _TOP_RUN
    )
    suit |= 1 << _RANK + rank | alone << _ALONE | bar(bid - TWO, 30) << _PROMISE
    return 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, suit, _kinds(hand & ~SUIT) | company << _COMPANY, 0, 0


def _tricks(p: Position, seat: int) -> Planes:
    hand, caller, laid = p[HAND + seat], p[CALLER], p[LAID]
    unseen, calling = p[UNPLAYED] & ~hand, fast.calling(p, seat)
    ours = doubt = 0.0
    around = waiting = seen = taker = 0
    for steps in range(5):
        other = (seat + steps) % 5
        chance = fast.ally_chance(p, seat, other)
        ours += chance * p[POINTS + other]
        doubt += chance * (1 - chance) * p[POINTS + other]
        who = 0 if not steps else 1 + calling if other == caller else 3 + int(chance * 5 + 0.9)
        place = (other - p[TURN] + laid) % 5
        if place >= laid:
            waiting |= 1 << 9 * place + who
        elif other == p[TAKER]:
            taker = who
        if steps:
            around |= 1 << 9 * steps - 9 + who
            spent = min(p[TRUMPS + other], 2) if other != caller else 3
            seen |= (
                1 << spent | (p[DUCKED] >> other & 1) << _DUCKED | (p[SPOKE + other] > 2) << _BID_LOW
            ) << 6 * steps - 6
    theirs = p[POINTS] + p[POINTS + 1] + p[POINTS + 2] + p[POINTS + 3] + p[POINTS + 4] - ours
    need = need_of(p[BID]) if calling else 121 - need_of(p[BID])
    short, their_short = need - ours, 121 - need - theirs

    trick = stakes = 0
    if laid:
        best = p[BEST]
        over = unseen & fast.beating(best)
        grip = min(over.bit_count(), 3) if best < 10 else 5 if over & ~SUIT else 4
        trick = 1 << 6 * taker + grip | (1 << _BEST_TRUMP + best if best < 10 else 0)
        leaning = 0 if taker in (0, 2, 8) else 1 if taker > 5 else 2 if taker > 3 else 3
        stakes = bar((p[STAKE] + 4) // 3, 12) << 12 * leaning | 1 << _LAID + laid
        stakes |= bar((worth(over & ~SUIT) + 7) // 8, 3) << _POINTS_OVER

    role = 3 if not calling else 2 if seat != caller else 1 if fast.share(p, seat) == 2 else 0
    others = p[SUSPICION] + p[SUSPICION + 1] + p[SUSPICION + 2] + p[SUSPICION + 3] + p[SUSPICION + 4]
    suspected = 5 if p[PARTNER] != NONE else min(7 * p[SUSPICION + seat] // others, 4)
    called = unseen & 1 << p[CALLED]
    trumps = hand & SUIT | (unseen & SUIT) << (
        _OUT_FOR_CALLER if seat == caller else _OUT_FOR_PARTNER if calling else _OUT_FOR_DEFENDER
    )

    return (
        trumps | called << _CALLED_UNSEEN | 1 << _CALLED + p[CALLED],
        _plain_suits(hand, unseen),
        _holding(hand, unseen),
        trick,
        stakes,
        waiting | bar(p[TRUMPS + caller], 6) << _CALLERS_TRUMPS | bar((p[BID] - TWO + 2) // 3, 6) << _NEED,
        around | 1 << _ROLE + 6 * role + suspected,
        seen | bar(int(doubt / 2), 6) << _DOUBT | gauge(int((their_short - short) / 5), 15) << _RACE,
        _distance(short) | (ours < 0.5) << _NO_POINTS,
        _distance(their_short) | (theirs < 0.5) << _NO_POINTS,
        0,
        0,
        0,
        0,
    )


def banked(p: Position, seat: int) -> float:
    """The margin so far, which is added to the net's last output."""
    if p[UNPLAYED] == ALL:
        return 0.0
    ahead = 121.0 - 2 * need_of(p[BID])
    ahead = ahead if fast.calling(p, seat) else -ahead
    for other in range(5):
        ahead += (2 * fast.ally_chance(p, seat, other) - 1) * p[POINTS + other]
    return ahead / (2 * MARGIN_UNIT)


def outcome(p: Position, seat: int) -> tuple[float, float, float, float, float]:
    """For a seat's side: ±1 for the contract, ±1 more for all the points, and its margin."""
    if p[CALLED] == NONE:
        return 0.0, 0.0, 0.0, 0.0, 0.0
    taken = p[POINTS + p[CALLER]] + (p[POINTS + p[PARTNER]] if p[PARTNER] != p[CALLER] else 0)
    sign, margin = 1.0 if fast.calling(p, seat) else -1.0, taken - need_of(p[BID]) + 0.5
    won = sign if margin > 0 else -sign
    return won, won if taken % 120 == 0 else 0.0, 0.0, 0.0, sign * margin / MARGIN_UNIT


def _distance(points: float) -> int:
    """Exact near the goal, and coarser far from it."""
    whole = max(0, int(points + 0.5))
    return 1 << min(whole, 16 + whole // 3, 39)


def _kinds(cards: int) -> int:
    loads = bar((cards & ACES).bit_count(), 4) | bar((cards & THREES).bit_count(), 4) << _THREES
    return (
        loads
        | bar((cards & FIGURES).bit_count(), 5) << _FIGURES
        | bar((cards & BLANKS).bit_count(), 5) << _BLANKS
    )


@memoised
def _plain_suits(hand: int, unseen: int) -> int:
    """The aces, threes and figures, held and unseen, of each plain suit, whatever its name."""
    a, b, c = (
        _plain(hand >> 10, unseen >> 10),
        _plain(hand >> 20, unseen >> 20),
        _plain(hand >> 30, unseen >> 30),
    )
    most, least = max(a, b, c), min(a, b, c)
    return most | a + b + c - most - least << _SECOND_SUIT | least << _THIRD_SUIT


def _plain(hand: int, unseen: int) -> int:
    return (unseen >> 5 & 31) << _UNSEEN_IN_SUIT | (hand >> 5 & 31) << 1 | (hand & 31 != 0)


@memoised
def _holding(hand: int, unseen: int) -> int:
    trumps, out = hand & SUIT, unseen & SUIT
    masters, above = (trumps >> out.bit_length()).bit_count(), (out >> trumps.bit_length()).bit_count()
    return (
        _kinds(hand & ~SUIT)
        | bar(trumps.bit_count(), 6) << _TRUMPS_HELD
        | bar(masters, 4) << _MASTERS
        | (1 << _ABOVE + min(above, 3) if trumps else 0)
        | bar(out.bit_count(), 9) << _TRUMPS_OUT
        | bar((unseen & LOADS & ~SUIT).bit_count(), 6) << _LOADS_OUT
        | 1 << _HAND_SIZE + hand.bit_count()
    )
