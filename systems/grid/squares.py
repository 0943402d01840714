"""The geometry of a square board, as pure functions. Isometric is only a choice of two steps."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engine.units import Point, Spot


class Squares(NamedTuple):
    """A board around `middle`. `across` and `down` lead to the next column and the next row."""

    middle: Point
    columns: int
    rows: int
    across: Point
    down: Point
    holes: frozenset[Spot] = frozenset()

    def placed(self, at: Point) -> "Squares":
        """The same board, around another point."""
        return self._replace(middle=at)

    @property
    def spacing(self) -> float:
        """From a cell's centre to its furthest neighbour's, as they are seen."""
        return max(math.hypot(*self.across), math.hypot(*self.down))

    def bounds(self) -> tuple[float, float, float]:
        """The least x, the greatest x and the least y that the centre of a cell has."""
        corners = product((0, self.columns - 1), (0, self.rows - 1))
        xs, ys = zip(*map(self.centre, corners), strict=True)
        return min(xs), max(xs), min(ys)

    def row_length(self, row: int) -> int:
        """How many cells a row has."""
        return self.columns

    def holds(self, spot: Spot) -> bool:
        """Whether a cell is on the board."""
        return 0 <= spot[0] < self.columns and 0 <= spot[1] < self.rows and spot not in self.holes

    def centre(self, spot: Spot) -> Point:
        """Where a cell is."""
        beside = self.middle.moved(self.across, spot[0] - (self.columns - 1) / 2)
        return beside.moved(self.down, spot[1] - (self.rows - 1) / 2)

    def gap(self, point: Point, spot: Spot) -> float:
        """From where a ray through a point meets the ground to a cell's centre, in cells."""
        (x, y), across, down = point.minus(self.centre(spot)), self.across, self.down
        area = across.x * down.y - across.y * down.x
        if not area:  # Its cells are too small to tell apart.
            return math.inf
        return math.hypot(x * down.y - y * down.x, y * across.x - x * across.y) / abs(area)

    @staticmethod
    def steps(a: Spot, b: Spot) -> int:
        """How many steps from cell to cell it takes."""
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    def around(self, spot: Spot) -> Iterator[Spot]:
        """The cells that share a side with one."""
        column, row = spot
        sides = ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1))
        return filter(self.holds, sides)
