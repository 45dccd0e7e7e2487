"""The nets of Scopa, Scopone, Escoba and Cirulla."""

from contextlib import suppress
from functools import partial
from random import Random

from scopa.core.errors import RulesError
from scopa.games.cirulla.rules import CirullaRules
from scopa.games.fishing.player import fast, fifteens, inputs
from scopa.games.scopa.rules import ScopaRules
from tools.train.recipe import Recipe

_recipe = partial(Recipe, fast, noise=0.3, gap_weight=1.2, steps=45)


def _house_rules(seatings: list[tuple[int, int]], losing: bool, random: Random) -> ScopaRules:
    """Mostly one or two options away from the standard game, as real tables are."""
    while True:
        seats, sides = random.choice(seatings)
        options = {
            "seats": seats,
            "sides": sides,
            "losing": losing,
            "hand": random.choice((3, 3, 9, 10)) if seats == 4 else 3,
            "capture": random.choices(("standard", "fewest", "free", "fifteen"), (12, 1, 2, 4))[0],
            "ace": random.choices(("plain", "takes_all", "takes_all_sweep"), (12, 3, 1))[0],
            "ace_guard": random.random() < 0.7,
            "at_most_two": random.random() < 0.1,
            "re_bello": random.random() < 0.25,
            "napola": random.random() < 0.25,
            "primiera": "any_suits" if random.random() < 0.2 else "four_suits",
            "last_play_sweep": random.random() < 0.2,
        }
        with suppress(RulesError):
            return ScopaRules.read(options)


def _cirulla(random: Random) -> CirullaRules:
    return CirullaRules.read({"seats": random.choices((2, 3, 4), (8, 1, 1))[0]})


_TWO, _MORE = [(2, 2)], [(4, 2), *ScopaRules.SEATINGS[1:]]
_PRESETS = ScopaRules.presets()

RECIPES = {
    "scopa/scopa": _recipe(inputs, lambda _: _PRESETS["classic"], 3_500_000, sparse=True),
    "scopa/scopone": _recipe(inputs, lambda _: _PRESETS["scopone"], 2_500_000, sparse=True),
    "scopa/scientifico": _recipe(
        inputs, lambda _: _PRESETS["scientifico"], 800_000, "scopa/scopone", sparse=True
    ),
    "scopa/house": _recipe(inputs, partial(_house_rules, _TWO, False), 800_000, "scopa/scopa"),
    "scopa/crowd": _recipe(inputs, partial(_house_rules, _MORE, False), 800_000, "scopa/house"),
    "scopa/losing": _recipe(inputs, partial(_house_rules, _TWO * 5 + _MORE, True), 800_000, steps=35),
    "scopa/escoba": _recipe(fifteens, lambda _: _PRESETS["escoba"], 1_000_000, sparse=True),
    "cirulla/cirulla": _recipe(fifteens, _cirulla, 1_000_000, sparse=True),
}
