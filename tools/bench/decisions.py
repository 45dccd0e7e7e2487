"""Seeded decisions and their times. Imports only the package, so it runs in Pyodide as in CPython."""

import time
from collections.abc import Callable, Iterator
from math import inf
from random import Random

from scopa.core.contract import Score, View
from scopa.core.players import LEVELS
from scopa.games.catalog import game_named
from scopa.games.thinking import analyse, choose
from scopa.search.dealing import shuffle
from scopa.search.rules_only import RulesOnlyPlayer


def views(name: str, options: dict[str, object], rounds: int, total: int = 0) -> Iterator[View]:
    """Every turn of some rounds between strong players. Side 0 has `total` points in the match."""
    rules = game_named(name).read(options)
    for seed in range(rounds):
        order = list(range(len(rules.deck())))
        shuffle(order, Random(seed))
        deck = tuple(rules.deck()[place] for place in order)
        state, _ = rules.deal(seed % rules.seats, deck, Score((total, *[total // 2] * (rules.sides - 1))))
        while not state.public.over:
            view = state.view(state.public.turn)
            yield view
            state, _ = state.play(choose(view, "strong", seed).action)


def decisions(name: str, options: dict[str, object], total: int, effort: int) -> list[str]:
    """To the last digit: every level at every third turn; the analysis and the generic search late on."""
    turns = list(views(name, options, 1, total))
    found = [repr(choose(view, level, 2**40 + 1, effort)) for view in turns[::3] for level in LEVELS]
    generic = RulesOnlyPlayer(turns[-9]).choose("master", Random(1), 5 * effort, inf)
    return [*found, repr(analyse(turns[-9])), repr(generic)]


def timings(name: str, options: dict[str, object], rounds: int, limit: float) -> dict[str, float]:
    """Master's milliseconds for a move, and the share of its moves that `limit` seconds cut short."""
    moves = []
    for seed, view in enumerate(list(views(name, options, rounds))):
        started = time.perf_counter()
        choose(view, "master", seed, seconds=limit)
        moves.append(time.perf_counter() - started)
    cut = sum(each > limit for each in moves) / len(moves)
    return {"mean": 1000 * sum(moves) / len(moves), "most": 1000 * max(moves), "cut": cut}


def processor_times(
    name: str, options: dict[str, object], rounds: int, clock: Callable[[], float]
) -> dict[str, list[float]]:
    """Of `master` with no deadline at every move, and of the coach at one in seven."""
    found: dict[str, list[float]] = {"master": [], "coach": []}
    for seed, view in enumerate(list(views(name, options, rounds))):
        for who in found if seed % 7 == 3 else ["master"]:
            started = clock()
            _ = analyse(view) if who == "coach" else choose(view, "master", seed)
            found[who].append(clock() - started)
    return found
