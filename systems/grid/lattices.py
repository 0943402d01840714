"""The grids of a world, and the geometry of each and of the shapes on it."""

import math
from collections.abc import Iterator
from functools import lru_cache

from components.camera import Camera
from components.grid import Grid
from components.shapes import Footprint
from engine.entity import Entity
from engine.projection import view
from engine.store import derived
from engine.units import DIRECTIONS, ORIGIN, Point, Spot
from engine.world import World
from systems.grid.hexes import Hexes
from systems.grid.squares import Squares

Lattice = Hexes | Squares


def lattice(grid: Grid, camera: Camera | None) -> Lattice:
    """The geometry of a grid whose entity is at the origin."""
    spacing, holes = grid.spacing * grid.scale, frozenset(grid.holes)
    if grid.shape == "hex":
        return Hexes(ORIGIN, grid.columns, spacing, grid.rows, holes, grid.lead)
    yaw, pitch = (camera.yaw, camera.pitch) if camera else (0, 90)
    across, down = _steps(yaw, pitch, spacing)
    rows = grid.rows or grid.columns
    return Squares(ORIGIN, grid.columns, rows, across, down, holes, grid.diagonals)


@lru_cache(maxsize=16)
def _steps(yaw: float, pitch: float, spacing: float) -> tuple[Point, Point]:
    across, _, down = (view(yaw, pitch)[:, :2] * spacing).round(3).tolist()
    return Point(*across), Point(*down)


@derived(Grid, Camera)
def grids_of(world: World) -> dict[int, tuple[Entity, Grid, Lattice]]:
    """Each grid by the key that its cells know it by: 0 for the first, and else its entity's id."""
    return {
        owner.id if index else 0: (owner, grid, lattice(grid, owner.get(Camera)))
        for index, (owner, grid) in enumerate(world.query(Grid))
    }


def drawn_on(world: World, key: int) -> tuple[Grid, Lattice]:
    """The grid whose cells the shapes on a board are made of. For a tray, it is the first other."""
    grids = grids_of(world)
    found = (grids[key], *grids.values())
    _, grid, cells = next((entry for entry in found if not entry[1].tray), found[0])
    return grid, cells


@lru_cache(maxsize=16)
def spots_of(cells: Lattice, rows: int) -> list[Spot]:
    """The cells of the first so many rows, row by row."""
    every = ((column, row) for row in range(rows) for column in range(cells.columns))
    return list(filter(cells.holds, every))


def covered(cells: Lattice, shape: Footprint | None, first: Spot) -> list[Spot]:
    """The cells that a piece fills, given the first of them."""
    if shape is None:
        return [first]
    offsets = _offsets(isinstance(cells, Hexes), shape.cells, shape.turns)
    return [cells.offset(first, offset) for offset in offsets]


@lru_cache(maxsize=1024)
def _offsets(hexes: bool, written: tuple[Spot, ...], turns: int) -> list[Spot]:
    cells: Lattice = Hexes(ORIGIN, 1, 1) if hexes else Squares(ORIGIN, 1, 1, ORIGIN, ORIGIN)
    spots = list(map(cells.axial, written))
    for _ in range(turns):
        spots = list(map(cells.turned, spots))
    spots.sort(key=lambda spot: spot[::-1])
    return [(column - spots[0][0], row - spots[0][1]) for column, row in spots]


def middle(cells: Lattice, spots: list[Spot]) -> Point:
    """The centre of the box around some cells."""
    if len(spots) == 1:
        return cells.centre(spots[0])
    xs, ys = zip(*map(cells.centre, spots), strict=True)
    return Point((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


def heading(cells: Lattice, direction: str) -> Point:
    """A step in a direction, as it is seen."""
    if isinstance(cells, Hexes) and direction in ("up", "down"):
        return Point(0, DIRECTIONS[direction][1] * cells.spacing)
    return cells.centre(cells.step((0, 0), direction)).minus(cells.centre((0, 0)))


def direction_of(cells: Lattice, way: Point) -> str:
    """The direction to a neighbour that is most like a way on the screen."""

    def likeness(direction: str) -> float:
        step = heading(cells, direction)
        return (step.x * way.x + step.y * way.y) / (math.hypot(*step) or 1)

    return max(cells.directions, key=likeness)


def lane(cells: Lattice, start: Spot, direction: str) -> Iterator[Spot]:
    """The cells beyond one, up to the board's edge, with those that are left out."""
    while cells.spans(start := cells.step(start, direction)):
        yield start
