"""The nets of Briscola."""

from random import Random

from scopa.games.briscola.player import fast, inputs
from scopa.games.briscola.rules import BriscolaRules
from tools.train.recipe import Recipe


def _more_seats(random: Random) -> BriscolaRules:
    seats = random.choice((3, 4, 4, 4, 6))
    return BriscolaRules.read({"seats": seats, "signs": seats > 3 and random.random() < 0.6})


RECIPES = {
    "briscola/briscola": Recipe(fast, inputs, lambda _: BriscolaRules(), 4_000_000),
    "briscola/briscola-crowd": Recipe(fast, inputs, _more_seats, 1_500_000, "briscola/briscola", steps=50),
}
