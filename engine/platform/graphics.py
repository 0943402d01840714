"""The part of OpenGL that the renderer uses. OpenGL 3.3 and WebGL2 both have all of it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from engine.transform import Floats
from engine.units import Color

Pixels = NDArray[np.uint8]
"""Rows of premultiplied RGBA, or of single values for a mask."""
Size = tuple[int, int]
Patch = tuple[int, int, int, int]
"""Pixels of a texture: the first column, the first row, a width and a height."""


ES_PREAMBLE = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
"""What goes before a stage for WebGL2. One that may use clip distances defines `CLIP_DISTANCES`."""


class ShaderError(Exception):
    """A program does not compile. The message is the driver's log."""


class Texture(Protocol):
    """RGBA pixels that programs can read, and draw on. A drawn one has its bottom row first."""

    size: Size

    def write(self, pixels: Pixels, patch: Patch) -> None:
        """Replaces some pixels."""

    def read(self) -> Pixels:
        """All the pixels."""

    def copy(self, source: Self, patches: Iterable[Patch] | None = None) -> None:
        """Takes all of another texture of its size, or some patches."""

    def clear(self, color: Color, patch: Patch | None = None) -> None:
        """Fills all of it, or a patch."""

    def bind(self, unit: int) -> None:
        """Lets programs read it."""

    def aim(self) -> None:
        """Has programs draw on it."""

    def release(self) -> None:
        """Frees it."""


class Source(NamedTuple):
    """What a program is made from. The platform puts its own version line before each stage."""

    vertex: str
    fragment: str
    corner_inputs: dict[str, int]
    """The columns of a mesh: each input's name, and how many numbers it takes."""
    instance_inputs: dict[str, int]
    """The columns of an instance."""
    blends: bool
    """Whether it lays premultiplied colour over what is there, or replaces it."""
    for_web: bool = False
    """Whether to compile it as GLSL ES 3.00, even where that is not the usual language."""


class Program(Protocol):
    """A compiled shader. It draws a quad for each instance, unless it has been given a mesh."""

    def size_of(self, uniform: str) -> int | None:
        """How many numbers a uniform takes, if the program uses it. 0 if they are not floats."""

    def set_mesh(self, corners: Floats) -> None:
        """Takes triangles, as a row for each corner."""

    def draw(self, instances: Floats | None = None, /, **uniforms: Any) -> None:
        """Draws in one call. Uniforms that it does not use are passed over."""

    def release(self) -> None:
        """Frees it."""


class Graphics(Protocol):
    """A GL context."""

    description: str
    is_software: bool
    """Whether the processor does the drawing, for want of a graphics card."""
    largest_texture: int

    def texture(self, size: Size) -> Texture:
        """A new texture, with a linear filter and clamped edges."""

    def program(self, source: Source) -> Program:
        """Compiles a program, or raises `ShaderError`."""

    def photograph(self, size: Size, draw: Callable[[], None]) -> Pixels:
        """What `draw` makes on a clear ground, with a depth test and smooth edges."""

    def flush(self) -> None:
        """Starts what has been drawn so far, without waiting for it."""

    def finish(self) -> None:
        """Waits until all has been drawn."""
