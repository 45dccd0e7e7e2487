"""The games. This is the only shared module that names one."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from scopa.core.game import Game

_NAMES = (
    "scopa",
    "briscola",
)


class _Catalog(Mapping[str, Game]):
    """Imports a game when it is first asked for, so that start-up pays for one only."""

    def __getitem__(self, name: str) -> Game:
        if name not in _NAMES:
            raise KeyError(name)
        game: Game = import_module(f"scopa.games.{name}.game").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


GAMES: Mapping[str, Game] = _Catalog()
DEFAULT_GAME = _NAMES[0]
