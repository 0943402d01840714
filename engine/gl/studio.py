"""Photographs meshes. The camera is fixed, so one picture of a thing serves every frame."""

import moderngl
import numpy as np
from PIL import Image, ImageFilter

from engine.gl import meshes
from engine.gl.quads import program_from, set_uniforms
from engine.gl.raster import Box, Raster, cropped
from engine.transform import Floats

_SAMPLES = 4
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

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._program: moderngl.Program | None = None

    def photograph(self, crowds: list[Crowd], view: Floats, pixels: float, shadow: bool) -> Raster:
        """Meshes as a camera sees them, at so many pixels to a unit. The box is in their units."""
        shadows = [(_flattened(mesh), instances) for mesh, instances in crowds if shadow]
        left, top, right, bottom = _bounds(crowds + shadows, view, 3 * _SHADOW_BLUR + 2 / pixels)
        size = round((right - left) * pixels), round((bottom - top) * pixels)
        frame = (left, top, left + size[0] / pixels, top + size[1] / pixels)
        picture = self._draw(crowds, view, frame, size)
        if shadows:
            cast = self._draw(shadows, view, frame, size).getchannel(3)
            soft = np.asarray(cast.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR * pixels)))
            lit = np.asarray(picture)
            beneath = soft[..., None] * (_SHADOW_OPACITY / 255) * (1 - lit[..., 3:] / 255)
            joined = (lit + beneath * (*_SHADOW, 255)).astype(np.uint8)
            picture = Image.frombytes("RGBa", size, joined.tobytes())
        kept, box = cropped(picture, 1)
        middle = np.tile(np.add(frame[:2], frame[2:]) / 2, 2)
        x0, y0, x1, y1 = (np.multiply(box, size[0] / pixels) + middle).tolist()
        return Raster(kept, (x0, y0, x1, y1))

    def release(self) -> None:
        """Frees the GL objects."""
        if self._program:
            self._program.release()

    def _draw(
        self, crowds: list[Crowd], view: Floats, frame: Box, size: tuple[int, int]
    ) -> Image.Image:
        gl = self._gl
        program = self._program = self._program or program_from(gl, "mesh")
        set_uniforms(program, {"view": tuple(view.ravel()), "frame": frame})
        samples = min(_SAMPLES, gl.max_samples)
        color, depth = gl.renderbuffer(size, 4, samples), gl.depth_renderbuffer(size, samples)
        resolved = gl.renderbuffer(size, 4)
        sampled, plain = gl.framebuffer(color, depth), gl.framebuffer(resolved)
        sampled.use()
        sampled.clear()
        gl.enable_only(moderngl.DEPTH_TEST)
        for mesh, instances in crowds:
            corners, copies = (gl.buffer(rows.astype("f4").tobytes()) for rows in (mesh, instances))
            layout = [
                (corners, "3f 3f 3f 2f", "place", "normal", "color", "finish"),
                (copies, "3f 3f/i", "offset", "tint"),
            ]
            array = gl.vertex_array(program, layout)
            array.render(instances=len(instances))
            for used in (array, corners, copies):
                used.release()
        gl.disable(moderngl.DEPTH_TEST)
        gl.copy_framebuffer(plain, sampled)
        picture = Image.frombytes("RGBa", size, plain.read(components=4))
        for target in (sampled, plain, color, depth, resolved):
            target.release()
        return picture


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
