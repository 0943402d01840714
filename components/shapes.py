"""Pieces that fill several cells."""

from typing import Annotated, Any

from components.grid import EMPTY, HOLE, as_rows
from engine.definition.spec import ConvertedBy, setting, state
from engine.definition.tree import Text
from engine.definition.values import PrefabName
from engine.prefab import Component
from engine.units import Spot


def _as_cells(node: Any) -> tuple[Spot, ...]:
    if not isinstance(node, Text):
        raise ValueError("A shape is text, such as `X X / X .`, with `.` for a gap.")
    rows = [row.split() for line in as_rows(node) for row in " ".join(line.cells).split("/")]
    if any(len(cell) > 1 for row in rows for cell in row):
        raise ValueError("The cells of a shape have spaces between them, as in `X X / X .`.")
    cells = tuple(
        (column, row)
        for row, line in enumerate(rows)
        for column, cell in enumerate(line)
        if cell not in (EMPTY, HOLE)
    )
    if not cells:
        raise ValueError("This shape has no cell.")
    return cells


class Footprint(Component, name="shape"):
    """Makes a piece fill several cells. Its own `cell` is the first of them in reading order."""

    shorthand = "cells"

    cells: Annotated[tuple[Spot, ...], ConvertedBy(_as_cells), "a block of text"] = setting(
        "Rows as in a map, or on one line with `/` between them. `.` is a gap."
    )
    of: PrefabName | None = setting("What each cell looks like, and what `split` leaves.", None)
    turns: int = state("How often it has been turned clockwise.", 0, ge=0, le=5)
