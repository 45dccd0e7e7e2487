"""Plays a guessed deal onward, each seat choosing by the net from its own view alone.

Letting the others see our cards, as a plain minimax over guesses does, gains nothing over the net.
"""

from scopa.search.plan import Objective, Plan
from scopa.search.position import Position
from scopa.search.slots import HAND, LEFT, NOTES, SHOWN, SIDES, STOCK, TURN
from scopa.search.with_net.endgame import Solver
from scopa.search.with_net.judge import Judge

Line = tuple[int, ...]
"""The moves since the root."""


class Playouts:
    """Stops at our first move that leaves `horizon` moves or fewer, and solves the last `exact` moves."""

    def __init__(self, judge: Judge, objective: Objective, root: Position, plan: Plan) -> None:
        self._judge, self._objective, self._plan = judge, objective, plan
        self._seat, self._side = root[TURN], root[TURN] % root[SIDES]
        self._exact = plan.exact if root[SIDES] == 2 else 0
        self.solver = Solver(judge.engine, objective.final, self._side)
        # A seat knows only the moves since the root and the cards in sight, and those recur across deals.
        self._choices: dict[tuple[Line, int], int] = {}
        self._leaves: dict[tuple[Line, int], float] = {}
        self._replies: dict[tuple[Line, int], list[tuple[int, float]]] = {}

    def value(self, world: Position, move: int, line: Line = ()) -> float:
        judge, engine, p = self._judge, self._judge.engine, world.copy()
        while True:
            engine.play(p, move)
            engine.refill(p)
            line += (move,)
            if p[LEFT] <= self._exact:
                return self.solver.value(p)
            key = line, p[HAND + p[TURN]] | p[SHOWN]
            if self._stops(p):
                if key not in self._leaves:
                    _, prizes, rest = judge.best(p, engine.moves(p))
                    sign = 1 if p[TURN] % p[SIDES] == self._side else -1
                    self._leaves[key] = self._objective.guess(sign * prizes, sign * rest)
                return self._leaves[key]
            if self._plan.stranger:
                p[NOTES + self._seat] = 0
                if len(line) == 1:
                    return self._over_replies(p, line)
            if key not in self._choices:
                moves = engine.moves(p)
                self._choices[key] = moves[0] if len(moves) == 1 else judge.best(p, moves)[0]
            move = self._choices[key]

    def _over_replies(self, p: Position, line: Line) -> float:
        key, total = (line, p[HAND + p[TURN]] | p[SHOWN]), 0.0
        if key not in self._replies:
            self._replies[key] = self._judge.likely_moves(p, self._plan.slack)
        for reply, chance in self._replies[key]:
            total += chance * self.value(p, reply, line)
        return total

    def _stops(self, p: Position) -> bool:
        """Another seat's opinion will do only when it has nothing left to guess at: all hands are empty."""
        left = p[LEFT] - 1
        if not 0 < left <= self._plan.horizon:
            return False
        return p[TURN] == self._seat or (p[SIDES] == 2 and left == p[STOCK])
