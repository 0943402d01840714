"""The geometry of a hex board, as pure functions. A cell is `(column, row)`."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from engine.units import Point, Spot

ROW_PITCH = math.sqrt(3) / 2
"""From one row to the next, in cell spacings."""

DEEPEST = 10_000
"""Rows of a board that has no bottom, so that a slip cannot make a list of its cells endless."""


class Hexes(NamedTuple):
    """A board that hangs from `top`, the middle of its ceiling. Without `rows` it has no bottom."""

    top: Point
    columns: int
    spacing: float
    rows: int | None = None
    holes: frozenset[Spot] = frozenset()

    def placed(self, at: Point) -> "Hexes":
        """The same board, hanging from another point."""
        return self._replace(top=at)

    def bounds(self) -> tuple[float, float, float]:
        """The least x, the greatest x and the least y that the centre of a cell has."""
        first, last = self.centre((0, 0)), self.centre((self.columns - 1, 0))
        return first.x, last.x, first.y

    def row_length(self, row: int) -> int:
        """How many cells a row has."""
        return self.columns - row % 2

    def holds(self, spot: Spot) -> bool:
        """Whether a cell is on the board."""
        column, row = spot
        within = 0 <= row < (self.rows or DEEPEST) and 0 <= column < self.row_length(row)
        return within and spot not in self.holes

    def gap(self, point: Point, spot: Spot) -> float:
        """From a point to a cell's centre, in cell spacings."""
        return math.dist(point, self.centre(spot)) / self.spacing

    @staticmethod
    def steps(a: Spot, b: Spot) -> int:
        """How many steps from cell to cell it takes."""
        down = b[1] - a[1]
        across = (b[0] - b[1] // 2) - (a[0] - a[1] // 2)
        return max(abs(across), abs(down), abs(across + down))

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
