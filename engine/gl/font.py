"""Measures, wraps and rasterises text. Lengths are in ems unless they are called pixels."""

from functools import lru_cache
from pathlib import Path

import font_fredoka_one
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.gl.raster import Raster

LINE_HEIGHT = 1.25
BASELINE = 0.355
"""From the middle of the capitals down to the baseline."""

_FILE = Path(font_fredoka_one.font_directory) / "FredokaOne-Regular.ttf"
_MEASURING_PIXELS = 512
_SHRINK = 0.93


@lru_cache(maxsize=32)
def _face(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FILE, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def advance(character: str) -> float:
    """How far a character moves the pen."""
    return _face(_MEASURING_PIXELS).getlength(character) / _MEASURING_PIXELS


def width_of(line: str) -> float:
    """The width of one line."""
    return sum(map(advance, line))


def glyph(character: str, pixels: int, stroke: float) -> Raster:
    """A character's mask, thickened by a stroke. Its box is measured from the pen."""
    face, thickness = _face(pixels), stroke * pixels
    left, top, right, bottom = map(round, face.getbbox(character, anchor="ls"))
    margin = round(thickness) + 2
    left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text(
        (-left, -top), character, 255, face, anchor="ls", stroke_width=thickness
    )
    return Raster(np.asarray(mask), (left / pixels, top / pixels, right / pixels, bottom / pixels))


@lru_cache(maxsize=512)
def fitted(text: str, size: float, width: float, height: float) -> tuple[list[str], float]:
    """Lines, and the largest type up to `size` at which they fit a box. A side of 0 is free."""
    while True:
        lines = [
            line for paragraph in text.split("\n") for line in _wrapped(paragraph, width / size)
        ]
        narrow = not width or max(map(width_of, lines)) * size <= width
        low = not height or len(lines) == 1 or len(lines) * LINE_HEIGHT * size <= height
        if (narrow and low) or size < 4:
            return lines, size
        size *= _SHRINK


def _wrapped(paragraph: str, width: float) -> list[str]:
    first, *words = paragraph.split(" ")
    lines = [first]
    for word in words:
        if width and width_of(f"{lines[-1]} {word}") > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines
