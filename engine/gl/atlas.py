"""One texture that holds every picture and glyph in use, each at the size that it is shown."""

import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from engine.faults import MachineError, NotYetError
from engine.platform.graphics import Graphics, Pixels
from engine.units import Box

T = TypeVar("T")

_FIRST_SIZE, _MOST_SIZE, _TALL = 2048, 8192, 400


class AtlasFullError(Exception):
    """There is no room left. Call `make_room` and build the frame again."""


class OutOfTimeError(Exception):
    """The atlas's `deadline` has passed. What has been added stays, so try again later."""


@dataclass
class _Room:
    """An empty part of the texture."""

    left: int
    top: int
    width: int
    height: int

    def holds(self, width: int, height: int) -> bool:
        return width <= self.width and height <= self.height

    def take_top(self, height: int) -> "_Room":
        taken = replace(self, height=height)
        self.top, self.height = self.top + height, self.height - height
        return taken


class Atlas:
    """Packs pixels on shelves, and remembers whatever was worked out from their places."""

    def __init__(self, gl: Graphics, loaded: Callable[[], None]) -> None:
        self._gl, self._loaded = gl, loaded
        self.texture = gl.texture((_FIRST_SIZE, _FIRST_SIZE))
        self.density: float | None = None
        """The pixels to a canvas unit that its pictures are made for, if not the window's."""
        self.deadline = math.inf
        """Once a picture has been added after this time, nothing more is made."""
        self.edition = object()
        """What was painted from it holds for as long as this stays."""
        self.waiting = False
        """Whether a picture has been missed since this was last cleared."""
        self._added_at = 0.0
        self._known: dict[Hashable, Any] = {}
        self._shelves: list[_Room] = []  # These fill from the left.
        self._rooms = [_Room(0, 0, *self.texture.size)]  # Shelves are cut from these.

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gave for this key, since the atlas was last emptied."""
        if key not in self._known:
            if self._added_at > self.deadline:
                raise OutOfTimeError
            self._known[key] = make()
        value: T = self._known[key]
        return value

    def table(self, name: str, most: int) -> dict[Any, Any]:
        """A remembered map for what is quick to make again. It starts over past a size."""
        known: dict[Any, Any] = self.remembered(name, dict)
        if len(known) > most:
            known.clear()
        return known

    def when_ready(self, key: Hashable, make: Callable[[], T]) -> T | None:
        """The same, or nothing while a picture is on its way. All is then painted anew."""
        try:
            return self.remembered(key, make)
        except NotYetError:
            self.edition, self.waiting = object(), True
            return None

    def add(self, pixels: Pixels) -> Box:
        """Stores RGBA pixels, or a mask as white ones. Returns their corners in texels."""
        if pixels.ndim == 2:
            pixels = np.repeat(pixels[..., None], 4, axis=2)
        height, width = pixels.shape[:2]
        shelf = self._shelf_for(width, height)
        left, top = shelf.left, shelf.top
        shelf.left, shelf.width = left + width, shelf.width - width
        self.texture.write(pixels, (left, top, width, height))
        self._added_at = time.perf_counter()
        self._loaded()
        return left, top, left + width, top + height

    def make_room(self, *, grow: bool) -> None:
        """Forgets everything, and perhaps doubles in size."""
        self.edition = object()
        self._known.clear()
        self._shelves.clear()
        if grow:
            size = self.texture.size[0] * 2
            if size > (most := min(self._gl.largest_texture, _MOST_SIZE)):
                limit = f"the limit is {most} x {most} pixels"
                raise MachineError(f"The pictures on screen do not fit the graphics card: {limit}.")
            self.texture.release()
            self.texture = self._gl.texture((size, size))
        self._rooms = [_Room(0, 0, *self.texture.size)]

    def _shelf_for(self, width: int, height: int) -> _Room:
        for shelf in self._shelves:
            if shelf.holds(width, height) and shelf.height <= 1.5 * height + 8:
                return shelf
        rooms = (room for room in self._rooms if room.holds(width, height))
        if (room := min(rooms, key=lambda room: room.width, default=None)) is None:
            raise AtlasFullError
        if height < _TALL:
            self._shelves.append(room.take_top(min(room.height, height + height // 8)))
            return self._shelves[-1]
        self._rooms.append(room.take_top(height))  # What it leaves beside it can take shelves.
        return self._rooms[-1]
