"""What an expression runs under: a world, local names, and a count of its work."""

from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from engine.expression.readings import Readings
    from engine.world import World

T = TypeVar("T")

MOST_STEPS = 200_000
"""Items that one evaluation may walk over."""

_PLAIN = frozenset((str, int, float, bool))


class Scope:
    """A world and the local names, such as `event`, under which an expression runs."""

    __slots__ = ("locals", "readings", "restless", "steps", "total", "world")

    def __init__(self, world: "World", **names: Any) -> None:
        self.world = world
        self.locals = names
        self.readings: Readings | None = None
        """Where to note each value that is read."""
        self.restless = False
        """Whether the last expression has read what may change while the world's `moment` stays."""
        self.steps = self.total = 0

    def extended(self, **names: Any) -> "Scope":
        """A scope with more local names."""
        inner = Scope(self.world)
        inner.locals, inner.readings = self.locals | names, self.readings
        return inner

    def bind(self, name: str, value: Any) -> None:
        """Adds a local name. Whoever holds the earlier names does not see it."""
        self.locals = self.locals | {name: value}

    def spend(self, steps: int) -> None:
        """Counts work, and stops an expression that does too much."""
        self.steps += steps
        self.total += steps
        if self.steps > MOST_STEPS:
            raise ValueError(f"it takes more than {MOST_STEPS:,} steps")

    def weighed(self, value: T, *, itself: bool = True) -> T:
        """Counts all that is in a value as work. Lists that share their parts can hide a lot.

        Without `itself`, only what is inside its items counts.
        """
        if isinstance(value, (list, dict)):
            self.spend(len(value) * itself)
            items = value.values() if isinstance(value, dict) else value
            if not _PLAIN.issuperset(map(type, items)):
                for item in items:
                    if isinstance(item, (list, dict)):
                        self.weighed(item)
        return value
