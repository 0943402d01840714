"""Draws scenes into an offscreen picture, which a window shows or a file receives."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import moderngl
import numpy as np
from PIL import Image

from components.looks import Backdrop, Sphere
from components.models import Figure
from components.widgets import Font
from engine.definition.definition import Definition
from engine.expression.names import Scope
from engine.gl.atlas import Atlas, AtlasFullError
from engine.gl.font import Typeface
from engine.gl.quads import Quads
from engine.gl.studio import Studio
from engine.viewport import Viewport
from engine.world import World
from systems.lens import lens_of
from systems.render.backdrop import BackdropProgram
from systems.render.board import paint_scene
from systems.render.figures import stamp_of
from systems.render.island import Sea, site_of
from systems.render.overlay import paint_overlay
from systems.render.painter import Batch, Painter
from systems.render.scene import Scene
from systems.render.spheres import Mood, look_columns, look_of

_NO_BACKDROP = (0.13, 0.14, 0.2, 1.0)


class Renderer:
    """Owns the GL resources. All of them are caches. `loaded` is called after each picture."""

    def __init__(self, gl: moderngl.Context, loaded: Callable[[], None] = lambda: None) -> None:
        self._gl = gl
        self._atlas, self._studio = Atlas(gl, loaded), Studio(gl)
        self._shown: Definition | None = None
        self._sea: Sea | None = None
        self._programs = {name: Quads(gl, name) for name in ("flat", "sphere", "glass", "fade")}
        self._backdrop: BackdropProgram | None = None
        self._still_of: tuple[Backdrop, Viewport] | None = None
        self._make_frames((1, 1))
        self._warming: tuple[object, Iterator[None]] = (None, iter(()))
        self.draw_calls = 0
        """How many the last frame took."""

    def draw(self, scenes: Sequence[Scene], viewport: Viewport) -> None:
        """Draws scenes, back to front, into `frame`. The first one gives the backdrop."""
        if self._shown is not (definition := scenes[0].world.definition):
            self._shown = definition
            self._forget()
        batches = self._paint(scenes, viewport)
        self._fit(viewport)
        self.frame.use()
        view = {"span": viewport.span, "pixel": 1 / viewport.scale}
        self._gl.disable(moderngl.BLEND)
        self._draw_backdrop(scenes[0], viewport, view)
        self._gl.enable(moderngl.BLEND)
        self._gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._atlas.texture.use(0)
        view |= {"time": scenes[0].idle_time, "texel": 1 / self._atlas.texture.width, "scene": 1}
        for batch in batches:
            if batch.program == "glass":
                self._gl.copy_framebuffer(self._behind_glass, self.frame)
                self._behind_glass.color_attachments[0].use(1)  # type: ignore[union-attr]
            self.frame.scissor = _scissor(batch, viewport)
            self._programs[batch.program].draw(batch.packed(), **view)
        self.frame.scissor = (0, 0, *viewport.size)
        self.draw_calls = 1 + len(batches)

    def keep(self) -> None:
        """Keeps the last frame, for `fade_from_kept`."""
        self._gl.copy_framebuffer(self._last, self.frame)

    def fade_from_kept(self, opacity: float) -> None:
        """Lays the kept frame over the last."""
        self._last.color_attachments[0].use(1)  # type: ignore[union-attr]
        self._programs["fade"].draw(np.full((1, 4), opacity), scene=1)

    def draw_progress(self, viewport: Viewport, share: float) -> None:
        """Draws a bar, with no shader and no picture, for while those are being made."""
        self._fit(viewport)
        left, bottom, width = viewport.width // 5, viewport.height // 2, viewport.width * 3 // 5
        height = max(4, viewport.height // 80)
        self.frame.clear(*_NO_BACKDROP)
        self.frame.clear(0.25, 0.26, 0.36, 1, viewport=(left, bottom, width, height))
        self.frame.clear(1, 0.76, 0.3, 1, viewport=(left, bottom, round(width * share), height))

    def warm(self, world: World, viewport: Viewport) -> None:
        """Loads one more of a game's pictures, so that none is missing when it first shows."""
        if self._warming[0] != (world.definition, viewport):
            self._warming = (world.definition, viewport), self._load_looks(world, viewport)
        with contextlib.suppress(AtlasFullError):
            next(self._warming[1], None)

    def image(self) -> Image.Image:
        """The last frame."""
        image = Image.frombytes("RGB", self.frame.size, self.frame.read())
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def release(self) -> None:
        """Frees the GL objects."""
        self._forget()
        self._release_frames()
        self._atlas.texture.release()
        self._studio.release()
        for program in self._programs.values():
            program.release()

    def _forget(self) -> None:
        """Drops what belongs to one definition. The next may be the same files, changed."""
        self._atlas.make_room(grow=False)
        for program in (self._sea, self._backdrop):
            if program:
                program.release()
        self._sea = self._backdrop = self._still_of = None

    def _paint(self, scenes: Sequence[Scene], viewport: Viewport) -> list[Batch]:
        emptied = False
        while True:
            painter = Painter(self._atlas, self._studio, viewport, symbols=scenes[0].symbols)
            if own := scenes[0].world.definition.section(Font):
                painter.typeface = Typeface.led_by(own.file)
            try:
                for scene in scenes:
                    paint_scene(painter, scene)
                paint_overlay(painter, scenes[0])
            except AtlasFullError:
                self._atlas.make_room(grow=emptied)
                emptied = True
            else:
                return painter.batches

    def _load_looks(self, world: World, viewport: Viewport) -> Iterator[None]:
        painter, definition = Painter(self._atlas, self._studio, viewport), world.definition
        for mood in Mood:
            for prefab in definition.prefabs.values():
                if sphere := prefab.get(Sphere):
                    look_columns(painter, look_of(definition, sphere, prefab.radius), mood)
                    yield
                elif prefab.chain and prefab.get(Figure) and mood is Mood.USUAL:
                    stamp_of(painter, definition, prefab, Scope(world), 2 * prefab.radius)
                    yield

    def _draw_backdrop(self, scene: Scene, viewport: Viewport, view: dict[str, Any]) -> None:
        if site := site_of(scene.world):
            self._sea = self._sea or Sea(self._gl, site)
            zoom, shift = lens_of(scene.world)
            self._sea.draw(lens=(*shift.moved(scene.tremor), zoom), seconds=scene.idle_time, **view)
            return
        if (backdrop := scene.world.definition.section(Backdrop)) is None:
            self.frame.clear(*_NO_BACKDROP)
            return
        if self._still_of == (backdrop, viewport):
            self._gl.copy_framebuffer(self.frame, self._still)
            return
        self._backdrop = self._backdrop or BackdropProgram(self._gl, backdrop)
        self._backdrop.draw(viewport, seconds=scene.idle_time, **view)
        if backdrop.still:
            self._gl.copy_framebuffer(self._still, self.frame)
            self._still_of = (backdrop, viewport)

    def _fit(self, viewport: Viewport) -> None:
        if self.frame.size != viewport.size:
            self._release_frames()
            self._make_frames(viewport.size)

    def _make_frames(self, size: tuple[int, int]) -> None:
        self.frame, self._behind_glass, self._still, self._last = (
            self._framebuffer(size) for _ in range(4)
        )
        self._still_of = None

    def _framebuffer(self, size: tuple[int, int]) -> moderngl.Framebuffer:
        texture = self._gl.texture(size, 4)
        texture.repeat_x = texture.repeat_y = False
        return self._gl.framebuffer(texture)

    def _release_frames(self) -> None:
        for frame in (self.frame, self._behind_glass, self._still, self._last):
            frame.color_attachments[0].release()
            frame.release()


def _scissor(batch: Batch, viewport: Viewport) -> tuple[int, int, int, int]:
    if batch.clip is None:
        return 0, 0, *viewport.size
    centre, size = batch.clip
    left, bottom = viewport.to_pixels(centre.moved((-size.x / 2, size.y / 2)))
    width, height = (round(side * viewport.scale) for side in size)
    return round(left), round(viewport.height - bottom), width, height
