"""An OpenGL context without a window."""

import sys
from functools import cache
from typing import Any

import moderngl

from engine.faults import MachineError

GL_VERSION = (3, 3)
GL_ADVICE = (
    "Update the graphics driver, or on Debian and Ubuntu: "
    "sudo apt install libegl1 libgl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri"
)


@cache
def headless_context() -> moderngl.Context:
    """The process's one windowless context. On Linux it needs no display."""
    options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        return moderngl.create_context(require=330, standalone=True, **options)
    except Exception as error:  # glcontext raises nothing more specific.
        raise MachineError(f"OpenGL 3.3 is not available ({error}). {GL_ADVICE}") from error


def is_software(gl: moderngl.Context) -> bool:
    """Whether the processor does the drawing, for want of a graphics card."""
    name = gl.info["GL_RENDERER"].lower()
    return any(word in name for word in ("llvmpipe", "softpipe", "software", "basic render"))
