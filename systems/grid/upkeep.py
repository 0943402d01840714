"""The grid: filling it from a map, and keeping pieces and covers in their places."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.busy import busy
from components.camera import Camera
from components.grid import Blocker, Cell, Cover, Displaced, Grid, Queued, Scroll
from engine.entity import Entity, slots
from engine.faults import Fault
from engine.loading.definition import Definition
from engine.store import derived
from engine.system import Phase, System
from engine.transform import POSE, POSITION, SCALE, Floats, Slots
from engine.units import TICK
from engine.world import World
from systems.grid.board import BOARD, Board, Lattice, board_of, fill, lattice
from systems.grid.hexes import Hexes
from systems.grid.maps import fitted_to_map, map_cells, map_faults, prefabs_in
from systems.grid.refit import fill_new_cells, rehouse_strays, seat_queued

_ARRIVED = 0.2  # A gliding piece this near its cell is put there.


class KeepGrid(System, name="grid", phase=Phase.CLEANUP):
    """Fills the `grid` from the `map`, scrolls it, and keeps each `cover` on its piece."""

    reads = (Grid, Scroll, Cover, Blocker)
    raises = (Displaced,)
    outlasts_game = True

    @classmethod
    def audit(cls, definition: Definition) -> Iterator[Fault]:
        """Finds the faults of the map."""
        return map_faults(definition)

    def set_up(self, world: World) -> None:
        """Fits the grid to the map and the canvas, and lays the map out."""
        for owner, written in world.query(Grid)[:1]:
            _fit(world, owner, written)
            cells = board_of(world).cells
            for spot, text, _ in map_cells(world.definition):
                fill(world, cells, spot, prefabs_in(world.definition, text))
            if scroll := owner.get(Scroll):
                owner.transform.y += min(0.0, _slack(board_of(world), scroll))
            _line_up(world, 1.0)
            world.transforms.remember()

    def update(self, world: World) -> None:
        """Scrolls while nothing is under way, and keeps pieces and covers in their places."""
        for owner, _, scroll in world.query(Grid, Scroll):
            room = owner.prefab.basics.at.y - owner.transform.y
            if room > 0 and not busy(world, "arriving", "leaving"):
                slack = _slack(board_of(world), scroll)
                owner.transform.y += max(0.0, min(room, slack, scroll.speed * TICK))
        if world.having(Queued) and not busy(world, "arriving", "leaving", "waiting"):
            seat_queued(world)
        for _, grid in world.query(Grid)[:1]:
            _line_up(world, 1 - math.exp(-3 * TICK / grid.glide) if grid.glide else 1.0)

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
                _line_up(world, 1.0)
            world.transforms.remember()


def _fit(world: World, owner: Entity, grid: Grid) -> None:
    world.attach(owner, grid := fitted_to_map(grid, world.definition))
    grid.scale = min(1.0, grid.widest / _width(lattice(grid, owner.get(Camera))))


def _width(cells: Lattice) -> float:
    if isinstance(cells, Hexes):
        return cells.columns * cells.spacing
    return cells.columns * abs(cells.across.x) + cells.rows * abs(cells.down.x)


def _slack(board: Board, scroll: Scroll) -> float:
    """How far the board could come down before its bottom row is too low."""
    last_row = max((row for _, row in board.pieces), default=0)
    return scroll.lowest - board.cells.centre((0, last_row)).y


class _Seating(NamedTuple):
    """Rows of the transform table."""

    seated: Slots
    offsets: Floats
    """From the board's entity to the cell of each that is seated."""
    covers: Slots
    hosts: Slots


@derived(Entity, Cover)
def _bare_covers(world: World) -> list[Entity]:
    return [entity for entity, cover in world.query(Cover) if cover.host not in world.entities]


@derived(*BOARD, Cover)
def _seating(world: World) -> _Seating:
    shape, carried = board_of(world).shape, busy(world, "carried")
    seated = [(entity, cell) for entity, cell in world.query(Cell) if entity not in carried]
    return _Seating(
        slots(entity for entity, _ in seated),
        np.reshape([shape.centre((cell.column, cell.row)) for _, cell in seated], (-1, 2)),
        world.slots_of(Cover),
        slots(world.entities[cover.host] for _, cover in world.query(Cover)),
    )


def _line_up(world: World, share: float) -> None:
    """Moves each piece a share of the way to its cell, and puts each cover on its piece."""
    for cover in _bare_covers(world):
        world.remove(cover)
    board, (seated, offsets, covers, hosts) = board_of(world), _seating(world)
    table, homes = world.transforms.now, offsets + board.owner.transform.at
    if share < 1:
        away = (table[seated, POSITION] - homes) * (1 - share)
        homes += away * (np.abs(away) > _ARRIVED)
    table[seated, POSITION] = homes
    if len(covers):
        table[covers, POSE], table[covers, SCALE] = table[hosts, POSE], table[hosts, SCALE]
