"""What names mean: at load (`Vocabulary`, `Shape`) and in play (`Scope`)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from engine.expression.readings import Readings
    from engine.world import World

T = TypeVar("T")

MOST_STEPS = 200_000
"""Items that one evaluation may walk over."""


@dataclass(frozen=True)
class Shape:
    """What is known of a value at load: enough to catch a misspelt field."""

    noun: str = ""
    fields: Mapping[str, "Shape"] | None = None
    item: "Shape | None" = None


ANYTHING = Shape()


class Scope:
    """A world and the local names, such as `event`, under which an expression runs."""

    __slots__ = ("locals", "readings", "steps", "total", "world")

    def __init__(self, world: "World", **names: Any) -> None:
        self.world = world
        self.locals = names
        self.readings: Readings | None = None
        """Where to note each value that is read."""
        self.steps = self.total = 0

    def extended(self, **names: Any) -> "Scope":
        """A scope with more local names."""
        inner = Scope(self.world)
        inner.locals, inner.readings = self.locals | names, self.readings
        return inner

    def spend(self, steps: int) -> None:
        """Counts work, and stops an expression that does too much."""
        self.steps += steps
        self.total += steps
        if self.steps > MOST_STEPS:
            raise ValueError(f"it takes more than {MOST_STEPS:,} steps")

    def weighed(self, value: T) -> T:
        """Counts all that is in a value as work. Lists that share their parts can hide a lot."""
        if isinstance(value, list | dict):
            self.spend(len(value))
            for item in value.values() if isinstance(value, dict) else value:
                if isinstance(item, list | dict):
                    self.weighed(item)
        return value


Evaluate = Callable[[Scope], Any]


@dataclass(frozen=True)
class Name:
    """A name that an expression may use."""

    fetch: Evaluate
    shape: Shape = ANYTHING


@dataclass(frozen=True)
class Vocabulary:
    """The names in force at one place in a definition."""

    names: Mapping[str, Name] = field(default_factory=dict)
    entity: Shape = ANYTHING
    random: bool = False
    """Whether chance may be drawn on. What is merely shown must not use up random numbers."""

    def extended(self, shapes: Mapping[str, Shape], *, random: bool = False) -> "Vocabulary":
        """A vocabulary with more local names."""
        local = {name: Name(_local(name), shape) for name, shape in shapes.items()}
        return replace(self, names={**self.names, **local}, random=self.random or random)


def _local(name: str) -> Evaluate:
    return lambda scope: scope.locals[name]
