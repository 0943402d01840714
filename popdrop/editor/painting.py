"""The tools for maps."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from components.grid import EMPTY, HOLE
from engine.loading.definition import Definition
from engine.units import Spot
from popdrop.editor.layout import Layout, resized
from popdrop.editor.palette import Brush, Layer, layer_of
from popdrop.editor.wording import Picture
from systems.grid.maps import flaw_in_cell, letters_in

Mirror = Literal["x", "y", "both"] | None
_ORDER: list[Layer] = ["piece", "floor", "cover"]


def cell_text(picture: Picture, spot: Spot) -> str:
    """What a map says of a cell. Below its last row, all are empty."""
    column, row = spot
    return picture.rows[row][column] if row < len(picture.rows) else EMPTY


def reflections(picture: Picture, spot: Spot, mirror: Mirror) -> set[Spot]:
    """A cell and its mirror images. Rows of unlike lengths are none of each other's."""
    (column, row), rows = spot, picture.rows
    width = len(rows[0]) - (picture.staggered and row % 2)
    columns = {column, width - 1 - column} if mirror in ("x", "both") else {column}
    twin = len(rows) - 1 - row
    flips = mirror in ("y", "both") and twin >= 0 and len(rows[twin]) == width
    return {(across, down) for across in columns for down in ({row, twin} if flips else {row})}


def patch_around(picture: Picture, spot: Spot) -> set[Spot]:
    """The cells that hang together with one and read as it does."""
    text, patch, edge = cell_text(picture, spot), {spot}, [spot]
    while edge:
        column, row = edge.pop()
        lean = (0, 1 if row % 2 else -1) if picture.staggered else (0,)
        beside = [(column - 1, row), (column + 1, row)]
        for x, y in beside + [(column + by, row + down) for by in lean for down in (-1, 1)]:
            inside = 0 <= y < len(picture.rows) and 0 <= x < len(picture.rows[y])
            if inside and (x, y) not in patch and picture.rows[y][x] == text:
                patch.add((x, y))
                edge.append((x, y))
    return patch


def has_letter(layout: Layout, text: str, letter: str) -> bool:
    """Whether a cell's text holds a letter."""
    return any(key == letter for key, _ in _parts(layout, text))


def top_letter(layout: Layout, text: str, *, but: str) -> tuple[str, str]:
    """A cell's first letter with its digits, or the one after some letter. So picks go round."""
    parts = _parts(layout, text) or [(text, "")]
    letters = [letter for letter, _ in parts]
    return parts[(letters.index(but) + 1) % len(parts) if but in letters else 0]


def painted(
    layout: Layout,
    definition: Definition,
    board: str,
    spots: Iterable[Spot],
    brush: Brush | None,
    digits: str = "",
    *,
    lifting: bool = False,
) -> Layout:
    """Some cells with a brush's letter in its layer, or `lifting` it off. No brush erases."""
    if brush and brush.meaning and brush.letter not in layout.letters:
        layout = replace(layout, letters=layout.letters | {brush.letter: brush.meaning})
    picture = layout.maps[board]
    for column, row in spots:
        old = cell_text(picture, (column, row))
        new = _mixed(layout, definition, old, brush, digits, lifting) if brush else EMPTY
        if new != old:
            rows = [*resized(picture, len(picture.rows[0]), max(row + 1, len(picture.rows))).rows]
            rows[row] = (*rows[row][:column], new, *rows[row][column + 1 :])
            picture = picture._replace(rows=tuple(rows))
    return layout.with_map(board, picture)


def _mixed(
    layout: Layout, definition: Definition, old: str, brush: Brush, digits: str, lifting: bool
) -> str:
    def layer(letter: str) -> Layer:
        return layer_of(letter, layout.letters.get(letter), definition)

    own, new = layer(brush.letter), (brush.letter, digits)
    if own == "cell":
        return brush.letter
    parts = [part for part in _parts(layout, old) if layer(part[0]) != "cell"]
    if new in parts and not lifting:
        return old
    kept = [p for p in parts if p[0] != brush.letter and (own == "cover" or layer(p[0]) != own)]
    parts = sorted(kept + [new] * (not lifting), key=lambda part: _ORDER.index(layer(part[0])))
    text = "".join(letter + number for letter, number in parts) or EMPTY
    return old if text != EMPTY and flaw_in_cell(layout.laid_into(definition), text) else text


def _parts(layout: Layout, text: str) -> list[tuple[str, str]]:
    return [] if text in (EMPTY, HOLE) else letters_in(layout.letters, text)
