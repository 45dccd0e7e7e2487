"""What one seat knows in a round of Scopa."""

from dataclasses import dataclass
from typing import Any

from scopa.core.cards import DECK, Cards, names, without
from scopa.core.moves import Move
from scopa.core.position import View
from scopa.games.scopa.moves import moves_of
from scopa.games.scopa.options import ScopaRules


@dataclass(frozen=True, kw_only=True)
class ScopaView(View[ScopaRules]):
    opening: Cards
    sweeps: tuple[int, ...]
    last_capturer: int | None
    """A side."""

    @property
    def unseen(self) -> Cards:
        """The cards in the other hands and the stock, sorted."""
        return without(DECK, self.seen)

    def legal_moves(self) -> tuple[Move, ...]:
        return moves_of(self.rules, self.hand, self.table)

    def request(self) -> dict[str, Any]:
        own = {
            "opening": names(self.opening),
            "sweeps": list(self.sweeps),
            "last_capturer": self.last_capturer,
        }
        return super().request() | own
