"""Glyphs, from the browser's 2D canvas."""

from pathlib import Path

import numpy as np
from popdrop_page import fonts

from engine.platform.graphics import Pixels


class CanvasFace:
    """The `Face` of a font that the page has loaded, or with no file of the system's."""

    def __init__(self, file: Path | None) -> None:
        self._file = str(file or "")

    def has(self, character: str) -> bool:
        """Whether it has a glyph for a character."""
        return bool(fonts.has(self._file, character))

    def advance(self, character: str) -> float:
        """How far a character moves the pen, in ems."""
        return float(fonts.advance(self._file, character))

    def mask(self, character: str, pixels: int, stroke: float) -> tuple[Pixels, int, int]:
        """A glyph with a clear border, and its left and top from the pen."""
        left, top, width, height = map(int, fonts.draw(self._file, character, pixels, stroke))
        fonts.read(width, height, mask := np.empty((height, width), np.uint8))
        return mask, left, top
