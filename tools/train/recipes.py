"""Each net: the tables that it learns at, and for how long."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from scopa.core.errors import RulesError
from scopa.core.rules import Rules
from scopa.games.briscola.options import BriscolaRules
from scopa.games.scopa.options import PRESETS, ScopaRules


class Recipe(NamedTuple):
    game: str
    table: Callable[[Random], Rules]
    rounds: int
    parent: str | None = None
    """A net whose weights this one starts from."""
    steps: int = 127
    """How finely the first layer is stored. Fewer steps make a smaller file."""


def _house_rules(random: Random, seatings: list[tuple[int, int]], *, losing: bool) -> ScopaRules:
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


_TWO, _MORE = [(2, 2)], [(4, 2), *ScopaRules.SEATINGS[1:]]

RECIPES = {
    "scopa": Recipe("scopa", lambda _: PRESETS["classic"], 4_000_000),
    "scopone": Recipe("scopa", lambda _: PRESETS["scopone"], 3_000_000),
    "scientifico": Recipe("scopa", lambda _: PRESETS["scientifico"], 1_500_000, "scopone"),
    "house": Recipe("scopa", lambda random: _house_rules(random, _TWO, losing=False), 500_000, "scopa", 40),
    "crowd": Recipe("scopa", lambda random: _house_rules(random, _MORE, losing=False), 600_000, "house", 40),
    "losing": Recipe(
        "scopa", lambda random: _house_rules(random, _TWO * 5 + _MORE, losing=True), 400_000, None, 40
    ),
    "briscola": Recipe("briscola", lambda _: BriscolaRules(), 3_000_000),
    "briscola-crowd": Recipe(
        "briscola",
        lambda random: BriscolaRules.read({"seats": random.choice((3, 4, 4, 6))}),
        600_000,
        "briscola",
        40,
    ),
}
