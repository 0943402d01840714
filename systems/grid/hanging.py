"""What hangs from a board's first row, on hexes or squares, as pure functions."""

from collections.abc import Collection

from engine.units import Spot
from systems.graphs import flood
from systems.grid.lattices import Lattice


def loose(cells: Lattice, occupied: Collection[Spot]) -> list[Spot]:
    """The occupied cells that no chain of occupied cells joins to the first row."""
    held = flood(
        [spot for spot in occupied if spot[1] == 0],
        lambda spot: (near for near in cells.around(spot) if near in occupied),
    )
    return sorted(set(occupied) - set(held))


def attachable(cells: Lattice, occupied: Collection[Spot], top_row: int = 0) -> list[Spot]:
    """The free cells, from `top_row` down, that are in the first row or beside an occupied one."""
    ceiling = {(column, 0) for column in range(cells.columns)} - cells.holes
    free = ceiling.union(*map(cells.around, occupied)) - set(occupied)
    return sorted(spot for spot in free if spot[1] >= top_row)


def first_row_below(cells: Lattice, occupied: Collection[Spot], y: float) -> int:
    """The first row that lies wholly below a line, or else the last that is occupied."""
    last = max((row for _, row in occupied), default=0)
    half = (cells.centre((1, 0)).x - cells.centre((0, 0)).x) / 2
    return next((row for row in range(last) if cells.centre((0, row)).y - half >= y), last)
