"""Measures, wraps and rasterises text. Lengths are in ems unless they are called pixels."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.faults import FaultError, Place
from engine.gl.raster import Raster

LINE_HEIGHT = 1.25
BASELINE = 0.355
"""From the middle of the capitals down to the baseline."""
MOST_CHARACTERS = 2000

_OWN = Path(font_fredoka_one.font_directory) / "FredokaOne-Regular.ttf"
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
_SHRINK = 0.93


class Typeface(NamedTuple):
    """Fonts in order of preference. A character that all of them lack comes from the system."""

    files: tuple[Path, ...] = (_OWN,)

    @staticmethod
    def led_by(file: Path | None) -> "Typeface":
        """A game's font, if it brings one, and then Popdrop's."""
        return Typeface((file, _OWN) if file else (_OWN,))

    def lacks(self, text: str) -> str:
        """The characters of a text that none of its fonts has."""
        letters = (letter for letter in dict.fromkeys(text) if not letter.isspace())
        return "".join(c for c in letters if not any(_has(file, c) for file in self.files))

    def advance(self, character: str) -> float:
        """How far a character moves the pen."""
        return _advance(self, character)

    def width_of(self, line: str) -> float:
        """The width of one line."""
        return sum(map(self.advance, line))

    def glyph(self, character: str, pixels: int, stroke: float) -> Raster:
        """A character's mask, thickened by a stroke. Its box is measured from the pen."""
        face, thickness = _face(_source(self, character), pixels), stroke * pixels
        left, top, right, bottom = map(round, face.getbbox(character, anchor="ls"))
        margin = round(thickness) + 2
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text(
            (-left, -top), character, 255, face, anchor="ls", stroke_width=thickness
        )
        return Raster(
            np.asarray(mask), (left / pixels, top / pixels, right / pixels, bottom / pixels)
        )


@lru_cache(maxsize=512)
def fitted(
    typeface: Typeface, text: str, size: float, width: float, height: float
) -> tuple[tuple[str, ...], float]:
    """Lines, and the largest type up to `size` at which they fit a box. A side of 0 is free."""
    paragraphs = text[:MOST_CHARACTERS].split("\n")
    while True:
        lines = tuple(
            line for part in paragraphs for line in _wrapped(typeface, part, width / size)
        )
        narrow = not width or max(map(typeface.width_of, lines)) * size <= width
        low = not height or len(lines) == 1 or len(lines) * LINE_HEIGHT * size <= height
        if (narrow and low) or size < 4:
            return lines, size
        size *= _SHRINK


def _wrapped(typeface: Typeface, paragraph: str, width: float) -> list[str]:
    first, *words = paragraph.split(" ")
    lines = [first]
    for word in words:
        if width and typeface.width_of(f"{lines[-1]} {word}") > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines


@lru_cache(maxsize=4096)
def _advance(typeface: Typeface, character: str) -> float:
    face = _face(_source(typeface, character), _MEASURING_PIXELS)
    return face.getlength(character) / _MEASURING_PIXELS


def _source(typeface: Typeface, character: str) -> Path:
    own = next((file for file in typeface.files if _has(file, character)), None)
    if own or character.isspace():
        return own or typeface.files[0]
    return next((file for file in _system_fonts() if _has(file, character)), _OWN)


@lru_cache(maxsize=4096)
def _has(file: Path, character: str) -> bool:
    """A font draws all that it lacks alike, and none has U+FFFF."""
    if file == _OWN and character.isascii():
        return character.isprintable()
    own, missing = (_face(file, 24).getmask(letter) for letter in (character, "\uffff"))
    return bytes(own) != bytes(missing)


@lru_cache(maxsize=32)
def _face(file: Path, pixels: int) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.FreeTypeFont(file, pixels, layout_engine=ImageFont.Layout.BASIC)
    except OSError as error:
        raise FaultError.at(Place(file), f"This font cannot be read: {error}.") from error


@cache
def _system_fonts() -> list[Path]:
    found = []
    for name in _SYSTEM:
        try:
            found.append(Path(str(ImageFont.truetype(name).path)))
        except OSError:
            continue
    return found
