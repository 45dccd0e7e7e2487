"""What one seat knows in a round of Briscola."""

from dataclasses import dataclass
from typing import Any

from scopa.core.cards import Card, Cards, names, without
from scopa.core.moves import Move
from scopa.core.position import View
from scopa.games.briscola.options import BriscolaRules


@dataclass(frozen=True, kw_only=True)
class BriscolaView(View[BriscolaRules]):
    """`table` is the trick so far, in the order played."""

    trump: Card
    shown: tuple[tuple[int, Cards], ...] = ()
    """Each partner's seat and hand, once the stock is gone."""

    @property
    def leader(self) -> int:
        return self.rules.after(self.turn, -len(self.table))

    @property
    def unseen(self) -> Cards:
        """The cards never shown to this seat, sorted. The turned trump is not one, wherever it is."""
        partners = (card for _, hand in self.shown for card in hand)
        return without(self.rules.deck(), (*self.seen, *partners, self.trump))

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(Move(card) for card in sorted(self.hand))

    def request(self) -> dict[str, Any]:
        shown = {str(seat): names(hand) for seat, hand in self.shown}
        return super().request() | {"trump": str(self.trump), "shown": shown}
