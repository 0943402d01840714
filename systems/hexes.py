"""The geometry of a hex board, as pure functions. A cell is `(column, row)`."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.units import Point
from systems.graphs import flood

Spot = tuple[int, int]

ROW_PITCH = math.sqrt(3) / 2
"""From one row to the next, in cell spacings."""


class Hexes(NamedTuple):
    """A board that hangs from `top`, the middle of its ceiling, and has no bottom."""

    top: Point
    columns: int
    spacing: float

    def row_length(self, row: int) -> int:
        """How many cells a row has."""
        return self.columns - row % 2

    def holds(self, spot: Spot) -> bool:
        """Whether a cell is on the board."""
        return spot[1] >= 0 and 0 <= spot[0] < self.row_length(spot[1])

    def centre(self, spot: Spot) -> Point:
        """Where a cell is."""
        column, row = spot
        across = column - (self.row_length(row) - 1) / 2
        return self.top.moved((across, 0.5 + row * ROW_PITCH), self.spacing)

    def around(self, spot: Spot) -> Iterator[Spot]:
        """The cells that share a side with one."""
        column, row = spot
        left = column - 1 + row % 2
        beside = ((column - 1, row), (column + 1, row))
        diagonal = ((left + step, row + lift) for lift in (-1, 1) for step in (0, 1))
        return filter(self.holds, (*beside, *diagonal))

    def loose(self, occupied: Collection[Spot]) -> list[Spot]:
        """The occupied cells that no chain of occupied cells joins to the first row."""
        held = flood(
            [spot for spot in occupied if spot[1] == 0],
            lambda spot: (near for near in self.around(spot) if near in occupied),
        )
        return sorted(set(occupied) - set(held))

    def attachable(self, occupied: Collection[Spot]) -> list[Spot]:
        """The free cells that touch the ceiling or an occupied one."""
        ceiling = {(column, 0) for column in range(self.columns)}
        return sorted(ceiling.union(*map(self.around, occupied)) - set(occupied))


def steps_between(a: Spot, b: Spot) -> int:
    """How many steps from cell to cell it takes."""
    down = b[1] - a[1]
    across = (b[0] - b[1] // 2) - (a[0] - a[1] // 2)
    return max(abs(across), abs(down), abs(across + down))
