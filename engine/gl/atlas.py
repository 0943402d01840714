"""One texture that holds every picture and glyph in use, each at the size that it is shown."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import moderngl
import numpy as np

from engine.faults import MachineError
from engine.gl.raster import Box, Pixels

T = TypeVar("T")

_FIRST_SIZE = 2048


class AtlasFullError(Exception):
    """There is no room left. Call `make_room` and build the frame again."""


class Atlas:
    """Packs pixels on shelves, and remembers whatever was worked out from their places."""

    def __init__(self, gl: moderngl.Context, loaded: Callable[[], None]) -> None:
        self._gl, self._loaded = gl, loaded
        self.texture = gl.texture((_FIRST_SIZE, _FIRST_SIZE), 4)
        self._known: dict[Hashable, Any] = {}
        self._shelves: list[list[int]] = []  # Each is its top, its height and its used width.

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gave for this key, since the atlas was last emptied."""
        if key not in self._known:
            self._known[key] = make()
        value: T = self._known[key]
        return value

    def add(self, pixels: Pixels) -> Box:
        """Stores RGBA pixels, or a mask as white ones. Returns their corners in texels."""
        if pixels.ndim == 2:
            pixels = np.repeat(pixels[..., None], 4, axis=2)
        height, width = pixels.shape[:2]
        shelf = self._shelf_for(width, height)
        top, _, left = shelf
        shelf[2] += width
        self.texture.write(np.ascontiguousarray(pixels), (left, top, width, height))
        self._loaded()
        return left, top, left + width, top + height

    def make_room(self, *, grow: bool) -> None:
        """Forgets everything, and perhaps doubles in size."""
        self._known.clear()
        self._shelves.clear()
        if grow:
            size = self.texture.width * 2
            if size > min(self._gl.info["GL_MAX_TEXTURE_SIZE"], 8192):
                raise MachineError("The pictures on screen do not fit the graphics card.")
            self.texture.release()
            self.texture = self._gl.texture((size, size), 4)

    def _shelf_for(self, width: int, height: int) -> list[int]:
        size = self.texture.width
        for shelf in self._shelves:
            if height <= shelf[1] <= 1.5 * height + 8 and shelf[2] + width <= size:
                return shelf
        top = sum(shelf[1] for shelf in self._shelves)
        if top + height > size or width > size:
            raise AtlasFullError
        self._shelves.append([top, min(size - top, height + height // 8), 0])
        return self._shelves[-1]
