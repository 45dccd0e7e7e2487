"""Records name the engine that played, so an engine's moves must never change.

A change that is meant raises the game's `engine`. Then `python -m tests.search.test_engine_version` writes
that engine's answers, and the old file goes.
"""

import pytest

from scopa.core.players import LEVELS
from scopa.games.catalog import GAMES
from scopa.games.thinking import choose
from tests.tables import FIXTURES, mover, played_on, seeded


def fixture(game):
    return FIXTURES / "engines" / f"{game.name}-{game.engine}.txt"


def answers(game):
    lines = []
    for preset, rules in game.rules().presets().items():
        for plies in (1, 14, 27):
            decisions = [
                choose(mover(played_on(seeded(rules), plies)), level, plies, 200) for level in LEVELS
            ]
            assert {each.engine for each in decisions} == {game.engine}
            moves = (f"{each.action}={each.estimates[0].value:.4f}" for each in decisions)
            lines.append(" ".join([preset, *moves, f"±{decisions[-1].estimates[-1].error:.4f}"]))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_answers_as_this_engine_always_has(game):
    assert answers(game) == fixture(game).read_text("utf-8")


if __name__ == "__main__":
    for listed in GAMES.values():
        if not fixture(listed).exists():
            fixture(listed).write_text(answers(listed), "utf-8")
