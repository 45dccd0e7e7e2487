"""A player for a game that gives nothing but its rules. The levels differ only in how long they search.

With no net to play on by, it learns as it goes which actions have done well after each line of play.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random

from scopa.core.contract import State, View
from scopa.core.players import Level
from scopa.search.dealing import guess, shuffled
from scopa.search.levels import Computer
from scopa.search.lookahead import search
from scopa.search.plan import Findings, Plan

_EFFORTS: dict[Level, int] = {"beginner": 30, "casual": 250, "strong": 4000, "master": 12_000}
"""In actions played out, which cost much the same in any game."""
_COACH_EFFORT = 6000
_CURIOSITY = 0.35
_FIRST_LOOKS = 4


@dataclass
class _Node:
    """An action after a line of play, and the leads that it has brought to the seat that took it."""

    visits: int = 0
    offered: int = 0
    total: int = 0
    children: "defaultdict[object, _Node]" = field(default_factory=lambda: defaultdict(_Node))


class RulesOnlyPlayer(Computer):
    def __init__(self, view: View) -> None:
        self._view, self.actions = view, dict(enumerate(view.legal()))
        self._spent = 0
        self._widest = 1
        """The largest lead met, which gives the game's own scale."""

    def weigh(self, level: Level, random: Random, effort: int | None, deadline: float) -> Findings:
        moves, trees = shuffled(self.actions, random), defaultdict[int, _Node](_Node)
        looks = [
            self._play_out(guess(self._view, random), moves[0], _Node(), random) for _ in range(_FIRST_LOOKS)
        ]
        self._spent = 0

        def trial(moves: list[int]) -> tuple[float, dict[int, float], int]:
            world = guess(self._view, random)
            return (
                1.0,
                {move: self._play_out(world, move, trees[move], random) for move in moves},
                self._spent,
            )

        plan = Plan(
            _EFFORTS[level] if effort is None else effort,
            0,
            self._widest / 2,
            width=len(moves),
            confidence=12,
        )
        return search(dict.fromkeys(moves, sum(looks) / len(looks)), trial, plan, deadline)

    def weigh_for_coach(self) -> Findings:
        return self.weigh("master", Random(0), _COACH_EFFORT, inf)

    def _play_out(self, state: State, move: int, node: _Node, random: Random) -> int:
        """Down the tree to one new node, and at random from there. Each seat plays for its own lead."""
        path: list[tuple[int, _Node]] = []
        action = self.actions[move]
        while True:
            state = state.play(action)[0]
            self._spent += 1
            if state.public.over:
                break
            view = state.view(state.public.turn)
            legal = view.legal()
            if path and not node.visits:
                action = legal[int(random.random() * len(legal))]
                continue
            # A secret partner wants the opposite of what that seat wants in other deals.
            role = view.seat, view.partners
            options = {each: node.children[role, each] for each in shuffled(legal, random)}
            for option in options.values():
                option.offered += 1
            action, node = max(options.items(), key=lambda option: self._promise(option[1]))
            path.append((view.seat, node))
        leads = state.public.result().leads
        self._widest = max(self._widest, *map(abs, leads))
        for seat, node in path:
            node.visits += 1
            node.total += leads[seat]
        return leads[self._view.seat]

    def _promise(self, node: _Node) -> float:
        if not node.visits:
            return inf
        return node.total / node.visits + _CURIOSITY * self._widest * sqrt(sqrt(node.offered) / node.visits)
