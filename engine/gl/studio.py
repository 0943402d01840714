"""Photographs meshes. The camera is fixed, so one picture of a thing serves every frame."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.gl import meshes
from engine.gl.programs import program_from
from engine.gl.raster import Raster, cropped
from engine.platform.graphics import Graphics, Pixels, Program, Size
from engine.transform import Floats
from engine.units import Box

_SUN = np.array([-0.5, 1.0, -0.12])  # Toward the light that casts shadows.
_SHADOW = (38, 26, 66)
_SHADOW_OPACITY = 0.3
_SHADOW_BLUR = 0.025  # In the mesh's units.
ONCE = np.array([[0, 0, 0, 1, 1, 1]])
"""The instances of a mesh that is drawn once, as it is. A row is an offset and a tint."""

Crowd = tuple[Floats, Floats]
"""A mesh and its instances."""


class Studio:
    """Draws lit, instanced meshes into pixels."""

    def __init__(self, gl: Graphics) -> None:
        self._gl = gl
        self._program: Program | None = None

    def photograph(self, crowds: list[Crowd], view: Floats, pixels: float, shadow: bool) -> Raster:
        """Meshes as a camera sees them, at so many pixels to a unit. The box is in their units."""
        shadows = [(_flattened(mesh), instances) for mesh, instances in crowds if shadow]
        left, top, right, bottom = _bounds(crowds + shadows, view, 3 * _SHADOW_BLUR + 2 / pixels)
        size = round((right - left) * pixels), round((bottom - top) * pixels)
        frame = (left, top, left + size[0] / pixels, top + size[1] / pixels)
        picture = self._draw(crowds, view, frame, size)
        if shadows:
            soft = _blurred(self._draw(shadows, view, frame, size)[..., 3], _SHADOW_BLUR * pixels)
            beneath = soft[..., None] * (_SHADOW_OPACITY / 255) * (1 - picture[..., 3:] / 255)
            picture = (picture + beneath * (*_SHADOW, 255)).astype(np.uint8)
        kept, box = cropped(picture, 1)
        middle = np.tile(np.add(frame[:2], frame[2:]) / 2, 2)
        x0, y0, x1, y1 = (np.multiply(box, size[0] / pixels) + middle).tolist()
        return Raster(kept, (x0, y0, x1, y1))

    def release(self) -> None:
        """Frees the GL objects."""
        if self._program:
            self._program.release()

    def _draw(self, crowds: list[Crowd], view: Floats, frame: Box, size: Size) -> Pixels:
        program = self._program = self._program or program_from(self._gl, "mesh", blends=False)

        def draw() -> None:
            for mesh, instances in crowds:
                program.set_mesh(mesh)
                program.draw(instances, view=tuple(view.ravel()), frame=frame)

        return self._gl.photograph(size, draw)


def _blurred(mask: Pixels, deviation: float) -> Floats:
    """A Gaussian blur, along one axis and then the other."""
    reach = math.ceil(3 * deviation)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1, dtype=np.float32) / deviation) ** 2)
    soft: Floats = mask.astype(np.float32)
    for _axis in range(2):
        padded = np.pad(soft, ((0, 0), (reach, reach)))
        soft = (sliding_window_view(padded, len(weights), axis=1) @ (weights / weights.sum())).T
    return soft


def _flattened(mesh: Floats) -> Floats:
    """A mesh laid on the ground along the sun's rays."""
    flat = mesh.copy()
    flat[:, meshes.PLACE] -= mesh[:, 1:2] * _SUN
    return flat


def _bounds(crowds: list[Crowd], view: Floats, margin: float) -> Box:
    seen = [(mesh[:, meshes.PLACE] @ view, copies[:, :3] @ view) for mesh, copies in crowds]
    left, top, _ = np.min([a.min(axis=0) + b.min(axis=0) for a, b in seen], axis=0) - margin
    right, bottom, _ = np.max([a.max(axis=0) + b.max(axis=0) for a, b in seen], axis=0) + margin
    return left, top, right, bottom
