"""Exact play between two sides once every card is placed: minimax with alpha-beta pruning."""

from collections.abc import Callable, Hashable
from math import inf
from time import perf_counter

from scopa.search.position import Engine, Position
from scopa.search.slots import LEFT, SIDES, TABLE, TURN

Outline = Callable[[Position], tuple[Hashable, float, float]]
"""Between tricks: a key shared by positions that play alike, the score so far, and the most still to come."""


class Solver:
    """With an `outline` it remembers what it has proved, and raises `TimeoutError` at the deadline."""

    def __init__(
        self,
        engine: Engine,
        final: Callable[[Position], float],
        side: int,
        outline: Outline | None = None,
        deadline: float = inf,
    ) -> None:
        self._engine, self._final, self._side = engine, final, side
        self._outline, self._deadline = outline, deadline
        self._bounds: dict[Hashable, tuple[float, float]] = {}
        self.positions = 0

    def after(self, p: Position, move: int, alpha: float = -inf, beta: float = inf) -> float:
        after = p.copy()
        self._engine.play(after, move)
        return self.value(after, alpha, beta)

    def value(self, p: Position, alpha: float = -inf, beta: float = inf) -> float:
        self.positions += 1
        if not p[LEFT]:
            return self._final(p)
        if self._outline is None or p[TABLE]:
            return self._best(p, alpha, beta)
        key, score, to_come = self._outline(p)
        least, most = self._bounds.get(key, (0.0, to_come))
        if score + least >= beta or score + most <= alpha:
            return score + (least if score + least >= beta else most)
        if perf_counter() > self._deadline:
            raise TimeoutError
        value = self._best(p, alpha, beta)
        self._bounds[key] = (
            least if value <= alpha else value - score,
            most if value >= beta else value - score,
        )
        return value

    def _best(self, p: Position, alpha: float, beta: float) -> float:
        ours = p[TURN] % p[SIDES] == self._side
        best = -inf if ours else inf
        for move in self._engine.moves(p):
            value = self.after(p, move, alpha, beta)
            if ours and value > best:
                best, alpha = value, max(alpha, value)
            elif not ours and value < best:
                best, beta = value, min(beta, value)
            if alpha >= beta:
                break
        return best
