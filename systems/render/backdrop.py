"""Draws a game's backdrop shader."""

from typing import Any

import moderngl
import numpy as np

from components.looks import Backdrop
from engine.faults import FaultError, Place
from engine.gl.quads import Quads
from engine.gl.raster import Box


class BackdropProgram:
    """A compiled backdrop. Making one raises `FaultError` if the shader or a uniform is wrong."""

    def __init__(self, gl: moderngl.Context, backdrop: Backdrop) -> None:
        self._quads = Quads(gl, "backdrop", backdrop.shader)
        self._uniforms = {k: v if len(v) != 1 else v[0] for k, v in backdrop.uniforms.items()}
        for name, value in backdrop.uniforms.items():
            if (size := self._quads.size_of(name)) not in (None, len(value)):
                self.release()
                takes = f"{size} numbers" if size else "what data cannot give: use `float` or `vec`"
                message = f"`{name}` takes {takes} here, but the game gives {len(value)} numbers."
                raise FaultError.at(Place(backdrop.shader), message)

    def draw(self, area: Box, **view: Any) -> None:
        """Fills an area of the canvas."""
        self._quads.draw(np.array([area]), **(self._uniforms | view))

    def release(self) -> None:
        """Frees the GL objects."""
        self._quads.release()


def try_backdrop(gl: moderngl.Context, backdrop: Backdrop) -> None:
    """Raises what is wrong with a backdrop."""
    BackdropProgram(gl, backdrop).release()
