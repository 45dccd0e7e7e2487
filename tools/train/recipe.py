"""What the trainer needs to know of a net. Each file in `recipes` has a game's `RECIPES`, by `GAME/NET`."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

from scopa.core.contract import Rules
from scopa.search.position import BY_ID, Numbering, Position


class Recipe(NamedTuple):
    fast: ModuleType
    inputs: ModuleType
    table: Callable[[Random], Rules]
    rounds: int
    parent: str | None = None
    """A net whose weights this one starts from."""
    number: Numbering = BY_ID
    """A card, as `fast` numbers it."""
    noise: float = 0.1
    """A small loss, in the net's units: the most that a careless seat overlooks."""
    stranger: Callable[[Position, int], float] | None = None
    """A rule of thumb that some seats play by, so that the net learns to sit with other players."""
    paired: float = 0.5
    """The share of moves beside which another is tried on the same deal."""
    gap_weight: float = 2.5
    """How much more an error in the gap between those two counts than one in their level."""
    steps: int = 90
    """How finely the first layer is stored. Fewer steps make a smaller file."""
    sparse: bool = False
    """Ends with few units active, so that search gets more done."""


def recipes() -> dict[str, Recipe]:
    files = sorted(Path(__file__).with_name("recipes").glob("[a-z]*.py"))
    modules = (import_module(f"tools.train.recipes.{file.stem}") for file in files)
    return {name: recipe for module in modules for name, recipe in module.RECIPES.items()}
