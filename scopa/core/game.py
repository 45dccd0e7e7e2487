"""What a game gives to the code that knows no game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, cast

from scopa.core.cards import Cards
from scopa.core.events import Event
from scopa.core.moves import Move
from scopa.core.position import State, View
from scopa.core.rules import Rules
from scopa.core.thinking import Bot


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """The callables take the game's own subclasses of `Rules`, `State` and `View`."""

    name: str
    rules: type[Rules]
    presets: Mapping[str, Rules]
    family: Callable[[Any], str]
    """What players call the game under these rules. Each family keeps its own match and statistics."""
    deck: Callable[[Any], Cards]
    """The cards in play under these rules."""
    misdeal: Callable[[Any, Cards], bool]
    """Whether these rules shuffle this order of the deck again."""
    deal: Callable[[Any, int, Cards, tuple[int, ...]], State[Any]]
    """From rules, dealer, deck and the match totals so far."""
    view: Callable[[Any, int], View[Any]]
    legal_moves: Callable[[Any], tuple[Move, ...]]
    """The moves of a view's own hand, in a fixed order."""
    check: Callable[[Any, Move], None]
    """Raises `IllegalMoveError` with the rule that a card of a view's hand would break."""
    play: Callable[[Any, Move], tuple[State[Any], tuple[Event, ...]]]
    """The next state and what happened, or `IllegalMoveError`."""
    points: Callable[[Any], tuple[int, ...]]
    """A finished round's points, by side."""
    margin: Callable[[Any, int], int]
    """How far a side came out ahead in a finished round. Higher is better under any rules."""
    totals: Callable[[Any], tuple[int, ...]]
    """The match score after a finished round."""
    winner: Callable[[Any], int | None]
    """The side that has won the match after a finished round, if any."""

    def part(self, module: str) -> Any:
        """A module of the game's folder, imported when first needed."""
        return import_module(f"scopa.games.{self.name}.{module}")

    @property
    def bot(self) -> Bot:
        return cast(Bot, self.part("bot"))


def lead_over_others(scores: tuple[int, ...], side: int) -> int:
    return scores[side] - max(scores[:side] + scores[side + 1 :])
