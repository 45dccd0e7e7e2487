"""A round as the referee sees it (`State`) and as one seat does (`View`). Games add their own fields."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from scopa.core.cards import Cards, names, without
from scopa.core.errors import N_, IllegalMoveError
from scopa.core.moves import Move
from scopa.core.rules import Rules

R = TypeVar("R", bound=Rules, covariant=True)
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class State(Generic[R]):
    """The truth, hidden cards included. Only referees and timelines hold one."""

    rules: R
    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    table: Cards
    stock: Cards
    captured: tuple[Cards, ...]
    totals: tuple[int, ...]
    """The match score before this round, by side."""
    history: tuple[Move, ...] = ()

    @property
    def over(self) -> bool:
        return not any(self.hands)

    def hands_after(self, move: Move) -> tuple[Cards, ...]:
        """Every hand once the seat to move has let go of its card."""
        if self.over:
            raise IllegalMoveError(N_("The round is over."))
        if move.card not in self.hands[self.turn]:
            raise IllegalMoveError(N_("That card is not in the hand of the player whose turn it is."))
        return with_item(self.hands, self.turn, without(self.hands[self.turn], [move.card]))

    def known_to(self, seat: int) -> dict[str, Any]:
        """The fields of `View`, one by one, so that nothing hidden gets in by accident."""
        return {
            "rules": self.rules,
            "seat": seat,
            "dealer": self.dealer,
            "turn": self.turn,
            "hand": tuple(sorted(self.hands[seat])),
            "table": self.table,
            "captured": self.captured,
            "totals": self.totals,
            "hand_sizes": tuple(map(len, self.hands)),
            "stock": len(self.stock),
            "history": self.history,
        }


@dataclass(frozen=True, kw_only=True)
class View(Generic[R]):
    """All that one seat knows. Computer players, advice, review and the page take only these."""

    rules: R
    seat: int
    dealer: int
    turn: int
    hand: Cards
    table: Cards
    captured: tuple[Cards, ...]
    totals: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    stock: int
    history: tuple[Move, ...]

    @property
    def side(self) -> int:
        return self.rules.side(self.seat)

    @property
    def over(self) -> bool:
        return not any(self.hand_sizes)

    @property
    def seen(self) -> Cards:
        """The cards whose place this seat knows."""
        return (*self.hand, *self.table, *(card for pile in self.captured for card in pile))

    def request(self) -> dict[str, Any]:
        """This view in the bot protocol, less the `game` key."""
        return {
            "rules": self.rules.written(),
            "seat": self.seat,
            "dealer": self.dealer,
            "hand": names(self.hand),
            "table": names(self.table),
            "captured": [names(pile) for pile in self.captured],
            "totals": list(self.totals),
            "hand_sizes": list(self.hand_sizes),
            "stock": self.stock,
            "history": [str(move) for move in self.history],
        }


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def deal_packets(rules: Rules, dealer: int, stock: Cards, size: int) -> tuple[tuple[Cards, ...], Cards]:
    """A packet to each seat, starting after the dealer. Returns the hands and the rest of the stock."""
    places = ((seat - dealer - 1) % rules.seats for seat in range(rules.seats))
    return tuple(stock[place * size : (place + 1) * size] for place in places), stock[rules.seats * size :]
