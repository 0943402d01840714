"""Measures, wraps and rasterises text. Lengths are in ems unless they are called pixels."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one

from engine.faults import Place
from engine.gl.raster import Raster
from engine.limits import cut
from engine.platform import current_platform
from engine.platform.interface import Face

LINE_HEIGHT = 1.25
BASELINE = 0.355
"""From the middle of the capitals down to the baseline."""
MOST_CHARACTERS = 2000

_OWN = Path(font_fredoka_one.font_directory) / "FredokaOne-Regular.ttf"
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
        letters = (letter for letter in dict.fromkeys(_composed(text)) if not letter.isspace())
        return "".join(c for c in letters if not any(_has(file, c) for file in self.files))

    def advance(self, character: str) -> float:
        """How far a character moves the pen."""
        return _advance(self, character)

    def width_of(self, line: str) -> float:
        """The width of one line."""
        return _width(self, line)

    def glyph(self, character: str, pixels: int, stroke: float) -> Raster:
        """A character's mask, thickened by a stroke. Its box is measured from the pen."""
        mask, left, top = _face_for(self, character).mask(character, pixels, stroke * pixels)
        right, bottom = left + mask.shape[1], top + mask.shape[0]
        return Raster(mask, (left / pixels, top / pixels, right / pixels, bottom / pixels))


@lru_cache(maxsize=512)
def fitted(
    typeface: Typeface, text: str, size: float, width: float, height: float
) -> tuple[tuple[str, ...], float]:
    """Lines, and the largest type up to `size` at which they fit a box. A side of 0 is free."""
    paragraphs = drawn_part(text).split("\n")
    while True:
        lines = tuple(
            line for part in paragraphs for line in _wrapped(typeface, part, width / size)
        )
        narrow = not width or max(map(typeface.width_of, lines)) * size <= width
        low = not height or len(lines) == 1 or len(lines) * LINE_HEIGHT * size <= height
        if (narrow and low) or size < 4:
            return lines, size
        size *= _SHRINK


def drawn_part(text: str, place: Place | None = None) -> str:
    """As much of a text as is drawn."""
    return cut(_composed(text), MOST_CHARACTERS, "characters in a text on screen", place)


def _composed(text: str) -> str:
    """Each character is drawn by itself, so a letter and its accent must be one."""
    return unicodedata.normalize("NFC", text)


def _wrapped(typeface: Typeface, paragraph: str, width: float) -> list[str]:
    first, *words = paragraph.split(" ")
    lines = [first]
    for word in words:
        if width and typeface.width_of(f"{lines[-1]} {word}") > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines


@lru_cache(maxsize=512)
def _width(typeface: Typeface, line: str) -> float:
    return sum(map(typeface.advance, _composed(line)))


@lru_cache(maxsize=4096)
def _advance(typeface: Typeface, character: str) -> float:
    return _face_for(typeface, character).advance(character)


def _face_for(typeface: Typeface, character: str) -> Face:
    platform = current_platform()
    own = next((file for file in typeface.files if _has(file, character)), None)
    if own or character.isspace():
        return platform.face(own or typeface.files[0])
    lent = (face for face in platform.system_faces() if face.has(character))
    return next(lent, None) or platform.face(_OWN)


@lru_cache(maxsize=4096)
def _has(file: Path, character: str) -> bool:
    if file == _OWN and character.isascii():
        return character.isprintable()
    return current_platform().face(file).has(character)
