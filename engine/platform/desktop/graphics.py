"""The `Graphics` of the desktop, on moderngl."""

import sys
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Self

import moderngl
import numpy as np

from engine.advice import to_install
from engine.faults import MachineError
from engine.platform.graphics import ES_PREAMBLE, Patch, Pixels, ShaderError, Size, Source
from engine.transform import Floats
from engine.units import Color

GL_VERSION = (3, 3)
GL_ADVICE = f"The graphics driver is missing or too old.{to_install('opengl') or ' Update it.'}"
_PREAMBLE = "#version 330 core\n#define CLIP_DISTANCES\n"
_SOFTWARE = ("llvmpipe", "softpipe", "software", "basic render")
_CLIP_DISTANCES = range(0x3000, 0x3004)
_SAMPLES = 4


@cache
def headless_context() -> "GlGraphics":
    """The process's one windowless context. On Linux it needs no display."""
    options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        return GlGraphics(moderngl.create_context(require=330, standalone=True, **options))
    except Exception as error:  # glcontext raises nothing more specific.
        raise MachineError(f"OpenGL 3.3 is not available ({error}). {GL_ADVICE}") from error


class GlTexture:
    """A texture, with a framebuffer once it needs one."""

    def __init__(self, gl: moderngl.Context, size: Size) -> None:
        self.size = size
        self._gl = gl
        self._texture = gl.texture(size, 4)
        self._texture.repeat_x = self._texture.repeat_y = False
        self._framebuffer: moderngl.Framebuffer | None = None

    @property
    def framebuffer(self) -> moderngl.Framebuffer:
        """What draws on it."""
        self._framebuffer = self._framebuffer or self._gl.framebuffer(self._texture)
        return self._framebuffer

    def write(self, pixels: Pixels, patch: Patch) -> None:
        """Replaces some pixels."""
        self._texture.write(np.ascontiguousarray(pixels), patch)

    def read(self) -> Pixels:
        """All the pixels."""
        return _pixels_of(self.framebuffer)

    def copy(self, source: Self, patches: Iterable[Patch] | None = None) -> None:
        """Patches go through memory: without a graphics card that is far quicker than a shader."""
        if patches is None:
            self._gl.copy_framebuffer(self.framebuffer, source.framebuffer)
        for patch in patches or ():
            self._texture.write(source.framebuffer.read(patch, 4), patch)

    def clear(self, color: Color, patch: Patch | None = None) -> None:
        """Fills all of it, or a patch."""
        self.framebuffer.clear(*color, viewport=patch)

    def bind(self, unit: int) -> None:
        """Lets programs read it."""
        self._texture.use(unit)

    def aim(self) -> None:
        """Has programs draw on it."""
        self.framebuffer.use()

    def release(self) -> None:
        """Frees the GL objects."""
        self._texture.release()
        if self._framebuffer:
            self._framebuffer.release()


class GlProgram:
    """A program with a buffer for its mesh and one for its instances."""

    def __init__(self, gl: moderngl.Context, source: Source) -> None:
        self._gl, self._blends = gl, source.blends
        self._clips = "gl_ClipDistance" in source.vertex
        if source.for_web and "GL_ARB_ES3_compatibility" not in gl.extensions:
            raise MachineError("This graphics driver does not know GLSL ES 3.00.")
        preamble = ES_PREAMBLE if source.for_web else _PREAMBLE
        try:
            self._program = gl.program(preamble + source.vertex, preamble + source.fragment)
        except moderngl.Error as error:
            raise ShaderError(str(error)) from error
        self._corners, self._instances = (gl.buffer(reserve=256, dynamic=True) for _ in range(2))
        self._corner_count = 0
        tables = (
            (self._corners, source.corner_inputs, ""),
            (self._instances, source.instance_inputs, "/i"),
        )
        content = [
            (buffer, *self._layout(inputs, rate)) for buffer, inputs, rate in tables if inputs
        ]
        self._array = gl.vertex_array(self._program, content)

    def size_of(self, uniform: str) -> int | None:
        """How many numbers a uniform takes, if the program uses it. 0 if they are not floats."""
        if not isinstance(member := self._program.get(uniform, None), moderngl.Uniform):
            return None
        plain = vars(member)["fmt"].endswith("f") and member.array_length == 1
        return member.dimension if plain else 0

    def set_mesh(self, corners: Floats) -> None:
        """Takes triangles, as a row for each corner."""
        self._corner_count = _fill(self._corners, corners)

    def draw(self, instances: Floats | None = None, /, **uniforms: Any) -> None:
        """Draws in one call."""
        for name, value in uniforms.items():
            if isinstance(member := self._program.get(name, None), moderngl.Uniform):
                member.value = value
        gl = self._gl
        (gl.enable if self._blends else gl.disable)(moderngl.BLEND)
        for distance in _CLIP_DISTANCES:
            (gl.enable_direct if self._clips else gl.disable_direct)(distance)
        count = 1 if instances is None else _fill(self._instances, instances)
        mode = moderngl.TRIANGLES if self._corner_count else moderngl.TRIANGLE_STRIP
        self._array.render(mode, vertices=self._corner_count or 4, instances=count)

    def release(self) -> None:
        """Frees the GL objects."""
        for resource in (self._array, self._corners, self._instances, self._program):
            resource.release()

    def _layout(self, inputs: dict[str, int], rate: str) -> tuple[str, ...]:
        """The compiler drops inputs that have no effect, and their columns become padding."""
        used = [name for name in inputs if self._program.get(name, None)]
        columns = (f"{size}f" if name in used else f"{4 * size}x" for name, size in inputs.items())
        return " ".join(columns) + rate, *used


class GlGraphics:
    """A moderngl context."""

    def __init__(self, gl: moderngl.Context, flush: Callable[[], None] = lambda: None) -> None:
        self.context, self._flush = gl, flush
        self.description = f"{gl.info['GL_VERSION']} on {gl.info['GL_RENDERER']}"
        self.is_software = any(word in gl.info["GL_RENDERER"].lower() for word in _SOFTWARE)
        self.largest_texture: int = gl.info["GL_MAX_TEXTURE_SIZE"]
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    def texture(self, size: Size) -> GlTexture:
        """A new texture."""
        return GlTexture(self.context, size)

    def program(self, source: Source) -> GlProgram:
        """Compiles a program."""
        return GlProgram(self.context, source)

    def photograph(self, size: Size, draw: Callable[[], None]) -> Pixels:
        """Draws into multisampled buffers, and resolves them."""
        gl, samples = self.context, min(_SAMPLES, self.context.max_samples)
        color, depth = gl.renderbuffer(size, 4, samples), gl.depth_renderbuffer(size, samples)
        resolved = gl.renderbuffer(size, 4)
        sampled, plain = gl.framebuffer(color, depth), gl.framebuffer(resolved)
        sampled.use()
        sampled.clear()
        gl.enable(moderngl.DEPTH_TEST)
        draw()
        gl.disable(moderngl.DEPTH_TEST)
        gl.copy_framebuffer(plain, sampled)
        pixels = _pixels_of(plain)
        for target in (sampled, plain, color, depth, resolved):
            target.release()
        return pixels

    def flush(self) -> None:
        """A window lends its own call, as moderngl has none."""
        self._flush()

    def finish(self) -> None:
        """Waits until all has been drawn."""
        self.context.finish()


def _fill(buffer: moderngl.Buffer, rows: Floats) -> int:
    packed = np.ascontiguousarray(rows, np.float32)
    buffer.orphan(packed.nbytes)
    buffer.write(packed)
    return len(packed)


def _pixels_of(framebuffer: moderngl.Framebuffer) -> Pixels:
    width, height = framebuffer.size
    return np.frombuffer(framebuffer.read(components=4), np.uint8).reshape(height, width, 4)
