"""The `Graphics` of the web, on WebGL2. The page reads arrays where they lie, without a copy."""

import json
from collections.abc import Callable, Iterable
from typing import Any, Self

import numpy as np

from engine.platform.graphics import ES_PREAMBLE, Patch, Pixels, ShaderError, Size, Source
from engine.transform import Floats
from engine.units import Color

_CLIP_DISTANCES = "#extension GL_ANGLE_clip_cull_distance : require\n#define CLIP_DISTANCES\n"


class WebTexture:
    """A texture with its framebuffer."""

    def __init__(self, gl: Any, size: Size) -> None:
        self.size = size
        self.native = gl.texture(*size)

    def write(self, pixels: Pixels, patch: Patch) -> None:
        """Replaces some pixels."""
        self.native.write(np.ascontiguousarray(pixels), *patch)

    def read(self) -> Pixels:
        """All the pixels."""
        self.native.read(pixels := np.empty((*self.size[::-1], 4), np.uint8))
        return pixels

    def copy(self, source: Self, patches: Iterable[Patch] | None = None) -> None:
        """Takes all of another texture of its size, or some patches."""
        whole = [(0, 0, *self.size)]
        self.native.copy(source.native, json.dumps(whole if patches is None else list(patches)))

    def clear(self, color: Color, patch: Patch | None = None) -> None:
        """Fills all of it, or a patch."""
        self.native.clear(json.dumps([color, patch or (0, 0, *self.size)]))

    def bind(self, unit: int) -> None:
        """Lets programs read it."""
        self.native.bind(unit)

    def aim(self) -> None:
        """Has programs draw on it."""
        self.native.aim()

    def release(self) -> None:
        """Frees the GL objects."""
        self.native.release()


class WebProgram:
    """A program with a buffer for its mesh and one for its instances."""

    def __init__(self, gl: Any, source: Source) -> None:
        version, _, precisions = ES_PREAMBLE.partition("\n")
        preamble = f"{version}\n{_CLIP_DISTANCES * gl.clips}{precisions}"
        stages = preamble + source.vertex, preamble + source.fragment
        inputs = json.dumps([source.corner_inputs, source.instance_inputs])
        self._native = gl.program(*stages, inputs, source.blends)
        if self._native.log:
            raise ShaderError(self._native.log)
        self._sizes: dict[str, int] = json.loads(self._native.sizes())

    def size_of(self, uniform: str) -> int | None:
        """How many numbers a uniform takes, if the program uses it. 0 if they are not floats."""
        return self._sizes.get(uniform)

    def set_mesh(self, corners: Floats) -> None:
        """Takes triangles, as a row for each corner."""
        self._native.setMesh(np.ascontiguousarray(corners, np.float32), len(corners))

    def draw(self, instances: Floats | None = None, /, **uniforms: Any) -> None:
        """Draws in one call."""
        used = json.dumps({k: v for k, v in uniforms.items() if k in self._sizes})
        if instances is None:
            self._native.draw(used, 1)
        elif len(instances):
            self._native.draw(used, len(instances), np.ascontiguousarray(instances, np.float32))

    def release(self) -> None:
        """Frees the GL objects."""
        self._native.release()


class WebGraphics:
    """One life of the canvas's context.

    Without clip distances, drawing only what has changed would cost more than it saves. So it
    counts as software only if it has those too.
    """

    def __init__(self, gl: Any) -> None:
        self._gl = gl
        self.description: str = gl.description
        self.is_software: bool = gl.clips
        self.largest_texture: int = gl.largestTexture

    def texture(self, size: Size) -> WebTexture:
        """A new texture."""
        return WebTexture(self._gl, size)

    def program(self, source: Source) -> WebProgram:
        """Compiles a program."""
        return WebProgram(self._gl, source)

    def photograph(self, size: Size, draw: Callable[[], None]) -> Pixels:
        """Draws into multisampled buffers, and resolves them."""
        self._gl.photograph((photo := self.texture(size)).native, draw)
        pixels = photo.read()
        photo.release()
        return pixels

    def flush(self) -> None:
        """The browser does that when a frame's script ends."""

    def finish(self) -> None:
        """Waits until all has been drawn."""
        self._gl.finish()
