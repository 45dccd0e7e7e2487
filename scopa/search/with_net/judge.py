"""A net put to work on one game's positions."""

from math import fsum, inf

from scopa.search.net import Net
from scopa.search.planes import Inputs, Planes
from scopa.search.position import CARD, Engine, Position
from scopa.search.slots import LEFT, SIDES, TURN

ODD_PLAY = 0.03
"""The floor under every move's chance, since other players do not think as the net does."""
_RARE = 0.15
"""Odds against the net's choice under which a move is not worth following."""


class Judge:
    """Counts its work in `positions`, the unit of a player's effort."""

    def __init__(self, engine: Engine, inputs: Inputs, net: Net) -> None:
        self.engine, self._inputs, self._net = engine, inputs, net
        self.positions = 0
        self._known: dict[Planes, tuple[float, float]] = {}

    def outputs(self, p: Position, move: int) -> tuple[float, float]:
        """The prizes and the rest that a move promises its maker's side, going by what its maker sees."""
        self.positions += 1
        seat, after = p[TURN], p.copy()
        side = seat % p[SIDES]
        self.engine.play(after, move)
        if not after[LEFT]:
            return self.final_outputs(after, side)
        planes = self._inputs.planes(after, seat)
        known = self._known.get(planes)
        if known is None:
            known = self._known[planes] = self._net.judge(planes)
        return known[0], known[1] + self._inputs.banked(after, side)

    def final_outputs(self, p: Position, side: int) -> tuple[float, float]:
        a, b, c, d, rest = self._inputs.outcome(p, side)
        return a + b + c + d, rest

    def value(self, p: Position, move: int) -> float:
        prizes, rest = self.outputs(p, move)
        return prizes + rest

    def best(self, p: Position, moves: list[int]) -> tuple[int, float, float]:
        """The net's choice, and its outputs."""
        best = moves[0], -inf, 0.0
        for move in moves:
            prizes, rest = self.outputs(p, move)
            if prizes + rest > best[1] + best[2]:
                best = move, prizes, rest
        return best

    def chance_of(self, p: Position, move: int, slack: float) -> float:
        """That the seat to move makes this move, if it seldom does what the net finds bad."""
        moves = self.engine.moves(p)
        if moves == [move]:
            return 1.0
        made, rivals = self.value(p, move), 1.0
        for other in moves:
            if other != move:
                rivals += _growth((self.value(p, other) - made) / slack)
                if rivals * ODD_PLAY > 4:
                    break
        return ODD_PLAY + (1 - ODD_PLAY) / rivals

    def odds_of(self, p: Position, card: int, value: float, slack: float) -> float:
        """How much likelier the moves with a card are than one of this value."""
        odds = 0.0
        for move in self.engine.moves(p):
            if move & CARD == card:
                odds += _growth((self.value(p, move) - value) / slack)
        return odds

    def likely_moves(self, p: Position, slack: float) -> list[tuple[int, float]]:
        """The moves worth following, with chances that add up to 1. Those that look alike count as one."""
        moves = self.engine.moves(p)
        if len(moves) == 1:
            return [(moves[0], 1.0)]
        by_value = {self.value(p, move): move for move in moves}
        best = max(by_value)
        odds = [(move, _growth((value - best) / slack)) for value, move in by_value.items()]
        total = fsum(each for _, each in odds if each > _RARE)
        return [(move, each / total) for move, each in odds if each > _RARE]


def _growth(x: float) -> float:
    """Close to `exp`, whose last digits differ between machines."""
    y = 1 + abs(x) * (1 + abs(x) * (0.5 + abs(x) / 6))
    return y if x > 0 else 1 / y
