"""The grid: filling it from a map, and keeping pieces and covers in their places."""

import math
from collections.abc import Iterator

import numpy as np

from components.camera import Camera
from components.grid import EMPTY, HOLE, Blocker, Cell, Cover, Grid, Letter, Map, MapRow, Scroll
from engine.entity import slots
from engine.faults import Fault, hint
from engine.loading.definition import Definition
from engine.system import Phase, System
from engine.transform import POSE, POSITION, SCALE, Floats, Slots
from engine.units import TICK
from engine.world import World
from systems.grid.board import Board, Lattice, board_of, fill, lattice
from systems.grid.hexes import Hexes, Spot

_ARRIVED = 0.2  # A gliding piece this near its cell is put there.


def map_cells(definition: Definition) -> Iterator[tuple[Spot, str, MapRow]]:
    """The cells of a level's map that hold something."""
    return (cell for cell in _written(definition) if cell[1] not in (EMPTY, HOLE))


def map_lattice(definition: Definition) -> Lattice | None:
    """The shape of a level's map, if it has one."""
    grids = (grid for prefab in definition.prefabs.values() if (grid := prefab.get(Grid)))
    if (grid := next(grids, None)) is None or not any(_written(definition)):
        return None
    return lattice(_fitted(grid, definition), None)


def _written(definition: Definition) -> Iterator[tuple[Spot, str, MapRow]]:
    written = definition.section(Map)
    for row, line in enumerate(written.rows if written else ()):
        yield from (((column, row), text, line) for column, text in enumerate(line.cells))


def _fitted(grid: Grid, definition: Definition) -> Grid:
    """A copy with the size and the holes of the level's map."""
    fitted = grid.fresh()
    if (written := definition.section(Map)) and written.rows:
        fitted.columns = len(written.rows[0].cells)
        fitted.rows = len(written.rows) if grid.rows or grid.shape == "square" else None
        fitted.holes = [spot for spot, text, _ in _written(definition) if text == HOLE]
    return fitted


class KeepGrid(System, name="grid", phase=Phase.CLEANUP):
    """Fills the `grid` from the `map`, scrolls it, and keeps each `cover` on its piece."""

    reads = (Grid, Scroll, Cover, Blocker)
    outlasts_game = True

    @classmethod
    def audit(cls, definition: Definition) -> Iterator[Fault]:
        """Finds rows of the wrong length, and cells that the legend does not explain."""
        if (cells := map_lattice(definition)) is None or not (written := definition.section(Map)):
            return
        hexes = isinstance(cells, Hexes)
        if hexes and cells.columns < 2:
            yield Fault("Row 1 of the map needs two cells or more.", written.rows[0].place)
        why = "every second row is one shorter than" if hexes else "every row is as long as"
        for row, line in enumerate(written.rows):
            if len(line.cells) != cells.row_length(row):
                yield Fault(
                    f"Row {row + 1} of the map has {len(line.cells)} cells, and needs "
                    f"{cells.row_length(row)}: {why} the first.",
                    line.place,
                )
        for (_, row), text, line in map_cells(definition):
            if message := _flaw_in(definition, text):
                yield Fault(f"In row {row + 1} of the map, {message}", line.place)

    def set_up(self, world: World) -> None:
        """Fits the grid to the map and the canvas, and lays the map out."""
        for owner, written in world.query(Grid)[:1]:
            world.attach(owner, grid := _fitted(written, world.definition))
            grid.scale = min(1.0, grid.widest / _width(lattice(grid, owner.get(Camera))))
            cells = board_of(world).cells
            for spot, text, _ in map_cells(world.definition):
                fill(world, cells, spot, _prefabs_in(world.definition, text))
            if scroll := owner.get(Scroll):
                owner.transform.y += min(0.0, _slack(board_of(world), scroll))
            _line_up(world, 1.0)
            world.transforms.remember()

    def update(self, world: World) -> None:
        """Scrolls while nothing is under way, and keeps pieces and covers in their places."""
        for owner, _, scroll in world.query(Grid, Scroll):
            room = owner.prefab.basics.at.y - owner.transform.y
            if room > 0 and not (world.tagged("shot") or world.tagged("popping")):
                slack = _slack(board_of(world), scroll)
                owner.transform.y += max(0.0, min(room, slack, scroll.speed * TICK))
        for _, grid in world.query(Grid)[:1]:
            _line_up(world, 1 - math.exp(-3 * TICK / grid.glide) if grid.glide else 1.0)


def _flaw_in(definition: Definition, text: str) -> str:
    legend = definition.all(Letter)
    if unknown := next((letter for letter in text if letter not in legend), None):
        return f"`{unknown}` is not in the legend.{hint(unknown, legend)}"
    first, *over = (definition.prefabs[name] for name in _prefabs_in(definition, text))
    if first.get(Cover) or not all(prefab.get(Cover) or prefab.get(Blocker) for prefab in over):
        return f"`{text}` must be one piece and then covers. Separate cells by spaces."
    return ""


def _prefabs_in(definition: Definition, text: str) -> list[str]:
    return [name for letter in text for name in definition.all(Letter)[letter].prefabs]


def _width(cells: Lattice) -> float:
    if isinstance(cells, Hexes):
        return cells.columns * cells.spacing
    return cells.columns * abs(cells.across.x) + cells.rows * abs(cells.down.x)


def _slack(board: Board, scroll: Scroll) -> float:
    """How far the board could come down before its bottom row is too low."""
    last_row = max((row for _, row in board.pieces), default=0)
    return scroll.lowest - board.cells.centre((0, last_row)).y


def _line_up(world: World, share: float) -> None:
    """Moves each piece a share of the way to its cell, and puts each cover on its piece."""
    board = board_of(world)

    def survey() -> tuple[Slots, Floats, Slots, Slots]:
        for entity, cover in world.query(Cover):
            if cover.host not in world.entities:
                world.remove(entity)
        at_origin, held = lattice(board.grid, board.owner.get(Camera)), world.tagged("held")
        seated = [(entity, cell) for entity, cell in world.query(Cell) if entity not in held]
        offsets = np.reshape([at_origin.centre((c.column, c.row)) for _, c in seated], (-1, 2))
        hosts = slots(world.entities[cover.host] for _, cover in world.query(Cover))
        return slots(entity for entity, _ in seated), offsets, world.slots_of("cover"), hosts

    seated, offsets, covers, hosts = world.derived(KeepGrid, survey)
    table, homes = world.transforms.now, offsets + board.owner.transform.at
    if share < 1:
        away = (table[seated, POSITION] - homes) * (1 - share)
        homes += away * (np.abs(away) > _ARRIVED)
    table[seated, POSITION] = homes
    if len(covers):
        table[covers, POSE], table[covers, SCALE] = table[hosts, POSE], table[hosts, SCALE]
