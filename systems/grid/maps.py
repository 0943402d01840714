"""A level's `map`: the shape that it gives the grid, what is in its cells, and its faults."""

from collections.abc import Iterator

from components.grid import EMPTY, HOLE, Blocker, Cover, Grid, Letter, Map, MapRow
from engine.faults import Fault, hint
from engine.loading.definition import Definition
from engine.units import Spot
from systems.grid.board import Lattice, lattice
from systems.grid.hexes import Hexes


def map_cells(definition: Definition) -> Iterator[tuple[Spot, str, MapRow]]:
    """The cells of a level's map that hold something."""
    return (cell for cell in _written(definition) if cell[1] not in (EMPTY, HOLE))


def map_lattice(definition: Definition) -> Lattice | None:
    """The shape of a level's map, if it has one."""
    grids = (grid for prefab in definition.prefabs.values() if (grid := prefab.get(Grid)))
    if (grid := next(grids, None)) is None or not any(_written(definition)):
        return None
    return lattice(fitted_to_map(grid, definition), None)


def _written(definition: Definition) -> Iterator[tuple[Spot, str, MapRow]]:
    written = definition.section(Map)
    for row, line in enumerate(written.rows if written else ()):
        yield from (((column, row), text, line) for column, text in enumerate(line.cells))


def fitted_to_map(grid: Grid, definition: Definition) -> Grid:
    """A copy with the size and the holes of the level's map."""
    fitted = grid.fresh()
    if (written := definition.section(Map)) and written.rows:
        fitted.columns = len(written.rows[0].cells)
        fitted.rows = len(written.rows) if grid.rows or grid.shape == "square" else None
        fitted.holes = [spot for spot, text, _ in _written(definition) if text == HOLE]
    return fitted


def map_faults(definition: Definition) -> Iterator[Fault]:
    """Rows of the wrong length, and cells that the legend does not explain."""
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


def _flaw_in(definition: Definition, text: str) -> str:
    legend = definition.all(Letter)
    if unknown := next((letter for letter in text if letter not in legend), None):
        return f"`{unknown}` is not in the legend.{hint(unknown, legend)}"
    first, *over = (definition.prefabs[name] for name in prefabs_in(definition, text))
    if first.get(Cover) or not all(prefab.get(Cover) or prefab.get(Blocker) for prefab in over):
        return f"`{text}` must be one piece and then covers. Separate cells by spaces."
    return ""


def prefabs_in(definition: Definition, text: str) -> list[str]:
    """What the letters of one cell stand for."""
    return [name for letter in text for name in definition.all(Letter)[letter].prefabs]
