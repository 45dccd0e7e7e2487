"""What a game gives to be played by a net, and how each level uses it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from math import inf
from random import Random
from typing import TYPE_CHECKING, Protocol

from scopa.core.cards import Card, without
from scopa.core.contract import State, View
from scopa.core.players import Level
from scopa.search.dealing import shuffled
from scopa.search.levels import Computer
from scopa.search.plan import Findings, Objective, Plan
from scopa.search.planes import Inputs
from scopa.search.position import Engine, Position
from scopa.search.slots import HAND, LEFT, SIDES, TURN
from scopa.search.with_net.endgame import Solver
from scopa.search.with_net.knowledge import Knowledge

if TYPE_CHECKING:
    from scopa.search.with_net.judge import Judge

_MOST_MOVES = 200
"""No real table offers so many; a made-up one that does would take for ever to search."""
_SOLVED_BY_ALL = 8
"""With nothing hidden, `casual` and `strong` play so many last cards exactly, and `master` all of them."""
_SOLVED_PER_JUDGED = 6
"""A position in the exact endgame costs about a sixth of one that the net judges."""


class RuleOfThumb(Protocol):
    def impulse(self, p: Position, move: int, random: Random) -> float:
        """A move's worth to `beginner`."""

    def appeal(self, p: Position, move: int) -> float:
        """A move's worth to `casual`."""


class NetPlayer(Computer):
    """A game sets these fields and `actions`, and may override any method that is not private."""

    engine: Engine
    inputs: Inputs
    thumb: RuleOfThumb
    net: str
    """As `GAME/NET`."""
    knowledge: Knowledge
    plan: Plan
    to_score: Objective
    """The lead in points, which is what the coach counts."""
    to_win: Objective
    """What wins, which may simply be the same."""

    def rule_of_thumb(self, move: int) -> float:
        return self.thumb.appeal(self.p, move)

    def appeal(self, move: int) -> float:
        return self.rule_of_thumb(move)

    def number(self, card: Card) -> int:
        """As the fast position has it."""
        return card.id

    def same_as(self, move: int) -> int:
        """The move that `engine.moves` gives in this one's place."""
        return move

    def bonus(self, move: int) -> float:
        """Added to what the net and the search make of a move, in the net's units."""
        return 0.0

    def solve(self, world: Position, objective: Objective, deadline: float) -> dict[int, float]:
        """The exact value of every move. A long count may raise `TimeoutError`."""
        solver = Solver(self.engine, objective.final, world[TURN] % world[SIDES])
        return {move: solver.after(world, move) for move in self.actions}

    @property
    def p(self) -> Position:
        return self.knowledge.position

    def weigh(self, level: Level, random: Random, effort: int | None, deadline: float) -> Findings:
        if level == "beginner":
            return Findings({move: self.thumb.impulse(self.p, move, random) for move in self.actions}, {})
        long = self.p[LEFT] > _SOLVED_BY_ALL
        if self._solvable() and (not long or (level == "master" and effort != 0)):
            # A long count has an effort of 1, so that one which ran out of time can be repeated too.
            with suppress(TimeoutError):
                return self._solved(self.to_win, deadline if long else inf)._replace(effort=int(long))
            effort = 0
        if level == "casual":
            return Findings({move: self.rule_of_thumb(move) for move in self.actions}, {})
        if level == "strong" or not self.plan.effort:
            effort = 0
        elif effort is None:
            effort = self.plan.effort
        return self._search(self.to_win, self.sound(), self.plan._replace(effort=effort), random, deadline)

    def weigh_for_coach(self) -> Findings:
        if self._solvable():
            return self._solved(self.to_score, inf)
        plan = self.plan._replace(effort=self.plan.coach, confidence=3.0)
        return self._search(self.to_score, list(self.actions), plan, Random(0), inf)

    def guesses(self, view: View, random: Random) -> Iterator[tuple[float, State]]:
        from scopa.search.with_net.inference import Inference

        inference, seats = Inference(self.judge, self.knowledge, self.plan, random), range(view.rules.seats)
        unseen, known = view.unseen, [view.known_in(seat) for seat in seats]
        for world in self.knowledge.worlds(random):
            if weight := inference.weight(world):
                drawn = [
                    [card for card in unseen if world[HAND + seat] >> self.number(card) & 1] for seat in seats
                ]
                stock = shuffled(without(unseen, (card for hand in drawn for card in hand)), random)
                yield (
                    weight,
                    view.suppose(tuple((*known[seat], *drawn[seat]) for seat in seats), tuple(stock)),
                )

    @cached_property
    def judge(self) -> "Judge":
        from scopa.search.net import load
        from scopa.search.with_net.judge import Judge

        return Judge(self.engine, self.inputs, load(self.net))

    def _solvable(self) -> bool:
        return self.knowledge.certain and not self._tangled()

    def _tangled(self) -> bool:
        p = self.p.copy()
        p[HAND + p[TURN]] |= sum(1 << card for card in self.knowledge.unseen)
        return len(self.engine.moves(p)) > _MOST_MOVES

    def _solved(self, objective: Objective, deadline: float) -> Findings:
        return Findings(self.solve(self.knowledge.dealt(self.knowledge.unseen), objective, deadline), {})

    def _search(
        self, objective: Objective, moves: list[int], plan: Plan, random: Random, deadline: float
    ) -> Findings:
        """Only `moves` are tried. The others are left with the net's opinion."""
        from scopa.search.lookahead import search
        from scopa.search.with_net.inference import Inference
        from scopa.search.with_net.playout import Playouts

        judge, worlds = self.judge, self.knowledge.worlds(random)
        outputs = {move: judge.outputs(self.p, self.same_as(move)) for move in self.actions}
        # Moves that look exactly alike to the net, such as either of two kings, are searched as one.
        searched = {outputs[move]: self.same_as(move) for move in reversed(moves)}
        prior = {move: objective.guess(*each) for each, move in searched.items()}
        playouts, inference = (
            Playouts(judge, objective, self.p, plan),
            Inference(judge, self.knowledge, plan, random),
        )

        def trial(contenders: list[int]) -> tuple[float, dict[int, float], int]:
            while not (weight := inference.weight(world := next(worlds))):
                judge.positions += 1
            results = {move: playouts.value(world, move) for move in contenders}
            judge.positions += 1  # dealing costs about as much as judging
            return weight, results, judge.positions + playouts.solver.positions // _SOLVED_PER_JUDGED

        doubt, effort = plan.doubt * objective.unit, 0 if plan.effort and self._tangled() else plan.effort
        found = search(prior, trial, plan._replace(effort=effort, doubt=doubt), deadline)
        favourite, values, errors = max(prior, key=prior.__getitem__), {}, {}
        for move, each in outputs.items():
            if each in searched:
                value, errors[move] = found.values[searched[each]], found.errors[searched[each]]
            else:
                value, errors[move] = (
                    found.values[favourite] + objective.guess(*each) - prior[favourite],
                    doubt,
                )
            values[move] = value + objective.unit * self.bonus(move)
        return Findings(values, errors, found.effort)
