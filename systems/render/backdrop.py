"""Draws a game's backdrop shader."""

from pathlib import Path
from typing import Any

import numpy as np

from components.looks import Backdrop
from engine.faults import Fault, FaultError, MachineError, Place
from engine.gl.programs import program_from
from engine.platform.graphics import Graphics
from engine.units import Box


class BackdropProgram:
    """A compiled backdrop. Making one raises `FaultError` if the shader or a uniform is wrong."""

    def __init__(self, gl: Graphics, backdrop: Backdrop) -> None:
        self._program = program_from(gl, "backdrop", backdrop.shader, blends=False)
        self._uniforms = {k: v if len(v) != 1 else v[0] for k, v in backdrop.uniforms.items()}
        for name, value in backdrop.uniforms.items():
            if (size := self._program.size_of(name)) not in (None, len(value)):
                self.release()
                takes = f"{size} numbers" if size else "what data cannot give: use `float` or `vec`"
                message = f"`{name}` takes {takes} here, but the game gives {len(value)} numbers."
                raise FaultError.at(Place(backdrop.shader), message)

    def draw(self, area: Box, **view: Any) -> None:
        """Fills an area of the canvas."""
        self._program.draw(np.array([area]), **(self._uniforms | view))

    def release(self) -> None:
        """Frees the GL objects."""
        self._program.release()


def try_backdrop(gl: Graphics, backdrop: Backdrop) -> None:
    """Raises what is wrong with a backdrop."""
    BackdropProgram(gl, backdrop).release()


def web_faults(gl: Graphics, shader: Path) -> list[Fault]:
    """What a browser would refuse in a backdrop's shader, if this driver can tell."""
    try:
        program_from(gl, "backdrop", shader, for_web=True).release()
    except FaultError as error:
        return error.faults
    except MachineError:
        pass
    return []
