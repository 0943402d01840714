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


def attachable(cells: Lattice, occupied: Collection[Spot]) -> list[Spot]:
    """The free cells that are in the first row, or share a side with an occupied one."""
    ceiling = {(column, 0) for column in range(cells.columns)} - cells.holes
    return sorted(ceiling.union(*map(cells.around, occupied)) - set(occupied))
