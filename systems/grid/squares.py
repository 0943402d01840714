"""The geometry of a square board, as pure functions. Isometric is only a choice of two steps."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engine.units import DIRECTIONS, Point, Spot
from systems.grid.directions import CORNERS, SIDES


class Squares(NamedTuple):
    """A board around `middle`. `across` and `down` lead to the next column and the next row."""

    middle: Point
    columns: int
    rows: int
    across: Point
    down: Point
    holes: frozenset[Spot] = frozenset()
    diagonals: bool = False
    """Whether cells that share only a corner are neighbours."""

    @property
    def directions(self) -> tuple[str, ...]:
        """Those that lead to a cell's neighbours."""
        return SIDES + CORNERS if self.diagonals else SIDES

    @property
    def axes(self) -> tuple[str, ...]:
        """One direction along each of its straight lines."""
        return ("right", "down", "down_right", "down_left")[: 4 if self.diagonals else 2]

    @property
    def turns(self) -> int:
        """How many turns bring a shape back to where it was."""
        return 4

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

    def spans(self, spot: Spot) -> bool:
        """Whether a cell is within its columns and rows, even if it is left out."""
        return 0 <= spot[0] < self.columns and 0 <= spot[1] < self.rows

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
    def step(spot: Spot, direction: str) -> Spot:
        """The next cell."""
        across, down = DIRECTIONS[direction]
        return spot[0] + across, spot[1] + down

    @staticmethod
    def axial(spot: Spot) -> Spot:
        """A cell in coordinates that can be added, as its own can."""
        return spot

    @staticmethod
    def offset(spot: Spot, by: Spot) -> Spot:
        """The cell at an offset from another."""
        return spot[0] + by[0], spot[1] + by[1]

    @staticmethod
    def turned(offset: Spot) -> Spot:
        """An offset, turned clockwise once."""
        return -offset[1], offset[0]

    def steps(self, a: Spot, b: Spot) -> int:
        """How many steps from cell to cell it takes."""
        across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
        return max(across, down) if self.diagonals else across + down

    def around(self, spot: Spot) -> Iterator[Spot]:
        """A cell's neighbours."""
        return filter(self.holds, [self.step(spot, way) for way in self.directions])
