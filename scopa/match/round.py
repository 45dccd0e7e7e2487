"""One round's timeline: its deal and every step since."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from scopa.core.events import Event
from scopa.core.game import Game
from scopa.core.moves import Move
from scopa.core.position import State, View
from scopa.core.rules import Rules
from scopa.match.shuffle import Deal


class Step(NamedTuple):
    seat: int
    move: Move
    events: tuple[Event, ...]
    after: State[Any]
    effort: int | None = None
    """The search that a computer player spent on this move."""


@dataclass(frozen=True, eq=False)
class Round:
    game: Game
    deal: Deal
    start: State[Any]
    steps: tuple[Step, ...] = ()

    @classmethod
    def dealt(cls, game: Game, rules: Rules, deal: Deal, totals: tuple[int, ...] | None = None) -> Self:
        return cls(game, deal, game.deal(rules, deal.dealer, deal.deck, totals or (0,) * rules.sides))

    @property
    def state(self) -> State[Any]:
        return self.before(len(self.steps))

    @property
    def over(self) -> bool:
        return self.state.over

    def before(self, ply: int) -> State[Any]:
        return self.steps[ply - 1].after if ply else self.start

    def view(self, seat: int) -> View[Any]:
        return self.game.view(self.state, seat)

    def played(self, move: Move, effort: int | None = None) -> Self:
        after, events = self.game.play(self.state, move)
        return replace(self, steps=(*self.steps, Step(self.state.turn, move, events, after, effort)))

    def cut(self, ply: int) -> Self:
        """The round as it stood after that many moves."""
        return replace(self, steps=self.steps[:ply])
