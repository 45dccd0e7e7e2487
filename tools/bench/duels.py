"""The duels that `strength` plays, and how many deals each is given."""

from itertools import pairwise
from typing import NamedTuple

from scopa.core.contract import Rules
from scopa.core.players import LEVELS, Level
from scopa.games.catalog import game_named, presets
from tools.bench.earlier import RELEASE


class Row(NamedTuple):
    table: str
    level: Level
    opponent: str | int
    """A level, the last release, or the reference's iterations."""
    deals: int
    partner: Level | None = None
    """Plays all but the first seat of each side."""


_PRESETS = dict(presets())


def _seated(game: str, seats: int, sides: int) -> Rules:
    return game_named(game).read({"seats": seats, "sides": sides})


_MAIN = {
    "Scopa": _PRESETS["courtyard"],
    "Scopone": _PRESETS["scopone"],
    "Scopone scientifico": _PRESETS["scientifico"],
    "Briscola": _PRESETS["briscola"],
    "Escoba": _PRESETS["escoba"],
    "Cirulla": _PRESETS["cirulla"],
    "Tressette for four": _PRESETS["tressette"],
    "Tressette for two": _PRESETS["tressette_two"],
    "Chiamata": _PRESETS["chiamata"],
    "Ciapanò": _PRESETS["ciapano"],
}
_OTHER = {
    "Scopa, classic": _PRESETS["classic"],
    "Asso piglia tutto": _PRESETS["asso"],
    "Re bello e napola": _PRESETS["napola"],
    "Scopa a 15": _PRESETS["quindici"],
    "Scopa a perdere": _PRESETS["perdere"],
    "Scopa, three seats": _seated("scopa", 3, 3),
    "Scopa, four in pairs": _seated("scopa", 4, 2),
    "Scopa, four singly": _seated("scopa", 4, 4),
    "Scopa, six in two sides": _seated("scopa", 6, 2),
    "Scopa, six in pairs": _seated("scopa", 6, 3),
    "Scopa, six singly": _seated("scopa", 6, 6),
    "Briscola, three seats": _seated("briscola", 3, 3),
    "Briscola, four in pairs": _seated("briscola", 4, 2),
    "Briscola, six in two sides": _seated("briscola", 6, 2),
    "Brisca": _PRESETS["brisca"],
    "Ciapanò, three seats": _PRESETS["ciapano_three"],
    "Ciapanò, five seats": _PRESETS["ciapano_five"],
    "Cirulla, three seats": _seated("cirulla", 3, 3),
    "Cirulla, four in pairs": _seated("cirulla", 4, 2),
}
TABLES = _MAIN | _OTHER

_REFERENCE_DEALS = {"Scopa": 300, "Briscola": 300, "Ciapanò": 120}
_LONGER_DEALS = {
    "Scopa": 70,
    "Scopone": 16,
    "Scopone scientifico": 12,
    "Escoba": 30,
    "Cirulla": 30,
    "Briscola": 40,
    "Tressette for four": 20,
    "Tressette for two": 10,
    "Chiamata": 10,
    "Ciapanò": 12,
}
_RELEASE_DEALS = {
    "Scopa": 100,
    "Scopone": 700,
    "Scopone scientifico": 700,
    "Escoba": 600,
    "Cirulla": 300,
    "Briscola": 1000,
    "Briscola, four in pairs": 600,
    "Tressette for four": 1000,
    "Tressette for two": 30,
    "Chiamata": 70,
}
_NOT_RELEASED = ("Brisca", "Ciapanò, three seats", "Ciapanò, five seats")
_RELEASE_DEALS |= {table: 300 for table in _OTHER if table not in (*_RELEASE_DEALS, *_NOT_RELEASED)}
_PARTNER_DEALS = {"Scopone": 40, "Briscola, four in pairs": 80, "Tressette for four": 80}
_LADDER_DEALS = {
    "Scopa": (100, 100, 300, 200),
    "Scopone": (50, 50, 100, 25),
    "Scopone scientifico": (50, 50, 100, 25),
    "Escoba": (100, 100, 600, 150),
    "Cirulla": (100, 100, 300, 100),
    "Briscola": (100, 100, 200, 200),
    "Tressette for four": (100, 100, 100, 100),
    "Tressette for two": (50, 50, 50, 180),
    "Ciapanò": (100, 100, 100, 700),
    "Chiamata": (100, 100, 100, 50),
}
"""For each step, from the lowest."""

PARTS = {
    "reference": [Row(table, "master", 10_000, count) for table, count in _REFERENCE_DEALS.items()],
    "longer": [Row(table, "master", 100_000, count) for table, count in _LONGER_DEALS.items()],
    "release": [Row(table, "master", RELEASE, count) for table, count in _RELEASE_DEALS.items()],
    "partner": [Row(table, "master", "casual", count, "casual") for table, count in _PARTNER_DEALS.items()],
    "ladders": [
        Row(table, higher, lower, count)
        for table, counts in _LADDER_DEALS.items()
        for (lower, higher), count in zip(pairwise(LEVELS), counts, strict=True)
    ],
    "others": [Row(table, "master", "casual", 120) for table in _OTHER],
}
