"""What the options of every game have in common, and how they are read and written."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self

from scopa.core.errors import N_, RulesError, quoted

SWITCH = (False, True)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Each game adds its own options. An instance is always a playable combination."""

    seats: int = 2
    sides: int = 2
    target: int

    SEATINGS: ClassVar[tuple[tuple[int, int], ...]]
    """The allowed pairs of seats and sides; the first with some number of seats is its default."""
    CHOICES: ClassVar[Mapping[str, Sequence[object]]]
    """The allowed values of every other option."""

    def __post_init__(self) -> None:
        for name, allowed in self.CHOICES.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise RulesError(
                    N_("The option {name} cannot be {value}. It can be: {allowed}."),
                    name=name,
                    value=quoted(value),
                    allowed=_listed(allowed),
                )
        seating = (self.seats, self.sides)
        if any(type(count) is not int for count in seating) or seating not in self.SEATINGS:
            raise RulesError(
                N_("{seats} seats cannot play as {sides} sides. Seats/sides can be: {allowed}."),
                seats=quoted(self.seats),
                sides=quoted(self.sides),
                allowed=", ".join(f"{seats}/{sides}" for seats, sides in self.SEATINGS),
            )

    @classmethod
    def read(cls, options: object) -> Self:
        """Build rules from a record's `rules` object. Options left out have their defaults."""
        if not isinstance(options, dict):
            raise RulesError(N_("The rules must be a JSON object."))
        known = {field.name for field in fields(cls)}
        for name in options:
            if name not in known:
                raise RulesError(N_("There is no option named {name}."), name=quoted(name))
        usual_sides = next((sides for seats, sides in cls.SEATINGS if seats == options.get("seats")), 2)
        return cls(**{"sides": usual_sides, **options})

    def written(self) -> dict[str, Any]:
        """The options that differ from the defaults."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    def side(self, seat: int) -> int:
        return seat % self.sides

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat that many places later in playing order."""
        return (seat + steps) % self.seats

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)


def _listed(allowed: Sequence[object]) -> str:
    if isinstance(allowed, range):
        return f"{allowed[0]}–{allowed[-1]}"
    return ", ".join(json.dumps(value) for value in allowed)


def sole_leader(scores: Sequence[int]) -> int | None:
    """The side with the highest score, unless it is shared."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None
