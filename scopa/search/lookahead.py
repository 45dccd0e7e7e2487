"""Monte Carlo search: tries the promising moves on the same guessed deals, and weighs the results."""

from collections.abc import Generator
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from scopa.core.thinking import Thinking
from scopa.search.goal import Goal
from scopa.search.inference import Inference
from scopa.search.judge import Judge
from scopa.search.knowledge import Knowledge
from scopa.search.playout import Playouts
from scopa.search.position import LEFT

_DEALS_A_CHECK = 12
_SOLVED_PER_JUDGED = 4
"""A position in the exact endgame costs about a quarter of one that the net judges."""


class Plan(NamedTuple):
    """How to search one position. Margins are in the units of the net's value."""

    effort: int
    """Positions to judge."""
    horizon: int
    """Playouts stop when this many moves of the round are left."""
    exact: int
    """The number of last moves that are solved instead of played out."""
    doubt: float
    """How far the net is usually out about the gap between two moves."""
    remembered: int
    """How many of each other seat's moves are used to guess at its hand."""
    slack: float
    """How carelessly the others are taken to play."""


class Verdict(NamedTuple):
    values: dict[int, float]
    errors: dict[int, float]
    """Of each move's gap to the best."""
    effort: int = 0


class _Evidence:
    """Results by deal, and the net's opinion, which they outweigh as they grow."""

    def __init__(self, prior: dict[int, float], doubt: float) -> None:
        self.prior, self.doubt = prior, doubt
        self.favourite = max(prior, key=prior.__getitem__)
        self.weights: list[float] = []
        self.results: dict[int, list[float]] = {move: [] for move in prior}

    def add(self, weight: float, results: dict[int, float]) -> None:
        self.weights.append(weight)
        for move, result in results.items():
            self.results[move].append(result)

    def gap(self, move: int, other: int) -> tuple[float, float]:
        """How much better one move is than another, and the standard error of that."""
        expected, spread = self.prior[move] - self.prior[other], self.doubt * self.doubt
        deals = [
            (w, a - b) for w, a, b in zip(self.weights, self.results[move], self.results[other], strict=False)
        ]
        if move == other or not deals:
            return expected, 0.0 if move == other else self.doubt
        total = fsum(w for w, _ in deals)
        mean = fsum(w * gap for w, gap in deals) / total
        # The second term stands for a surprise that so few deals may have missed.
        noise = fsum(w * w * (gap - mean) * (gap - mean) for w, gap in deals) / (total * total)
        noise += 25 * spread / (len(deals) * len(deals))
        share = spread / (spread + noise)
        return expected + share * (mean - expected), sqrt(share * noise)

    def gaps(self) -> dict[int, float]:
        return {move: self.gap(move, self.favourite)[0] for move in self.prior}

    def level(self) -> float:
        """The favourite's own value."""
        results, expected = self.results[self.favourite], self.prior[self.favourite]
        if not results:
            return expected
        mean = fsum(w * result for w, result in zip(self.weights, results, strict=True)) / fsum(self.weights)
        return expected + (mean - expected) * len(results) / (len(results) + 2 * _DEALS_A_CHECK)


class Lookahead:
    """Its course never depends on the effort allowed: a smaller effort stops the same search sooner."""

    def __init__(self, judge: Judge, knowledge: Knowledge, goal: Goal, plan: Plan, random: Random) -> None:
        self._judge, self._knowledge, self._goal, self._plan, self._random = (
            judge,
            knowledge,
            goal,
            plan,
            random,
        )
        self._playouts = Playouts(judge, goal, knowledge.position, plan.horizon, plan.exact)
        self._inference = Inference(judge, knowledge.trail, plan.remembered, plan.slack, random)
        self._deals = 0

    def run(self, effort: int, *, scale: float = 1.0, thorough: bool = False) -> Thinking[Verdict]:
        """`scale` is the goal's units to one of the net's. `thorough` looks at moves that seem bad, too."""
        judge, p, prior = self._judge, self._knowledge.position, {}
        late = False
        for move in judge.engine.moves(p):
            prior[move] = self._goal.guess(*judge.outputs(p, move), p[LEFT] - 1)
            late = bool((yield None)) or late
        evidence, spent = _Evidence(prior, self._plan.doubt * scale), 0
        confidence = 4.0 if thorough else 2.2
        contenders = self._contenders(evidence, list(prior), confidence)
        deals = self._deal(contenders)
        while len(contenders) > 1 and spent < effort and not late:
            deal = next(deals)
            if deal is None:
                late = bool((yield None))
                continue
            evidence.add(*deal)
            spent = self._spent()
            if len(evidence.weights) % max(_DEALS_A_CHECK, _power_of_two(len(evidence.weights)) // 4) == 0:
                contenders[:] = self._contenders(evidence, contenders, confidence)
                late = bool((yield None))
        gaps, level = evidence.gaps(), evidence.level()
        best = max(gaps, key=gaps.__getitem__)
        errors = {}
        for move in gaps:
            errors[move] = evidence.gap(move, best)[1]
            yield None
        return Verdict({move: level + gap for move, gap in gaps.items()}, errors, spent)

    def _spent(self) -> int:
        return self._judge.positions + self._playouts.solver.positions // _SOLVED_PER_JUDGED + self._deals

    def _contenders(self, evidence: _Evidence, moves: list[int], confidence: float) -> list[int]:
        """The moves that may still be best. The favourite stays while any does: it is their yardstick."""
        gaps = {move: evidence.gap(move, evidence.favourite) for move in moves}
        best = max(moves, key=lambda move: gaps[move][0])
        alive: list[int] = []
        for move in moves:
            gap, error = gaps[move] if best == evidence.favourite else evidence.gap(move, best)
            twin = any(evidence.prior[move] == evidence.prior[other] for other in alive)
            if move == best or (gap + confidence * error > 0.1 * evidence.doubt and not twin):
                alive.append(move)
        return alive if len(alive) == 1 or evidence.favourite in alive else [evidence.favourite, *alive]

    def _deal(self, moves: list[int]) -> Generator[tuple[float, dict[int, float]] | None, None, None]:
        """Weighted results for one deal after another, with `None` wherever a pause would do.

        An unlikely deal is played out only now and then, and then counts for those that were skipped.
        """
        random, typical, total, squares = self._random, 0.0, 0.0, 0.0
        for world in self._knowledge.worlds(random):
            self._deals += 1
            weighing = self._inference.likelihood(world, typical * random.random())
            likelihood = yield from _pausing(weighing)
            if likelihood:
                weight, results = max(likelihood, typical), {}
                for move in moves:
                    results[move] = yield from _pausing(self._playouts.value(world, move))
                total, squares = total + weight, squares + weight * likelihood
                typical = 0.7 * squares / total
                yield weight, results
            yield None


def _pausing(thinking: Thinking[float]) -> Generator[None, None, float]:
    return thinking  # type: ignore[return-value]


def _power_of_two(number: int) -> int:
    return 1 << number.bit_length() - 1
