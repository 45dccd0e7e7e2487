"""Joins selfplay.c to a game's own `fast` and `inputs` modules, compiled."""

import ctypes
import subprocess
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numba
import numpy as np

from scopa.search import net, slots
from scopa.search.position import Position, blank
from scopa.search.slots import ORDER, SIDES
from tools.train.compiled import compiled
from tools.train.model import NARROW, Floats, Model
from tools.train.recipe import Recipe

SOURCE = Path(__file__).with_suffix(".c")
_SLOTS = ORDER + 40
_TABLES = 1000
_FLAGS = (
    "-O3",
    "-march=native",
    "-fno-math-errno",
    "-funsafe-math-optimizations",
    "-ffinite-math-only",
    "-fPIC",
)


class Settings(NamedTuple):
    """In the order of the C struct."""

    trace: float = 0.0
    """How much of a later error reaches an earlier move."""
    noise: float = 0.0
    """The most that a seat's values are blurred by, so that a net learns to read imperfect players."""
    slips: float = 0.0
    """The share of moves that are made at random."""
    strangers: float = 0.0
    paired: float = 0.0
    """The share of moves beside which another is tried on the same deal."""
    gap_weight: float = 0.0
    sparsity: float = 0.0
    """The price of an active unit."""


class SelfPlay:
    def __init__(self, recipe: Recipe, seed: int) -> None:
        random = Random(seed)
        self.tables = np.zeros((_TABLES, _SLOTS), np.int64)
        for row in self.tables:
            rules = recipe.table(random)
            p = blank(
                rules.seats, rules.sides, 0, recipe.fast.flags(rules), [*map(recipe.number, rules.deck())]
            )
            row[: len(p)] = p
        recipe.fast.begin(p)
        self.planes, self._recipe = len(recipe.inputs.planes(p, 0)), recipe

    def play(
        self,
        model: Model,
        rounds: int,
        seed: int,
        settings: Settings,
        rival: Model | None,
        slope: Model | None = None,
    ) -> Floats:
        """The outputs that each round ended with. The gradient is added to `slope`."""
        recipe, results = self._recipe, np.zeros((rounds, net.OUTPUTS), np.float32)
        game = np.array([each.address for each in _game(recipe.fast, recipe.inputs, recipe.stranger)])
        models = (each and each.flat for each in (model, rival, slope))
        arrays = game, np.array(settings, np.float64), *models, self.tables
        _library(self.planes, model.wide).self_play(
            *(None if each is None else each.ctypes for each in arrays),
            *map(ctypes.c_int64, (_TABLES, rounds, seed)),
            results.ctypes,
        )
        return results

    def lead(self, model: Model, rival: Model, deals: int, seed: int) -> tuple[float, float]:
        """With its standard error. Among more than two sides, equal nets need not come out at 0."""
        sides, wide = int(self.tables[:, SIDES].max()), max(model.wide, rival.wide)
        model, rival = model.widened(wide), rival.widened(wide)
        results = self.play(model, deals * sides, seed, Settings(), rival).sum(axis=1)
        if sides > 2:
            results -= self.play(rival, deals * sides, seed, Settings(), rival).sum(axis=1)
        by_deal = results.reshape(deals, sides).mean(axis=1)
        return float(by_deal.mean()), float(by_deal.std() / deals**0.5)


@cache
def _library(planes: int, wide: int) -> ctypes.CDLL:
    sizes = {"PLANES": planes, "WIDE": wide, "NARROW": NARROW, "OUTPUTS": net.OUTPUTS, "SLOTS": _SLOTS}
    sizes |= {name: getattr(slots, name) for name in ("SEATS", "SIDES", "TURN", "LEFT", "STOCK", "ORDER")}
    with TemporaryDirectory() as folder:
        defined = (f"-D{name}={value}" for name, value in sizes.items())
        subprocess.run(["cc", *_FLAGS, *defined, "-c", SOURCE, "-o", "play.o"], cwd=folder, check=True)
        # Linked apart, or those flags would change the arithmetic of the whole process.
        subprocess.run(["cc", "-shared", "play.o", "-o", "play.so", "-lm"], cwd=folder, check=True)
        return ctypes.CDLL(f"{folder}/play.so")


def _one(p: Position, number: int) -> float:
    return 1.0


@cache
def _game(fast: Any, inputs: Any, stranger: Any) -> list[Any]:
    """The functions of the C struct `Game`, in its order."""
    carray, cfunc, types = (getattr(numba, name) for name in ("carray", "cfunc", "types"))
    begin, moves, play, refill = map(compiled, (fast.begin, fast.moves, fast.play, fast.refill))
    planes, banked, outcome = map(compiled, (inputs.planes, inputs.banked, inputs.outcome))
    stake, rule_of_thumb = compiled(getattr(inputs, "stake", _one)), compiled(stranger or _one)

    def list_moves(at: Any, found: Any, most: int) -> int:
        listed = moves(carray(at, _SLOTS))
        for place in range(min(len(listed), most)):
            found[place] = listed[place]
        return min(len(listed), most)

    def observe(at: Any, seat: int, found: Any) -> Any:
        p = carray(at, _SLOTS)
        for place, plane in enumerate(planes(p, seat)):
            found[place] = plane
        return banked(p, seat % p[SIDES])

    def score(at: Any, seat: int, found: Any) -> None:
        p = carray(at, _SLOTS)
        for place, output in enumerate(outcome(p, seat % p[SIDES])):
            found[place] = output

    whole, real, nothing = types.int64, types.float64, types.void
    array = types.CPointer(whole)
    return [
        cfunc(nothing(array))(lambda at: begin(carray(at, _SLOTS))),
        cfunc(whole(array, array, whole))(list_moves),
        cfunc(nothing(array, whole))(lambda at, move: play(carray(at, _SLOTS), move)),
        cfunc(nothing(array))(lambda at: refill(carray(at, _SLOTS))),
        cfunc(real(array, whole, array))(observe),
        cfunc(real(array, whole))(lambda at, seat: stake(carray(at, _SLOTS), seat)),
        cfunc(nothing(array, whole, types.CPointer(types.float32)))(score),
        cfunc(real(array, whole))(lambda at, move: rule_of_thumb(carray(at, _SLOTS), move)),
    ]
