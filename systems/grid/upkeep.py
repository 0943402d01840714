"""The grid: filling it from a map, and keeping pieces and covers in their places."""

import math
from collections.abc import Iterator

import numpy as np

from components.busy import busy
from components.camera import Camera
from components.grid import Blocker, Cell, Cover, Displaced, Floor, Grid, Queued, Scroll
from components.moves import Moving
from components.shapes import Footprint
from engine.entity import Entity, slots
from engine.faults import Fault
from engine.loading.definition import Definition
from engine.store import derived
from engine.system import Phase, System
from engine.transform import POSE, POSITION, SCALE, Floats, Slots
from engine.units import TICK, Point
from engine.world import World
from systems.grid.board import BOARD, Board, as_board, board_of
from systems.grid.hexes import ROW_PITCH, Hexes
from systems.grid.lattices import Lattice, grids_of, lattice
from systems.grid.maps import Rows, fitted_to_map, lay_cell, map_cells, map_faults, rows_for
from systems.grid.moving import show_moves
from systems.grid.refit import fill_new_cells, rehouse_strays, seat_queued

_ARRIVED = 0.2  # A gliding piece this near its cell is put there.


class KeepGrid(System, name="grid", phase=Phase.CLEANUP):
    """Fills each `grid` from its map, scrolls it, shows moves, and keeps covers on their pieces."""

    reads = (Grid, Scroll, Cover, Blocker, Floor, Footprint)
    raises = (Displaced,)
    outlasts_game = True
    _at_rest: object = None  # A state in which lining up has changed nothing.

    @classmethod
    def audit(cls, definition: Definition) -> Iterator[Fault]:
        """Finds the faults of the map."""
        return map_faults(definition)

    def set_up(self, world: World) -> None:
        """Fits each grid to its map and the canvas, and lays the map out."""
        for key in list(grids_of(world)):
            _lay_out(world, key)
        if world.having(Grid):
            _line_up(world, at_once=True)
            world.transforms.remember()

    def update(self, world: World) -> None:
        """Scrolls while nothing is under way, and keeps pieces and covers in their places."""
        for owner, _, scroll in world.query(Grid, Scroll):
            room = owner.prefab.basics.at.y - owner.transform.y
            if room > 0 and not busy(world, "arriving", "leaving"):
                slack = _slack(as_board(world, owner), scroll)
                owner.transform.y += max(0.0, min(room, slack, scroll.speed * TICK))
        if world.having(Queued) and not busy(world, "arriving", "leaving", "waiting"):
            seat_queued(world)
        if world.having(Grid):
            show_moves(world)
            if (state := _state_of(world)) != self._at_rest:
                _line_up(world, at_once=world.hurried)
                self._at_rest = state if state == _state_of(world) else None

    def refit(self, world: World, before: Lattice | None, *, reshape: bool, is_new: bool) -> None:
        """Fits a saved board to the present game.

        `before` is the shape that it was saved in. Its entity `is_new` if that was not saved.
        """
        for owner, saved in world.query(Grid)[:1]:
            shape = board_of(world).shape
            if reshape:
                written = owner.prefab.get(Grid) or saved
                outline = {name: getattr(written, name) for name in ("columns", "rows", "holes")}
                _fit(world, owner, saved.model_copy(update=outline))
                fill_new_cells(world, before or board_of(world).shape)
            rehouse_strays(world)
            reshaped = is_new or board_of(world).shape != shape
            if reshaped and (scroll := owner.get(Scroll)):
                owner.transform.y += min(0.0, _slack(board_of(world), scroll))
            if reshaped:
                _line_up(world, at_once=True)
            world.transforms.remember()

    def add_boards(self, world: World, first_new_id: int) -> None:
        """Lays out the further boards that a saved level did not have."""
        for key in [key for key in grids_of(world) if key >= first_new_id]:
            _lay_out(world, key)


def _state_of(world: World) -> object:
    return world.edition, world.transforms.now.tobytes()


def _lay_out(world: World, key: int) -> None:
    owner, written, _ = grids_of(world)[key]
    for spot, text, line in map_cells(_fit(world, owner, written)):
        lay_cell(world, key, spot, text, line)
    if scroll := owner.get(Scroll):
        owner.transform.y += min(0.0, _slack(board_of(world, key), scroll))


def _fit(world: World, owner: Entity, grid: Grid) -> Rows:
    """Sizes a grid for its map, which it returns."""
    rows = rows_for(world.definition, owner.prefab.name, first=owner is world.having(Grid)[0])
    world.attach(owner, grid := fitted_to_map(grid, rows))
    width, height = _size(lattice(grid, owner.get(Camera)))
    grid.scale = min(1.0, grid.widest / width, (grid.tallest or math.inf) / (height or 1))
    return rows


def _size(cells: Lattice) -> Point:
    if isinstance(cells, Hexes):
        height = 1 + (cells.rows - 1) * ROW_PITCH if cells.rows else 0
        return Point(cells.columns * cells.spacing, height * cells.spacing)
    across, down = np.abs(cells.across), np.abs(cells.down)
    return Point(*(cells.columns * across + cells.rows * down).tolist())


def _slack(board: Board, scroll: Scroll) -> float:
    """How far the board could come down before its bottom row is too low."""
    last_row = max((row for _, row in board.pieces), default=0)
    return scroll.lowest - board.cells.centre((0, last_row)).y


@derived(Entity, Cover, Cell)
def _orphans(world: World) -> list[Entity]:
    """What has lost its board, and covers that have lost their piece."""
    stranded = [e for e, cell in world.query(Cell) if cell.board not in grids_of(world)]
    return stranded + [e for e, cover in world.query(Cover) if cover.host not in world.entities]


@derived(*BOARD, Moving)
def _seating(world: World, key: int) -> tuple[Slots, Floats]:
    """The transform rows of what rests on a board, and the way to each from the board's entity."""
    board, away = board_of(world, key), {*busy(world, "carried"), *world.having(Moving)}
    seated = [(e, cell) for e, cell in world.query(Cell) if cell.board == key and e not in away]
    homes = [board.home(entity, (cell.column, cell.row)) for entity, cell in seated]
    return slots(entity for entity, _ in seated), np.reshape(homes, (-1, 2))


@derived(Entity, Cover)
def _hosts(world: World) -> Slots:
    return slots(world.entities[cover.host] for _, cover in world.query(Cover))


def _line_up(world: World, *, at_once: bool) -> None:
    """Moves each piece to its cell, or glides it toward there, and puts covers on their pieces."""
    while orphans := _orphans(world):
        for entity in orphans:
            world.remove(entity)
    table = world.transforms.now
    for key, (owner, grid, _) in grids_of(world).items():
        seated, offsets = _seating(world, key)
        homes = offsets + owner.transform.at
        if grid.glide and not at_once:
            share = 1 - math.exp(-3 * TICK / grid.glide)
            away = (table[seated, POSITION] - homes) * (1 - share)
            homes += away * (np.abs(away) > _ARRIVED)
        table[seated, POSITION] = homes
    if len(covers := world.slots_of(Cover)):
        hosts = _hosts(world)
        table[covers, POSE], table[covers, SCALE] = table[hosts, POSE], table[hosts, SCALE]
