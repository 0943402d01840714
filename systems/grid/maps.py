"""A level's maps: the shape that each gives its grid, what is in its cells, and its faults."""

import re
from collections.abc import Iterator, Mapping

from components.grid import EMPTY, HOLE, BoardMap, Cover, Floor, Grid, Letter, Map, MapRow
from components.shapes import Footprint
from engine.entity import Entity
from engine.faults import Fault, FaultError, hint
from engine.loading.definition import Definition
from engine.prefab import Data, data_with
from engine.units import Spot
from engine.world import World
from systems.grid.board import board_of, board_under, fill, seat, stands
from systems.grid.hexes import Hexes
from systems.grid.lattices import Lattice, lattice
from systems.grid.occupancy import filled_by, occupancy_of

Rows = tuple[MapRow, ...]


def rows_for(definition: Definition, owner: str = "", *, first: bool = True) -> Rows:
    """The map of a board, by the name of its entity. The first board's may be the plain `map`."""
    written = definition.all(BoardMap).get(owner) or (definition.section(Map) if first else None)
    return written.rows if written else ()


def map_cells(rows: Rows) -> Iterator[tuple[Spot, str, MapRow]]:
    """The cells of a map that hold something."""
    return (cell for cell in _written(rows) if cell[1] not in (EMPTY, HOLE))


def map_lattice(definition: Definition) -> Lattice | None:
    """The shape of a level's `map`, if it has one."""
    names = (*definition.scenery, *definition.prefabs)
    grids = (grid for name in names if (grid := definition.prefabs[name].get(Grid)))
    if (grid := next(grids, None)) is None or not (rows := rows_for(definition)):
        return None
    return lattice(fitted_to_map(grid, rows), None)


def _written(rows: Rows) -> Iterator[tuple[Spot, str, MapRow]]:
    for row, line in enumerate(rows):
        yield from (((column, row), text, line) for column, text in enumerate(line.cells))


def fitted_to_map(grid: Grid, rows: Rows) -> Grid:
    """A copy with the size and the holes of a map."""
    fitted = grid.fresh()
    if rows:
        fitted.columns = len(rows[0].cells)
        fitted.rows = len(rows) if grid.rows or grid.shape == "square" else None
        fitted.holes = [spot for spot, text, _ in _written(rows) if text == HOLE]
    return fitted


def lay_cell(world: World, key: int, spot: Spot, text: str, line: MapRow) -> None:
    """Spawns what one cell of a map stands for. A shape's letter may stand in all its cells."""
    latest: list[Entity] = []
    for letter, digits in _letters(world.definition.all(Letter), text):
        board = board_of(world, key)
        there = board.pieces.get(spot)
        if there and there.get(Footprint) and there.prefab.name in letter.prefabs:
            continue
        latest = fill(world, board, spot, letter.prefabs) or latest
        values = letter.data | ({letter.number: int(digits)} if digits else {})
        for entity in latest:
            if values:
                world.attach(entity, data_with(entity.get(Data), values))
            if shape := entity.get(Footprint):
                shape.turns = (shape.turns + letter.turns) % board.shape.turns
                seat(world, entity, spot)
                entity.transform.snap()
            if stands(entity.prefab) and (shape or there):
                _require_room(world, entity, line)


def _require_room(world: World, piece: Entity, line: MapRow) -> None:
    board = board_under(world, piece)
    index = occupancy_of(world, board.key)
    for spot in filled_by(world, piece):
        rivals = [e for e in index.inside(spot) if e is not piece and stands(e.prefab)]
        if rivals or not board.shape.holds(spot):
            cause = (
                f"shares a cell with `{rivals[0].prefab.name}`" if rivals else "leaves the board"
            )
            raise FaultError.at(
                line.place, f"In this row of the map, `{piece.prefab.name}` {cause}."
            )


def _letters(legend: Mapping[str, Letter], text: str) -> list[tuple[Letter, str]]:
    return [(legend[letter], digits) for letter, digits in letters_in(legend, text)]


def letters_in(legend: Mapping[str, Letter], text: str) -> list[tuple[str, str]]:
    """The letters that a cell is made of, each with the digits that it takes."""
    if text in legend:
        return [(text, "")]
    found, rest = [], text
    while rest:
        if rest[0] not in legend:
            raise LookupError(f"`{rest[0]}` is not in the legend.{hint(rest[0], legend)}")
        letter, number = legend[rest[0]], re.match(r"[0-9]{1,9}", rest[1:])
        digits = number[0] if number and letter.number else ""
        found.append((rest[0], digits))
        rest = rest[1 + len(digits) :]
    return found


def map_faults(definition: Definition) -> Iterator[Fault]:
    """Maps of no board, rows of the wrong length, and cells that the legend does not explain."""
    if cells := map_lattice(definition):
        yield from _faults_in(definition, rows_for(definition), cells)
    grids = {name: grid for name, p in definition.prefabs.items() if (grid := p.get(Grid))}
    for name, written in definition.all(BoardMap).items():
        if name not in grids:
            message = f"There is no entity `{name}` with a `grid`.{hint(name, grids)}"
            yield Fault(message, definition.place_of("maps", name))
        elif written.rows:
            cells = lattice(fitted_to_map(grids[name], written.rows), None)
            yield from _faults_in(definition, written.rows, cells)


def _faults_in(definition: Definition, rows: Rows, cells: Lattice) -> Iterator[Fault]:
    hexes = isinstance(cells, Hexes)
    if hexes and cells.columns < 2:
        yield Fault("Row 1 of the map needs two cells or more.", rows[0].place)
    why = "every second row is one shorter than" if hexes else "every row is as long as"
    squares = hexes and all(len(line.cells) == cells.columns for line in rows)
    advice = " These are hexes. For squares, give the `grid` `shape: square`." * squares
    for row, line in enumerate(rows):
        if len(line.cells) != cells.row_length(row):
            yield Fault(
                f"Row {row + 1} of the map has {len(line.cells)} cells, and needs "
                f"{cells.row_length(row)}: {why} the first.{advice}",
                line.place,
            )
    for (_, row), text, line in map_cells(rows):
        if message := flaw_in_cell(definition, text):
            yield Fault(f"In row {row + 1} of the map, {message}", line.place)


def flaw_in_cell(definition: Definition, text: str) -> str:
    """What is wrong with the text of a cell, if anything."""
    try:
        letters = [letter for letter, _ in _letters(definition.all(Letter), text)]
    except LookupError as error:
        return str(error)
    if not letters[0].prefabs:
        return f"`{text}` must start with the letter of a prefab."
    prefabs = (definition.prefabs[name] for letter in letters for name in letter.prefabs)
    above = [prefab for prefab in prefabs if not prefab.get(Floor)]
    if above and (above[0].get(Cover) or any(map(stands, above[1:]))):
        return f"`{text}` must be one piece and then covers. Separate cells by spaces."
    return ""
