"""Tells cheaply whether some expressions would still give what they gave."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.world import World

_Reading = tuple[Callable[[], Any], Any]
_ALERT_TICKS, _DROWSY_TICKS = 8, 4


class Readings:
    """Values that were read from a world, each with the way to read it again."""

    def __init__(self, world: "World") -> None:
        self._moment = world.moment
        self._made = self._checked = world.ticks
        self._all: list[_Reading] = []
        self._restless: list[_Reading] = []
        self._watched: list[_Reading] = []

    def note(self, read: Callable[[], Any], value: Any, *, steady: bool = False) -> None:
        """Adds a value. A steady one changes only with a variable, an entity or the outcome."""
        self._all.append((read, value))
        if not steady:
            self._restless.append((read, value))

    def watch(self, read: Callable[[], Any]) -> None:
        """Adds a value whose change must be seen at once."""
        self._watched.append((read, read()))

    def hold(self, world: "World") -> bool:
        """Whether all are as they were. It stops at the first change, which later ones may need.

        Restless values that have held for a while are read only every few ticks, unless there is
        input. So what starts to move by itself may be seen three ticks late.
        """
        moment, ticks = world.moment, world.ticks
        drowsy = ticks - self._made > _ALERT_TICKS and 0 < ticks - self._checked < _DROWSY_TICKS
        due = self._watched
        if moment != self._moment:
            due, self._moment, self._checked = due + self._all, moment, ticks
        elif world.inputs or not drowsy:
            due, self._checked = due + self._restless, ticks
        return not due or all(read() == value for read, value in due)
