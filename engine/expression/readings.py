"""Tells cheaply whether some expressions would still give what they gave."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.expression.scope import Scope

if TYPE_CHECKING:
    from engine.world import World

_ALERT_TICKS, _DROWSY_TICKS = 8, 4


class _Reading(NamedTuple):
    read: Callable[[Scope], Any]
    scope: Scope
    value: Any


class Readings:
    """Values that were read from a world, each with the way to read it again."""

    def __init__(self, world: "World") -> None:
        self._moment = world.moment
        self._made = self._checked = world.ticks
        self._all: list[_Reading] = []
        self._restless: list[_Reading] = []
        self._watched: list[tuple[Callable[[], Any], Any]] = []

    @property
    def restless(self) -> bool:
        """Whether any value may change while the world's `moment` stays."""
        return bool(self._restless or self._watched)

    def note(self, read: Callable[[Scope], Any], scope: Scope, value: Any) -> None:
        """Adds a value that has just been read in a scope."""
        self._all.append(reading := _Reading(read, Scope(scope.world, **scope.locals), value))
        if scope.restless:
            self._restless.append(reading)

    def watch(self, read: Callable[[], Any]) -> None:
        """Adds a value whose change must be seen at once."""
        self._watched.append((read, read()))

    def are_due(self, world: "World") -> bool:
        """Whether any must be read again.

        Restless values that have held for a while are read only every few ticks, unless there is
        input. So what starts to move by itself may be seen three ticks late.
        """
        if self._watched or (self._all and world.moment != self._moment):
            return True
        ticks = world.ticks
        drowsy = ticks - self._made > _ALERT_TICKS and 0 < ticks - self._checked < _DROWSY_TICKS
        return bool(self._restless and (world.inputs or not drowsy))

    def hold(self, world: "World", *, surely: bool = False) -> bool:
        """Whether all are as they were. It stops at the first change, which later ones may need."""
        if not (surely or self.are_due(world)):
            return True
        if self._watched and any(read() != value for read, value in self._watched):
            return False
        self._checked = world.ticks
        if (moment := world.moment) == self._moment:
            return _are_as_they_were(self._restless)
        if holds := _are_as_they_were(self._all):
            self._moment = moment
            self._restless = [reading for reading in self._all if reading.scope.restless]
        return holds


def _are_as_they_were(readings: list[_Reading]) -> bool:
    return not readings or all(read(scope) == value for read, scope, value in readings)
