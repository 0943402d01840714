"""Turns text into instances of flat.glsl, one for each letter and one for its outline."""

from functools import partial
from typing import NamedTuple

from engine.gl import font
from engine.gl.atlas import Atlas
from engine.gl.raster import raster_width
from engine.units import CLEAR, Box, Color, Point

_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
_THICKEST_OUTLINE = 1 / 6  # In ems.
_UPRIGHT = (0,) * 8  # What follows an instance's centre and size.


class Writing(NamedTuple):
    """All that decides how a text looks, in a rectangle round the origin."""

    typeface: font.Typeface
    text: str
    room: Point
    size: float
    align: str
    color: Color
    outline: Color
    outline_width: float
    density: float


def letters(atlas: Atlas, writing: Writing) -> list[tuple[float, ...]]:
    """The instances of a text. All outlines go under all letters."""
    typeface, text = writing.typeface, writing.text
    if not text[: font.MOST_CHARACTERS].strip():
        return []
    lines, size = font.fitted(typeface, text, writing.size, *writing.room)
    share, pixels = _ALIGNMENTS[writing.align], raster_width(size * writing.density)
    pens = []
    for number, line in enumerate(lines):
        x = writing.room.x * (share - 0.5) - typeface.width_of(line) * share * size
        y = ((number - (len(lines) - 1) / 2) * font.LINE_HEIGHT + font.BASELINE) * size
        for character in line:
            if not character.isspace():
                pens.append((character, x, y))
            x += typeface.advance(character) * size
    rows: list[tuple[float, ...]] = []
    passes, half = [(0.0, writing.color)], size / 2
    if writing.outline_width:
        stroke = min(writing.outline_width / writing.size, _THICKEST_OUTLINE)
        passes.insert(0, (stroke, writing.outline))
    for stroke, tint in passes:
        paints = (*_UPRIGHT, *tint, *tint, *CLEAR)
        for character, x, y in pens:
            key = typeface, character, pixels, stroke
            (left, top, right, bottom), region = atlas.remembered(key, partial(_load, atlas, *key))
            centre = x + (left + right) * half, y + (top + bottom) * half
            rows.append((*centre, (right - left) * half, (bottom - top) * half, *paints, *region))
    return rows


def _load(
    atlas: Atlas, typeface: font.Typeface, character: str, pixels: int, stroke: float
) -> tuple[Box, Box]:
    raster = typeface.glyph(character, pixels, stroke)
    return raster.box, atlas.add(raster.pixels)
