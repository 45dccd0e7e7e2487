"""The ladder of levels and the coach's analysis, for every game. Custom has the last word on a move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from math import inf
from random import Random

from scopa.core.contract import Action, State, View
from scopa.core.players import Level
from scopa.search.dealing import guess
from scopa.search.estimates import Decision, Estimate
from scopa.search.plan import Findings

ATTENTION = 0.3
"""The share of its cards that `gentle` chooses as a beginner would. The others are any that are legal."""
_TIE = 0.1
"""Two moves cannot be told apart when their gap is within this share of its standard error."""
_SHOWN = 4.0
"""The standard errors by which a move must beat every customary one, to be made against custom."""


def narrowed(moves: Iterable[int], *tests: Callable[[int], bool]) -> list[int]:
    """The moves that pass each test in turn. A test that none of them passes is ignored."""
    kept = list(moves)
    for test in tests:
        kept = [move for move in kept if test(move)] or kept
    return kept


class Computer(ABC):
    """What the computer makes of one view. A move is a number, and several may stand for one action."""

    actions: dict[int, Action]
    behind = 0.04
    """How far the coach ranks a move that is ruled out behind the best, at least: enough to say why."""

    @abstractmethod
    def weigh(self, level: Level, random: Random, effort: int | None, deadline: float) -> Findings:
        """Every move, as a level from `beginner` up values it."""

    @abstractmethod
    def weigh_for_coach(self) -> Findings:
        """Every move, as the seat's expected lead at the end of the round."""

    def sound(self) -> list[int]:
        """The moves that the levels above `beginner`, and the coach, choose from."""
        return list(self.actions)

    def is_customary(self, move: int) -> bool:
        """Any other needs a gain that is shown, since a net's small error or a search's luck looks silly."""
        return True

    def appeal(self, move: int) -> float:
        """To a person. It decides between moves that cannot be told apart."""
        return 0.0

    def guesses(self, view: View, random: Random) -> Iterator[tuple[float, State]]:
        """Without end: deals that fit this very view, each weighted by how well it explains the play."""
        while True:
            yield 1.0, guess(view, random)

    def choose(self, level: Level, random: Random, effort: int | None, deadline: float) -> Decision:
        """Only `master` heeds `effort`, which is `None` for the usual, and the `perf_counter` deadline."""
        if level in ("gentle", "beginner"):
            # A careless bid would spoil the round for everyone.
            wanders = level == "gentle" and random.random() >= ATTENTION
            if wanders and all(action.card for action in self.actions.values()):
                found = Findings({move: random.random() for move in self.actions}, {})
            else:
                found = self.weigh("beginner", random, None, inf)
            estimates = self._ranked(found, list(self.actions))[1]
            return Decision(estimates[0].action, estimates)
        if level != "master":
            effort, deadline = None, inf
        found = self.weigh(level, random, effort, deadline)
        move, estimates = self._ranked(found, self._allowed(found))
        return Decision(self.actions[move], estimates, found.effort if level == "master" else 0)

    def analyse(self) -> tuple[Estimate, ...]:
        found = self.weigh_for_coach()
        return self._ranked(found, self._allowed(found), self.behind)[1]

    def _allowed(self, found: Findings) -> list[int]:
        sound, values, errors = self.sound(), found.values, found.errors
        customary = narrowed(sound, self.is_customary)
        usual = max(customary, key=values.__getitem__)

        if errors and not found.effort:
            return customary  # a net's opinion alone shows nothing

        def is_shown(move: int) -> bool:
            return values[move] - values[usual] > _SHOWN * max(errors.get(move, 0), errors.get(usual, 0))

        return [move for move in sound if move in customary or is_shown(move)]

    def _ranked(
        self, found: Findings, allowed: list[int], behind: float = behind
    ) -> tuple[int, tuple[Estimate, ...]]:
        """The move to make, and each action's estimate, best first."""
        values, errors = found.values, found.errors
        top = max(values[move] for move in allowed)
        tied = [move for move in allowed if top - values[move] <= _TIE * errors.get(move, 0.0)]
        chosen = tied[0] if len(tied) == 1 else max(tied, key=lambda move: (self.appeal(move), values[move]))
        capped = {move: min(value, top - behind) for move, value in values.items()}
        capped |= {move: values[move] for move in allowed} | {chosen: top}
        estimates: dict[Action, Estimate] = {}
        for move in (chosen, *sorted(capped, key=lambda move: -capped[move])):
            # The errors are of gaps to a move that may no longer be the first.
            sure = move == chosen or capped[move] < values[move]
            error = 0.0 if sure else errors.get(move) or errors.get(chosen, 0.0)
            action = self.actions[move].plain
            estimates.setdefault(action, Estimate(action, float(capped[move]), error))
        return chosen, tuple(estimates.values())
