"""Reads fonts, with Pillow's FreeType."""

import contextlib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.faults import FaultError, Place
from engine.platform.graphics import Pixels

# A last resort for other scripts, by the names that Linux, Windows and macOS give them.
_SYSTEM = (
    "DejaVuSans-Bold.ttf",
    "NotoSansCJK-Bold.ttc",
    "arialbd.ttf",
    "msyhbd.ttc",
    "malgunbd.ttf",
    "Arial Unicode.ttf",
)
_MEASURING_PIXELS = 512


class FreeTypeFace:
    """The `Face` of a font file."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def has(self, character: str) -> bool:
        """A font draws all that it lacks alike, and none has U+FFFF."""
        with self._at(24) as font:
            return bytes(font.getmask(character)) != bytes(font.getmask("\uffff"))

    def advance(self, character: str) -> float:
        """How far a character moves the pen, in ems."""
        with self._at(_MEASURING_PIXELS) as font:
            return font.getlength(character) / _MEASURING_PIXELS

    def mask(self, character: str, pixels: int, stroke: float) -> tuple[Pixels, int, int]:
        """A glyph with a clear border, and its left and top from the pen."""
        margin = round(stroke) + 2
        with self._at(pixels) as font:
            left, top, right, bottom = map(round, font.getbbox(character, anchor="ls"))
            left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
            mask = Image.new("L", (right - left, bottom - top))
            ImageDraw.Draw(mask).text(
                (-left, -top), character, 255, font, anchor="ls", stroke_width=stroke
            )
        return np.asarray(mask), left, top

    @contextlib.contextmanager
    def _at(self, pixels: int) -> Iterator[ImageFont.FreeTypeFont]:
        """FreeType reads a glyph when it is asked for, so damage can show at any use."""
        try:
            yield _font(self._file, pixels)
        except (OSError, Image.DecompressionBombError) as error:
            raise FaultError.at(Place(self._file), f"This font cannot be read: {error}.") from error


@cache
def system_faces() -> list[FreeTypeFace]:
    """Those of a few well-known fonts that are installed."""
    found = []
    for name in _SYSTEM:
        with contextlib.suppress(OSError):
            found.append(FreeTypeFace(Path(str(ImageFont.truetype(name).path))))
    return found


@lru_cache(maxsize=32)
def _font(file: Path, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(file, pixels, layout_engine=ImageFont.Layout.BASIC)
