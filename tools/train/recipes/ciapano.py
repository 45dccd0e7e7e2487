"""Ciapanò's net, for any number of seats."""

from random import Random

from scopa.games.ciapano.player import fast, inputs, rule_of_thumb
from scopa.games.ciapano.rules import CiapanoRules
from scopa.games.tricks.by_suit import number
from tools.train.recipe import Recipe


def _table(random: Random) -> CiapanoRules:
    return CiapanoRules.read({"seats": random.choice((3, 4, 4, 5))})


RECIPES = {
    "ciapano/ciapano": Recipe(
        fast, inputs, _table, 1_000_000, number=number, stranger=rule_of_thumb.appeal, steps=50
    )
}
