"""What a game tells the search about a position, and what the search finds."""

from collections.abc import Callable
from operator import add
from typing import NamedTuple

from scopa.search.position import Position


class Objective(NamedTuple):
    """What a player is trying to get. Both functions score for the side to move at the root, alike."""

    final: Callable[[Position], float]
    """A finished round."""
    guess: Callable[[float, float], float] = add
    """An unfinished one. It is linear in the sum of a net's bounded outputs, and in its last output."""
    unit: float = 1.0
    """What one unit of the net's value is usually worth."""


class Plan(NamedTuple):
    """How to search one position. Sizes are in the units of the net's value."""

    effort: int
    """Positions to judge. With 0 the position is never searched."""
    coach: int
    """The coach's effort, which is less, since a player waits for a whole round's analysis."""
    doubt: float
    """How far the net is usually out about the gap between two moves."""
    horizon: int = 0
    """Playouts stop at the mover's first move that leaves so many moves of the round, or fewer."""
    exact: int = 6
    """Between two sides, the number of last moves that are solved instead of played out."""
    moves_read: int = 2
    """How many of each other seat's moves are used to guess at its hand."""
    slack: float = 0.05
    """How far behind the net's choice another seat's move can be and still be quite likely."""
    by_value: bool = False
    """For large hands of Scopa's cards: weigh another seat's move against a card once for all the guesses
    that have as many of both values. That is rougher, but several times as many guesses can be tried."""
    width: int = 8
    """The most moves that are tried."""
    confidence: float = 2.5
    """A move is dropped once it is so many standard errors behind."""
    stranger: bool = False
    """For two seats: allow for an opponent unlike the net, who reads nothing into our moves, and who may
    make any likely reply. Otherwise the search sets traps that only the net falls into."""
    steady: bool = False
    """Spend all the effort however clear the choice, so that the time taken gives no secret away."""


class Findings(NamedTuple):
    values: dict[int, float]
    errors: dict[int, float]
    """Of each move's gap to the best. A move that is left out has none."""
    effort: int = 0
