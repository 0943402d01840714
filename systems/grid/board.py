"""A world's grid as it stands: what is where, and putting things there."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from components.camera import Camera
from components.grid import Blocker, Cell, Cover, Grid
from components.pops import Popping
from engine.definition.values import as_point
from engine.entity import Entity
from engine.faults import FaultError
from engine.projection import view
from engine.units import ORIGIN, Point
from engine.world import World
from systems.grid.hexes import Hexes, Spot
from systems.grid.squares import Squares

Lattice = Hexes | Squares


@dataclass(frozen=True)
class Board:
    """Surveyed anew whenever entities or components come or go."""

    owner: Entity
    grid: Grid
    pieces: dict[Spot, Entity]
    """Those that hold their cells. One that is about to pop no longer does."""
    blockers: dict[Spot, list[Entity]]
    """The topmost last."""

    @property
    def cells(self) -> Lattice:
        """Its geometry."""
        return lattice(self.grid, self.owner.get(Camera), self.owner.transform.at)

    @property
    def hexes(self) -> Hexes:
        """Its geometry, for the systems that work on hexes alone."""
        return _hexes(self.grid, self.owner.transform.at)

    @cached_property
    def spots(self) -> list[Spot]:
        """All its cells, row by row. A board with no bottom counts one row below its pieces."""
        cells = self.cells
        rows = cells.rows or 2 + max((row for _, row in self.pieces), default=-1)
        every = ((column, row) for row in range(rows) for column in range(cells.columns))
        return list(filter(cells.holds, every))

    @cached_property
    def open(self) -> list[Spot]:
        """The cells that no blocker shuts."""
        return [spot for spot in self.spots if spot not in self.blockers]

    @cached_property
    def free(self) -> list[Spot]:
        """The open cells that hold no piece."""
        return [spot for spot in self.open if spot not in self.pieces]


def lattice(grid: Grid, camera: Camera | None, at: Point = ORIGIN) -> Lattice:
    """The geometry of a grid whose entity is at a point."""
    if grid.shape == "hex":
        return _hexes(grid, at)
    yaw, pitch = (camera.yaw, camera.pitch) if camera else (0, 90)
    across, down = _steps(yaw, pitch, grid.spacing * grid.scale)
    rows = grid.rows or grid.columns
    return Squares(at, grid.columns, rows, across, down, frozenset(grid.holes))


def _hexes(grid: Grid, at: Point) -> Hexes:
    return Hexes(at, grid.columns, grid.spacing * grid.scale, grid.rows, frozenset(grid.holes))


@lru_cache(maxsize=16)
def _steps(yaw: float, pitch: float, spacing: float) -> tuple[Point, Point]:
    across, _, down = (view(yaw, pitch)[:, :2] * spacing).round(3).tolist()
    return Point(*across), Point(*down)


def board_of(world: World) -> Board:
    """The board of a world, which must have a grid."""

    def survey() -> Board:
        if not (grids := world.query(Grid)):
            raise FaultError.at(None, "There is no entity with a `grid`, so there are no cells.")
        board = Board(*grids[0], {}, {})
        popping, blockers = ({e for e, _ in world.query(kind)} for kind in (Popping, Blocker))
        for entity, cell in world.query(Cell):
            if entity in blockers:
                board.blockers.setdefault((cell.column, cell.row), []).append(entity)
            elif entity not in popping:
                board.pieces[cell.column, cell.row] = entity
        return board

    return world.derived(Board, survey)


def as_spot(value: Any) -> Spot:
    """`[column, row]`."""
    column, row = as_point(value)
    if not (column.is_integer() and row.is_integer()):
        raise ValueError("A cell is two whole numbers: `[column, row]`.")
    return int(column), int(row)


def spot_of(entity: Entity) -> Spot | None:
    """The cell that an entity is in."""
    return (cell.column, cell.row) if (cell := entity.get(Cell)) else None


def seat(world: World, entity: Entity, spot: Spot) -> None:
    """Gives an entity a cell. On a grid that glides, it travels there from where it is."""
    owner, grid = world.query(Grid)[0]
    if not grid.glide:
        entity.transform.at = lattice(grid, owner.get(Camera), owner.transform.at).centre(spot)
    entity.transform.scale = grid.scale
    world.attach(entity, Cell(column=spot[0], row=spot[1]))


def fill(
    world: World, cells: Lattice, spot: Spot, prefabs: Iterable[str], at: Point | None = None
) -> list[Entity]:
    """Spawns things in a cell, or on their way there from a point."""
    born, host = [], None
    for name in prefabs:
        prefab = world.definition.prefab(name)
        born.append(entity := world.create(prefab, at or cells.centre(spot)))
        if cover := entity.get(Cover):
            host = host or board_of(world).pieces.get(spot)
            cover.host = host.id if host else -1
        else:
            seat(world, entity, spot)
            host = host if prefab.get(Blocker) else entity
    return born


def put(world: World, spot: Spot, name: str, at: Point | None = None) -> Entity:
    """Spawns one thing in a cell of a board in play. A piece replaces the one that is there."""
    board, prefab = board_of(world), world.definition.prefab(name)
    if not board.cells.holds(spot):
        raise ValueError(f"the grid has no cell {list(spot)}")
    if (old := board.pieces.get(spot)) and not (prefab.get(Cover) or prefab.get(Blocker)):
        world.remove(old)
    return fill(world, board.cells, spot, [name], at)[0]


def covers_by_host(world: World) -> dict[int, list[Entity]]:
    """The covers over each piece, by its id."""

    def gather() -> dict[int, list[Entity]]:
        found: dict[int, list[Entity]] = {}
        for entity, cover in world.query(Cover):
            found.setdefault(cover.host, []).append(entity)
        return found

    return world.derived(Cover, gather)
