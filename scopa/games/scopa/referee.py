"""A round of Scopa, from the deal to the last card."""

from dataclasses import dataclass, replace

from scopa.core.cards import KING, Cards, without
from scopa.core.events import Dealt, Event, Leftovers, Took
from scopa.core.moves import Move
from scopa.core.position import State, deal_packets, with_item
from scopa.games.scopa import scoring
from scopa.games.scopa.moves import ace_takes_all, check
from scopa.games.scopa.options import PACKET, ScopaRules
from scopa.games.scopa.view import ScopaView


@dataclass(frozen=True, kw_only=True)
class ScopaState(State[ScopaRules]):
    opening: Cards
    sweeps: tuple[int, ...]
    last_capturer: int | None = None


def misdeal(rules: ScopaRules, deck: Cards) -> bool:
    opening = deck[rules.seats * rules.hand :][: rules.opening_size]
    return rules.kings_redeal and sum(card.value == KING for card in opening) >= 3


def deal(rules: ScopaRules, dealer: int, deck: Cards, totals: tuple[int, ...]) -> ScopaState:
    hands, rest = deal_packets(rules, dealer, deck, rules.hand)
    opening, stock = rest[: rules.opening_size], rest[rules.opening_size :]
    return ScopaState(
        rules=rules,
        dealer=dealer,
        turn=rules.after(dealer),
        hands=hands,
        table=opening,
        stock=stock,
        captured=((),) * rules.sides,
        totals=totals,
        opening=opening,
        sweeps=(0,) * rules.sides,
    )


def is_sweep(rules: ScopaRules, move: Move, table: Cards, *, last_play: bool) -> bool:
    if not move.taken or len(move.taken) < len(table):
        return False
    if last_play and not rules.last_play_sweep:
        return False
    return rules.ace == "takes_all_sweep" or not ace_takes_all(rules, move.card, table)


def play(state: ScopaState, move: Move) -> tuple[ScopaState, tuple[Event, ...]]:
    rules, seat = state.rules, state.turn
    hands = state.hands_after(move)
    check(rules, move, state.table)
    last_play = not any(hands) and not state.stock
    events: list[Event] = []
    state = replace(state, hands=hands, turn=rules.after(seat), history=(*state.history, move))

    if move.taken:
        sweep = is_sweep(rules, move, state.table, last_play=last_play)
        events.append(Took(seat, (move.card, *move.taken), sweep))
        state = _collect(state, rules.side(seat), (move.card, *move.taken), sweep=sweep)
    else:
        state = replace(state, table=(*state.table, move.card))

    if last_play and state.table and state.last_capturer is not None:
        events.append(Leftovers(state.last_capturer, state.table))
        state = _collect(state, state.last_capturer, state.table, sweep=False)
    elif not any(hands) and state.stock:
        events.append(Dealt(PACKET))
        hands, stock = deal_packets(rules, state.dealer, state.stock, PACKET)
        state = replace(state, hands=hands, stock=stock)
    return state, tuple(events)


def _collect(state: ScopaState, side: int, cards: Cards, *, sweep: bool) -> ScopaState:
    return replace(
        state,
        table=without(state.table, cards),
        captured=with_item(state.captured, side, state.captured[side] + cards),
        sweeps=with_item(state.sweeps, side, state.sweeps[side] + sweep),
        last_capturer=side,
    )


def view(state: ScopaState, seat: int) -> ScopaView:
    return ScopaView(
        **state.known_to(seat), opening=state.opening, sweeps=state.sweeps, last_capturer=state.last_capturer
    )


def points(state: ScopaState) -> tuple[int, ...]:
    return scoring.round_points(state.rules, state.captured, state.sweeps)


def margin(state: ScopaState, side: int) -> int:
    return scoring.advantage(state.rules, points(state), side)


def totals(state: ScopaState) -> tuple[int, ...]:
    return tuple(before + gained for before, gained in zip(state.totals, points(state), strict=True))


def winner(state: ScopaState) -> int | None:
    outright = scoring.all_coins_winner(state.rules, state.captured)
    return scoring.match_winner(state.rules, totals(state)) if outright is None else outright
