"""The grid: filling it from a map, keeping pieces and covers in place, and asking what is where."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from components.grids import EMPTY, Cell, Cover, Grid, Letter, Map, MapRow, Scroll
from components.pieces import Popping
from engine.definition.definition import Definition
from engine.entity import Entity, slots
from engine.faults import Fault, FaultError, hint
from engine.system import Phase, System
from engine.transform import POSE, POSITION, SCALE, Floats, Slots
from engine.units import ORIGIN, TICK
from engine.world import World
from systems.hexes import Hexes, Spot


@dataclass(frozen=True)
class Board:
    """A world's grid as it stands."""

    owner: Entity
    grid: Grid
    pieces: dict[Spot, Entity]
    """Those that hold their cells. One that is about to pop no longer does."""

    @property
    def hexes(self) -> Hexes:
        """Its geometry."""
        return Hexes(
            self.owner.transform.at, self.grid.columns, self.grid.spacing * self.grid.scale
        )


def board_of(world: World) -> Board:
    """The board of a world, which must have a grid."""

    def survey() -> Board:
        if not (grids := world.query(Grid)):
            raise FaultError.at(None, "This game has no grid, so there are no cells.")
        popping = {entity for entity, _ in world.query(Popping)}
        held = {
            (c.column, c.row): entity for entity, c in world.query(Cell) if entity not in popping
        }
        return Board(*grids[0], held)

    return world.derived(Board, survey)


def spot_of(entity: Entity) -> Spot | None:
    """The cell that an entity is in."""
    return (cell.column, cell.row) if (cell := entity.get(Cell)) else None


def seat(world: World, entity: Entity, hexes: Hexes, spot: Spot) -> None:
    """Puts a piece in a cell."""
    _, grid = world.query(Grid)[0]
    entity.transform.at, entity.transform.scale = hexes.centre(spot), grid.scale
    world.attach(entity, Cell(column=spot[0], row=spot[1]))


def fill(world: World, hexes: Hexes, spot: Spot, prefabs: list[str], host: Entity | None) -> None:
    """Spawns a piece and covers in a cell. With a `host` there already, only covers."""
    for entity in (world.spawn(name, hexes.centre(spot)) for name in prefabs):
        if cover := entity.get(Cover):
            cover.host = host.id if host else -1
        else:
            seat(world, host := entity, hexes, spot)


def covers_by_host(world: World) -> dict[int, list[Entity]]:
    """The covers over each piece, by its id."""

    def gather() -> dict[int, list[Entity]]:
        found: dict[int, list[Entity]] = {}
        for entity, cover in world.query(Cover):
            found.setdefault(cover.host, []).append(entity)
        return found

    return world.derived(Cover, gather)


def map_cells(definition: Definition) -> Iterator[tuple[Spot, str, MapRow]]:
    """The cells of a level's map that are not empty."""
    written = definition.section(Map)
    for row, line in enumerate(written.rows if written else ()):
        yield from (((i, row), text, line) for i, text in enumerate(line.cells) if text != EMPTY)


def map_hexes(definition: Definition) -> Hexes | None:
    """The shape of a level's map, if it has one."""
    written = definition.section(Map)
    return Hexes(ORIGIN, len(written.rows[0].cells), 1) if written and written.rows else None


class KeepGrid(System, name="grid", phase=Phase.CLEANUP):
    """Fills the `grid` from the `map`, scrolls it, and keeps each `cover` on its piece."""

    outlasts_game = True

    @classmethod
    def audit(cls, definition: Definition) -> Iterator[Fault]:
        """Finds rows of the wrong length, and cells that the legend does not explain."""
        if (hexes := map_hexes(definition)) is None or not (written := definition.section(Map)):
            return
        if hexes.columns < 2:
            yield Fault("Row 1 of the map needs two cells or more.", written.rows[0].place)
        for row, line in enumerate(written.rows):
            if len(line.cells) != hexes.row_length(row):
                yield Fault(
                    f"Row {row + 1} of the map has {len(line.cells)} cells, and needs "
                    f"{hexes.row_length(row)}: every second row is one shorter than the first.",
                    line.place,
                )
        legend = definition.all(Letter)
        for (_, row), text, line in map_cells(definition):
            if unknown := next((letter for letter in text if letter not in legend), None):
                message = f"`{unknown}` is not in the legend.{hint(unknown, legend)}"
            else:
                prefabs = (definition.prefabs[name] for name in _prefabs_in(definition, text))
                piece, *covers = (bool(prefab.get(Cover)) for prefab in prefabs)
                if not piece and all(covers):
                    continue
                message = f"`{text}` must be one piece and then covers. Separate cells by spaces."
            yield Fault(f"In row {row + 1} of the map, {message}", line.place)

    def set_up(self, world: World) -> None:
        """Lays the map out."""
        if (shape := map_hexes(world.definition)) is None:
            return
        board = board_of(world)
        board.grid.columns = shape.columns
        for spot, text, _ in map_cells(world.definition):
            fill(world, board.hexes, spot, _prefabs_in(world.definition, text), None)
        if scroll := board.owner.get(Scroll):
            board.owner.transform.y += min(0.0, _slack(board_of(world), scroll))
        _line_up(world)
        world.transforms.remember()

    def update(self, world: World) -> None:
        """Scrolls while nothing is under way, and keeps pieces and covers in their places."""
        for owner, _, scroll in world.query(Grid, Scroll):
            room = owner.prefab.basics.at.y - owner.transform.y
            if room > 0 and not (world.tagged("shot") or world.tagged("popping")):
                slack = _slack(board_of(world), scroll)
                owner.transform.y += max(0.0, min(room, slack, scroll.speed * TICK))
        if world.query(Grid):
            _line_up(world)


def _prefabs_in(definition: Definition, text: str) -> list[str]:
    return [name for letter in text for name in definition.all(Letter)[letter].prefabs]


def _slack(board: Board, scroll: Scroll) -> float:
    """How far the board could come down before its bottom row is too low."""
    last_row = max((row for _, row in board.pieces), default=0)
    return scroll.lowest - board.hexes.centre((0, last_row)).y


def _line_up(world: World) -> None:
    """Puts each piece in its cell, wherever the board now is, and each cover on its piece."""
    board = board_of(world)

    def survey() -> tuple[Floats, Slots, Slots]:
        for entity, cover in world.query(Cover):
            if cover.host not in world.entities:
                world.remove(entity)
        covers, at_origin = world.query(Cover), board.hexes._replace(top=ORIGIN)
        offsets = [at_origin.centre((cell.column, cell.row)) for _, cell in world.query(Cell)]
        hosts = slots(world.entities[cover.host] for _, cover in covers)
        return np.reshape(offsets, (-1, 2)), world.slots_of("cover"), hosts

    offsets, covers, hosts = world.derived(KeepGrid, survey)
    table = world.transforms.now
    table[world.slots_of("cell"), POSITION] = offsets + board.owner.transform.at
    table[covers, POSE], table[covers, SCALE] = table[hosts, POSE], table[hosts, SCALE]
