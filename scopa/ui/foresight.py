"""Importing what is about to be needed, a module a slice, so that no tap has to wait for all of it."""

from importlib import import_module

from scopa.core.thinking import Thinking
from scopa.match.match import Match

_FOR_THE_RESULT = (
    "coach.advisor",
    "coach.grades",
    "coach.review",
    "coach.exercises",
    "coach.history",
    "coach.puzzles",
    "ui.coach.hooks",
    "ui.table.result",
)
_FOR_THE_REVIEW = ("ui.coach.advice", "ui.coach.review_page", "ui.coach.puzzling", "ui.coach.reviewing")


def is_ending(match: Match) -> bool:
    state = match.round.state
    return not state.stock and all(len(hand) <= 3 for hand in state.hands)


def prepare(match: Match) -> Thinking[None]:
    """For a round that is ending."""
    review = (f"games.{match.game.name}.coach", *_FOR_THE_REVIEW) if match.round.over else ()
    for name in (*_FOR_THE_RESULT, *review):
        yield None
        import_module(f"scopa.{name}")
