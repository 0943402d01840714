"""A world's grid as it stands: what is where, and putting things there."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from components.busy import Busy
from components.camera import Camera
from components.grid import Blocker, Cell, Cover, Grid
from engine.definition.values import as_point
from engine.entity import Entity
from engine.faults import FaultError
from engine.projection import view
from engine.store import derived
from engine.units import ORIGIN, Point, Spot
from engine.world import World
from systems.grid.hexes import Hexes
from systems.grid.occupancy import occupancy_of
from systems.grid.squares import Squares

Lattice = Hexes | Squares

BOARD = (Grid, Camera, Cell, Blocker, Busy)
"""All that a `Board` is made from, for the caches that read one."""


@dataclass(frozen=True)
class Board:
    """Ask for it again after any change. Its maps come in no particular order."""

    owner: Entity
    grid: Grid
    shape: Lattice
    """Its geometry, were it at the origin."""
    pieces: dict[Spot, Entity]
    """Those that hold their cells. One that is leaving no longer does."""
    blockers: dict[Spot, list[Entity]]
    """The topmost last."""

    @property
    def cells(self) -> Lattice:
        """Its geometry."""
        return self.shape.placed(self.owner.transform.at)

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


def lattice(grid: Grid, camera: Camera | None) -> Lattice:
    """The geometry of a grid whose entity is at the origin."""
    if grid.shape == "hex":
        spacing = grid.spacing * grid.scale
        return Hexes(ORIGIN, grid.columns, spacing, grid.rows, frozenset(grid.holes))
    yaw, pitch = (camera.yaw, camera.pitch) if camera else (0, 90)
    across, down = _steps(yaw, pitch, grid.spacing * grid.scale)
    rows = grid.rows or grid.columns
    return Squares(ORIGIN, grid.columns, rows, across, down, frozenset(grid.holes))


@lru_cache(maxsize=16)
def _steps(yaw: float, pitch: float, spacing: float) -> tuple[Point, Point]:
    across, _, down = (view(yaw, pitch)[:, :2] * spacing).round(3).tolist()
    return Point(*across), Point(*down)


@derived(*BOARD)
def board_of(world: World) -> Board:
    """The board of a world, which must have a grid."""
    if not (grids := world.query(Grid)):
        raise FaultError.at(None, "There is no entity with a `grid`, so there are no cells.")
    occupancy = occupancy_of(world)
    return Board(*grids[0], _shape_of(world), occupancy.pieces, occupancy.blockers)


@derived(Grid, Camera)
def _shape_of(world: World) -> Lattice:
    owner, grid = world.query(Grid)[0]
    return lattice(grid, owner.get(Camera))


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
        entity.transform.at = _shape_of(world).placed(owner.transform.at).centre(spot)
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


@derived(Cover)
def covers_by_host(world: World) -> dict[int, list[Entity]]:
    """The covers over each piece, by its id."""
    found: dict[int, list[Entity]] = {}
    for entity, cover in world.query(Cover):
        found.setdefault(cover.host, []).append(entity)
    return found


@derived(*BOARD)
def shut_in(world: World) -> set[Entity]:
    """The pieces that lie beneath blockers."""
    if not world.having(Blocker):
        return set()
    board = board_of(world)
    return {board.pieces[spot] for spot in board.blockers if spot in board.pieces}
