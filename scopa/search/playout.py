"""Plays a guessed deal onward, each seat choosing by the net from its own view alone.

Letting the others see our cards, as a plain minimax over guesses does, gains nothing over the net.
"""

from collections.abc import Generator

from scopa.search.endgame import Solver
from scopa.search.goal import Goal
from scopa.search.judge import Judge
from scopa.search.position import HAND, LEFT, SIDES, STOCK, TURN, Position

_JUDGED_A_SLICE = 12


class Playouts:
    """Stops at our first move that leaves `horizon` moves or fewer, and solves the last `exact` moves."""

    def __init__(self, judge: Judge, goal: Goal, root: Position, horizon: int, exact: int) -> None:
        self._judge, self._goal, self._horizon = judge, goal, horizon
        self._seat, self._side = root[TURN], root[TURN] % root[SIDES]
        self._exact = exact if root[SIDES] == 2 else 0
        self.solver = Solver(judge.engine, goal, self._side)
        # The moves since the root and a seat's hand are all that it knows, and they recur across deals.
        self._choices: dict[tuple[tuple[int, ...], int], int] = {}
        self._leaves: dict[tuple[tuple[int, ...], int], float] = {}
        self._paused_at = 0

    def value(self, world: Position, move: int) -> Generator[None, object, float]:
        judge, engine, p = self._judge, self._judge.engine, world.copy()
        line: tuple[int, ...] = ()
        while True:
            engine.play(p, move)
            engine.refill(p)
            line += (move,)
            if p[LEFT] <= self._exact:
                return (yield from self.solver.value(p))
            if judge.positions - self._paused_at > _JUDGED_A_SLICE:
                self._paused_at = judge.positions
                yield None
            key = line, p[HAND + p[TURN]]
            if self._stops(p):
                if key not in self._leaves:
                    _, prizes, rest = judge.best(p, engine.moves(p))
                    sign = 1 if p[TURN] % p[SIDES] == self._side else -1
                    self._leaves[key] = self._goal.guess(sign * prizes, sign * rest, p[LEFT] - 1)
                return self._leaves[key]
            if key not in self._choices:
                moves = engine.moves(p)
                self._choices[key] = moves[0] if len(moves) == 1 else judge.best(p, moves)[0]
            move = self._choices[key]

    def _stops(self, p: Position) -> bool:
        """Another seat's opinion will do only when it has nothing left to guess at: all hands are empty."""
        left = p[LEFT] - 1
        if not 0 < left <= self._horizon:
            return False
        return p[TURN] == self._seat or (p[SIDES] == 2 and left == p[STOCK])
