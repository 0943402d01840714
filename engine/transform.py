"""Where entities are and how they move, in one array so that systems can work on all at once."""

import cmath
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.units import Point

# Columns. The first six are in the order of pymunk's batch interface; angles are in radians.
ANGLE, X, Y, VX, VY, SPIN, RADIUS, SCALE = range(8)
POSE = slice(ANGLE, Y + 1)
POSITION = slice(X, Y + 1)
VELOCITY = slice(VX, VY + 1)
MOTION = slice(ANGLE, SPIN + 1)
COLUMNS = 8

Floats = NDArray[np.floating[Any]]
Slots = NDArray[np.intp]


class Transforms:
    """A row for each entity, as it is now and as it was a tick ago."""

    def __init__(self) -> None:
        self.now: Floats = np.zeros((64, COLUMNS))
        self.before: Floats = self.now.copy()
        self._free = list(range(len(self.now)))[::-1]

    def allocate(self, at: Point, angle: float, radius: float) -> "Transform":
        """A row for a new entity at rest."""
        if not self._free:
            size = len(self.now)
            self.now, self.before = np.tile(self.now, (2, 1)), np.tile(self.before, (2, 1))
            self._free = list(range(size, 2 * size))[::-1]
        slot = self._free.pop()
        self.now[slot] = self.before[slot] = (math.radians(angle), *at, 0, 0, 0, radius, 1)
        return Transform(self, slot)

    def release(self, transform: "Transform") -> None:
        """Frees a row for reuse."""
        self._free.append(transform.slot)

    def remember(self) -> None:
        """Starts a tick: what is now becomes what was."""
        self.before[...] = self.now

    def blended(self, slots: Slots, progress: float) -> Floats:
        """Rows part of the way from the last tick to this one."""
        before = self.before.take(slots, axis=0)
        return before + (self.now.take(slots, axis=0) - before) * progress

    def state_of(self, slots: Slots, progress: float) -> object:
        """Something cheaper, which stays equal for as long as those rows do."""
        now, before = self.now.take(slots, 0).tobytes(), self.before.take(slots, 0).tobytes()
        return now if now == before else (now, before, progress)


class _Column:
    """One number of a transform's row, as an attribute."""

    def __init__(self, index: int, factor: float = 1.0) -> None:
        self._index = index
        self._factor = factor

    def __get__(self, transform: "Transform", _: type) -> float:
        return float(transform.table.now.item(transform.slot, self._index)) * self._factor

    def __set__(self, transform: "Transform", value: float) -> None:
        transform.table.now[transform.slot, self._index] = value / self._factor


class Transform:
    """One entity's row. Lengths are canvas units; angles are degrees, clockwise."""

    __slots__ = ("slot", "table")

    x, y, vx, vy = _Column(X), _Column(Y), _Column(VX), _Column(VY)
    angle, spin = _Column(ANGLE, math.degrees(1)), _Column(SPIN, math.degrees(1))
    radius, scale = _Column(RADIUS), _Column(SCALE)

    def __init__(self, table: Transforms, slot: int) -> None:
        self.table = table
        self.slot = slot

    @property
    def at(self) -> Point:
        """The centre."""
        item = self.table.now.item
        return tuple.__new__(Point, (item(self.slot, X), item(self.slot, Y)))

    @at.setter
    def at(self, point: Point) -> None:
        self.x, self.y = point

    @property
    def velocity(self) -> Point:
        """Units a second."""
        return Point(self.vx, self.vy)

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        self.vx, self.vy = velocity

    @property
    def row(self) -> Floats:
        """All the numbers, as a view."""
        row: Floats = self.table.now[self.slot]
        return row

    def placed(self, offset: Point) -> Point:
        """Where a point that turns with the entity is."""
        turned = complex(*offset) * cmath.rect(1, self.row[ANGLE])
        return self.at.moved((turned.real, turned.imag))

    def snap(self) -> None:
        """Makes the latest change instant: frames will not show the way there."""
        self.table.before[self.slot] = self.row
