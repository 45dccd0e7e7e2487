"""A round's review: a verdict on each move, filled in one at a time, and what they add up to."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from scopa.coach.grades import BLAMED, Verdict, assess
from scopa.core.position import View
from scopa.core.thinking import Thinking
from scopa.match.match import Match
from scopa.match.round import Round


class Split(NamedTuple):
    """A round's lead and its causes, which add up to it. Each is signed from the reviewed side."""

    lead: int
    own: float
    partners: float
    opponents: float

    @property
    def cards(self) -> float:
        return self.lead - self.own - self.partners - self.opponents


@dataclass(frozen=True)
class Review:
    match: Match
    number: int
    seat: int
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    """By ply."""

    @property
    def round(self) -> Round:
        return self.match.rounds[self.number]

    @property
    def own_plies(self) -> list[int]:
        return [ply for ply, step in enumerate(self.round.steps) if step.seat == self.seat]

    @property
    def pending(self) -> list[int]:
        """The plies still to grade: the reviewed seat's first, since they are what the player waits for."""
        steps = self.round.steps
        waiting = (ply for ply in range(len(steps)) if ply not in self.verdicts)
        return sorted(waiting, key=lambda ply: steps[ply].seat != self.seat)

    @property
    def own_done(self) -> bool:
        return all(ply in self.verdicts for ply in self.own_plies)

    @property
    def own(self) -> dict[int, Verdict]:
        return {ply: self.verdicts[ply] for ply in self.own_plies if ply in self.verdicts}

    @property
    def faults(self) -> list[int]:
        return [ply for ply, verdict in self.own.items() if verdict.grade in BLAMED]

    @property
    def loss(self) -> float:
        return round(sum(verdict.loss for verdict in self.own.values()), 3)

    @property
    def lead(self) -> int:
        """How far the reviewed side came out ahead. The round must be over."""
        return self.match.game.margin(self.round.state, self.match.rules.side(self.seat))

    def view(self, ply: int) -> View[Any]:
        """What the seat that made this move knew."""
        return self.match.game.view(self.round.before(ply), self.round.steps[ply].seat)

    def assess(self, ply: int) -> Thinking[Verdict]:
        return assess(self.match.game, self.view(ply), self.round.steps[ply].move)

    def including(self, ply: int, verdict: Verdict) -> Self:
        return replace(self, verdicts={**self.verdicts, ply: verdict})

    def with_own_grades(self) -> Thinking[Self]:
        review = self
        for ply in self.own_plies:
            review = review.including(ply, (yield from self.assess(ply)))
        return review

    def standing(self) -> list[tuple[int, float]]:
        """The expected lead after each of the seat's moves, as it could judge then, and the real one last."""
        points = [(ply, verdict.value) for ply, verdict in self.own.items()]
        return [*points, (len(self.round.steps), self.lead)] if self.own_done and self.round.over else points

    def split(self) -> Split:
        rules, steps = self.match.rules, self.round.steps
        by_seat = [0.0] * rules.seats
        for ply, verdict in self.verdicts.items():
            by_seat[steps[ply].seat] += verdict.loss
        side = sum(by_seat[seat] for seat in rules.seats_of(rules.side(self.seat)))
        # What one opposing side throws away is shared among all the others.
        gifts = (sum(by_seat) - side) / (rules.sides - 1)
        return Split(self.lead, -by_seat[self.seat], by_seat[self.seat] - side, gifts)
