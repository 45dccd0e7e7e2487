"""A round of Briscola, from the deal to the last trick."""

from dataclasses import dataclass, replace

from scopa.core.cards import Card, Cards
from scopa.core.events import Dealt, Event, Took
from scopa.core.game import lead_over_others
from scopa.core.moves import Move
from scopa.core.position import State, deal_packets, with_item
from scopa.core.rules import sole_leader
from scopa.games.briscola.moves import check, winning_place
from scopa.games.briscola.options import HAND, BriscolaRules
from scopa.games.briscola.scoring import card_points
from scopa.games.briscola.view import BriscolaView


@dataclass(frozen=True, kw_only=True)
class BriscolaState(State[BriscolaRules]):
    trump: Card


def deal(rules: BriscolaRules, dealer: int, deck: Cards, totals: tuple[int, ...]) -> BriscolaState:
    hands, rest = deal_packets(rules, dealer, deck, HAND)
    return BriscolaState(
        rules=rules,
        dealer=dealer,
        turn=rules.after(dealer),
        hands=hands,
        table=(),
        stock=(*rest[1:], rest[0]),
        captured=((),) * rules.sides,
        totals=totals,
        trump=rest[0],
    )


def play(state: BriscolaState, move: Move) -> tuple[BriscolaState, tuple[Event, ...]]:
    rules = state.rules
    hands = state.hands_after(move)
    check(move)
    trick = (*state.table, move.card)
    state = replace(
        state, hands=hands, table=trick, turn=rules.after(state.turn), history=(*state.history, move)
    )
    if len(trick) < rules.seats:
        return state, ()

    # The turn has come round to the seat that led.
    taker = rules.after(state.turn, winning_place(trick, state.trump.suit))
    side = rules.side(taker)
    drawn, stock = deal_packets(rules, rules.after(taker, -1), state.stock, 1)
    events = (Took(taker, trick), Dealt(1)) if state.stock else (Took(taker, trick),)
    return replace(
        state,
        turn=taker,
        hands=tuple(hand + card for hand, card in zip(hands, drawn, strict=True)),
        table=(),
        stock=stock,
        captured=with_item(state.captured, side, state.captured[side] + trick),
    ), events


def view(state: BriscolaState, seat: int) -> BriscolaView:
    partners = [other for other in state.rules.seats_of(state.rules.side(seat)) if other != seat]
    shown = () if state.stock else tuple((other, tuple(sorted(state.hands[other]))) for other in partners)
    return BriscolaView(**state.known_to(seat), trump=state.trump, shown=shown)


def points(state: BriscolaState) -> tuple[int, ...]:
    return tuple(map(card_points, state.captured))


def margin(state: BriscolaState, side: int) -> int:
    return lead_over_others(points(state), side)


def totals(state: BriscolaState) -> tuple[int, ...]:
    won = sole_leader(points(state))
    return tuple(total + (side == won) for side, total in enumerate(state.totals))


def winner(state: BriscolaState) -> int | None:
    return next((side for side, total in enumerate(totals(state)) if total >= state.rules.target), None)
