"""Tells cheaply whether some expressions would still give what they gave."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.world import World


class Readings:
    """Values that were read from a world, each with the way to read it again."""

    def __init__(self, world: "World") -> None:
        self._moment = world.moment
        self._all: list[tuple[Callable[[], Any], Any]] = []
        self._restless: list[tuple[Callable[[], Any], Any]] = []

    def note(self, read: Callable[[], Any], value: Any, *, steady: bool = False) -> None:
        """Adds a value. A steady one changes only with a variable, an entity or the outcome."""
        self._all.append((read, value))
        if not steady:
            self._restless.append((read, value))

    def hold(self, world: "World") -> bool:
        """Whether all are as they were. It stops at the first change, which later ones may need."""
        moment = world.moment
        due = self._restless if moment == self._moment else self._all
        self._moment = moment
        return all(read() == value for read, value in due)
