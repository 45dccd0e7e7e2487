"""The nets of Tressette."""

from functools import partial
from random import Random

from scopa.games.tressette.player import fast, inputs
from scopa.games.tressette.rules import TressetteRules
from scopa.games.tricks.by_suit import number
from tools.train.recipe import Recipe


def _table(seats: int, random: Random) -> TressetteRules:
    return TressetteRules(seats=seats, declarations=random.random() < 0.8)


RECIPES = {
    "tressette/tressette": Recipe(fast, inputs, partial(_table, 4), 2_000_000, number=number, steps=70),
    "tressette/tressette-two": Recipe(fast, inputs, partial(_table, 2), 800_000, number=number, steps=50),
}
