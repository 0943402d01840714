"""The geometry of a hex board, as pure functions. A cell is `(column, row)`."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from engine.units import DIRECTIONS, Point, Spot
from systems.grid.directions import CORNERS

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
    lead: int = 0
    """1 if the first row is a short one, as it is after the rows have shifted once."""

    @property
    def directions(self) -> tuple[str, ...]:
        """Those that lead to a cell's neighbours."""
        return ("left", "right", *CORNERS)

    @property
    def axes(self) -> tuple[str, ...]:
        """One direction along each of its straight lines."""
        return "right", "down_right", "down_left"

    @property
    def turns(self) -> int:
        """How many turns bring a shape back to where it was."""
        return 6

    def placed(self, at: Point) -> "Hexes":
        """The same board, hanging from another point."""
        return self._replace(top=at)

    def bounds(self) -> tuple[float, float, float]:
        """The least x, the greatest x and the least y that the centre of a cell has."""
        first, last = (self.centre((column, self.lead)) for column in (0, self.columns - 1))
        return first.x, last.x, self.centre((0, 0)).y

    def row_length(self, row: int) -> int:
        """How many cells a row has."""
        return self.columns - (row + self.lead) % 2

    def holds(self, spot: Spot) -> bool:
        """Whether a cell is on the board."""
        column, row = spot
        within = 0 <= row < (self.rows or DEEPEST) and 0 <= column < self.row_length(row)
        return within and spot not in self.holes

    def spans(self, spot: Spot) -> bool:
        """Whether a cell is within its columns and rows, even if it is left out."""
        return 0 <= spot[0] < self.columns and 0 <= spot[1] < (self.rows or DEEPEST)

    def gap(self, point: Point, spot: Spot) -> float:
        """From a point to a cell's centre, in cell spacings."""
        return math.dist(point, self.centre(spot)) / self.spacing

    def step(self, spot: Spot, direction: str) -> Spot:
        """The next cell. `up` and `down` keep to a column, which zigzags."""
        (column, row), (across, down) = spot, DIRECTIONS[direction]
        if across and down:
            across = (row + self.lead) % 2 - (across < 0)
        return column + across, row + down

    def axial(self, spot: Spot) -> Spot:
        """A cell in coordinates that can be added, so that a shape is the same on every row."""
        return spot[0] - (spot[1] + self.lead) // 2, spot[1]

    def offset(self, spot: Spot, by: Spot) -> Spot:
        """The cell at an axial offset from another."""
        row = spot[1] + by[1]
        return self.axial(spot)[0] + by[0] + (row + self.lead) // 2, row

    @staticmethod
    def turned(offset: Spot) -> Spot:
        """An axial offset, turned clockwise once."""
        return -offset[1], offset[0] + offset[1]

    def steps(self, a: Spot, b: Spot) -> int:
        """How many steps from cell to cell it takes."""
        down = b[1] - a[1]
        across = self.axial(b)[0] - self.axial(a)[0]
        return max(abs(across), abs(down), abs(across + down))

    def centre(self, spot: Spot) -> Point:
        """Where a cell is."""
        column, row = spot
        across = column - (self.row_length(row) - 1) / 2
        return self.top.moved((across, 0.5 + row * ROW_PITCH), self.spacing)

    def around(self, spot: Spot) -> Iterator[Spot]:
        """The cells that share a side with one."""
        column, row = spot
        left = column - 1 + (row + self.lead) % 2
        beside = ((column - 1, row), (column + 1, row))
        diagonal = ((left + step, row + lift) for lift in (-1, 1) for step in (0, 1))
        return filter(self.holds, (*beside, *diagonal))
