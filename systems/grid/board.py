"""A board as it stands: what is where, and putting things there."""

import math
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from components.busy import Busy
from components.camera import Camera
from components.grid import Blocker, Cell, Cover, Floor, Grid
from components.pieces import Piece
from components.shapes import Footprint
from engine.definition.values import as_point
from engine.entity import Entity
from engine.expression.operators import kind_of
from engine.faults import FaultError
from engine.prefab import Prefab
from engine.store import derived
from engine.units import Point, Spot
from engine.world import World
from systems.grid.lattices import Lattice, covered, drawn_on, grids_of, middle, spots_of
from systems.grid.occupancy import occupancy_of

BOARD = (Grid, Camera, Cell, Blocker, Floor, Footprint, Busy)
"""All that a `Board` is made from, for the caches that read one."""

_CELL_REACH = 0.72  # In cells: just past a square's corner.


@dataclass(frozen=True)
class Board:
    """Ask for it again after any change. Its maps come in no particular order."""

    key: int
    """What the `cell` of a piece knows it by."""
    owner: Entity
    grid: Grid
    shape: Lattice
    """Its geometry, were it at the origin."""
    pieces: dict[Spot, Entity]
    """Those that hold their cells. One that is leaving no longer does."""
    blockers: dict[Spot, list[Entity]]
    """The topmost last."""
    floors: dict[Spot, list[Entity]]
    sharing: Mapping[Spot, set[Entity]]
    """All that has each cell."""

    @property
    def cells(self) -> Lattice:
        """Its geometry."""
        return self.shape.placed(self.owner.transform.at)

    @cached_property
    def spots(self) -> list[Spot]:
        """All its cells, row by row. A board with no bottom counts one row below its pieces."""
        rows = self.shape.rows or 2 + max((row for _, row in self.pieces), default=-1)
        return spots_of(self.shape, rows)

    @cached_property
    def open(self) -> list[Spot]:
        """The cells that no blocker shuts."""
        return [spot for spot in self.spots if spot not in self.blockers]

    @cached_property
    def free(self) -> list[Spot]:
        """The open cells that hold no piece."""
        return [spot for spot in self.open if spot not in self.pieces]

    @property
    def scale(self) -> float:
        """That of the pieces on it."""
        return self.grid.scale * (self.grid.tray or 1)

    def standing(self) -> list[Entity]:
        """Its pieces, in reading order."""
        spots = sorted(self.pieces, key=lambda spot: spot[::-1])
        return list(dict.fromkeys(map(self.pieces.__getitem__, spots)))

    def filled(self, shape: Footprint | None, first: Spot) -> list[Spot]:
        """The cells that a piece with a shape would fill here."""
        return covered(self.shape, None if self.grid.tray else shape, first)

    def has_room(self, spots: Iterable[Spot], leaving: Container[Entity] = ()) -> bool:
        """Whether some cells are there and free, once some pieces have left."""
        return all(
            self.shape.holds(spot)
            and spot not in self.blockers
            and (spot not in self.pieces or self.pieces[spot] in leaving)
            for spot in spots
        )

    def home(self, entity: Entity, first: Spot) -> Point:
        """Where an entity rests when it has a cell, from the board's own entity."""
        return middle(self.shape, self.filled(entity.get(Footprint), first))

    def spot_at(self, point: Point) -> Spot | None:
        """The cell that a point is in."""
        cells = self.cells
        gap, spot = min(((cells.gap(point, s), s) for s in self.spots), default=(math.inf, None))
        return spot if gap <= _CELL_REACH else None


def board_of(world: World, key: int = 0) -> Board:
    """One of a world's boards, by default the first. There must be one."""
    return _board(world, key)


@derived(*BOARD)
def _board(world: World, key: int) -> Board:
    if key not in (grids := grids_of(world)):
        raise FaultError.at(None, "There is no entity with a `grid`, so there are no cells.")
    index = occupancy_of(world, key)
    return Board(key, *grids[key], index.pieces, index.blockers, index.floors, index.sharing)


def boards_of(world: World) -> list[Board]:
    """All of a world's boards."""
    return [_board(world, key) for key in grids_of(world)]


def board_under(world: World, entity: Entity) -> Board:
    """The board that an entity is on, or else the first."""
    return _board(world, cell.board if (cell := entity.get(Cell)) else 0)


def as_board(world: World, owner: Any) -> Board:
    """The board of an entity with a `grid`, or for `none` the first."""
    if owner is None:
        return _board(world, 0)
    if not (isinstance(owner, Entity) and owner.alive and owner.get(Grid)):
        found = f"`{owner.prefab.name}`" if isinstance(owner, Entity) else kind_of(owner)
        raise TypeError(f"a board is an entity with a `grid`, which {found} is not")
    return _board(world, owner.id if owner.id in grids_of(world) else 0)


def as_spot(value: Any) -> Spot:
    """`[column, row]`."""
    if type(value) is Point and type(value.x) is int and type(value.y) is int:
        return value.x, value.y
    column, row = as_point(value)
    if not (column.is_integer() and row.is_integer()):
        raise ValueError("A cell is two whole numbers: `[column, row]`.")
    return int(column), int(row)


def spot_of(entity: Entity) -> Spot | None:
    """The cell that an entity is in."""
    return (cell.column, cell.row) if (cell := entity.get(Cell)) else None


def seat(world: World, entity: Entity, spot: Spot, key: int | None = None) -> None:
    """Gives an entity a cell, by default of its own board. Where pieces glide, it travels there."""
    if key is None:
        key = cell.board if (cell := entity.get(Cell)) else 0
    owner, grid, cells = grids_of(world)[key]
    shape, transform = entity.get(Footprint), entity.transform
    if world.hurried or not grid.glide:
        spots = covered(cells, None if grid.tray else shape, spot)
        transform.at = middle(cells.placed(owner.transform.at), spots)
    if shape:
        turns = drawn_on(world, key)[1].turns
        transform.angle = entity.prefab.basics.angle + shape.turns * 360 / turns
    transform.scale = grid.scale * (grid.tray or 1)
    world.attach(entity, Cell(column=spot[0], row=spot[1], board=key))


def fill(
    world: World, board: Board, spot: Spot, prefabs: Iterable[str], at: Point | None = None
) -> list[Entity]:
    """Spawns things in a cell, or on their way there from a point."""
    born, host = [], None
    for name in prefabs:
        prefab = world.definition.prefab(name)
        born.append(entity := world.create(prefab, at or board.cells.centre(spot)))
        if cover := entity.get(Cover):
            host = host or board_of(world, board.key).pieces.get(spot)
            cover.host = host.id if host else -1
        else:
            seat(world, entity, spot, board.key)
            host = entity if stands(prefab) else host
    return born


def stands(prefab: Prefab) -> bool:
    """Whether it would be a cell's piece, and not lie over or under that."""
    return not (prefab.get(Cover) or prefab.get(Blocker) or prefab.get(Floor))


def put(world: World, spot: Spot, name: str, at: Point | None = None, key: int = 0) -> Entity:
    """Spawns one thing in a cell of a board in play. A piece replaces those in its way."""
    board, prefab = board_of(world, key), world.definition.prefab(name)
    spots = board.filled(prefab.get(Footprint), spot)
    for missing in (spot for spot in spots if not board.shape.holds(spot)):
        raise ValueError(f"the grid has no cell {list(missing)}")
    for old in filter(None, map(board.pieces.get, spots)) if stands(prefab) else ():
        world.remove(old)
    return fill(world, board, spot, [name], at)[0]


def is_fixed(world: World, piece: Entity) -> bool:
    """Whether a piece must stay in its cell: by its nature, or for what lies over it."""
    if (own := piece.get(Piece)) and own.fixed:
        return True
    covers = (entity.get(Cover) for entity in covers_by_host(world).get(piece.id, ()))
    held = any(cover and cover.holds for cover in covers)
    return held or spot_of(piece) in board_under(world, piece).blockers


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
    return {b.pieces[spot] for b in boards_of(world) for spot in b.blockers if spot in b.pieces}
