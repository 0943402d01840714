"""Draws scenes into an offscreen picture, which a window shows or a file receives."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from components.about import About
from components.looks import Backdrop
from components.widgets import Font
from engine.gl.atlas import Atlas, AtlasFullError, OutOfTimeError
from engine.gl.font import Typeface
from engine.gl.studio import Studio
from engine.loading.definition import Definition
from engine.platform.graphics import Graphics, Pixels, Texture
from engine.viewport import Viewport
from systems.lens import lens_of
from systems.render.backdrop import BackdropProgram
from systems.render.frames import Frames, Ground
from systems.render.island import Sea, site_of
from systems.render.layers import paint_scene
from systems.render.loading import draw_loading
from systems.render.overlay import paint_overlay
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.render.warming import load_ahead

_SHARPENING_SECONDS = 0.004  # Of a frame. It makes one picture at least.
_SEA_RATE = 12.0


class Renderer:
    """Owns the GL resources, all of which are caches. `loaded` is called after each picture."""

    def __init__(
        self,
        gl: Graphics,
        loaded: Callable[[], None] = lambda: None,
        *,
        incremental: bool = False,
    ) -> None:
        self.frames = Frames(gl, incremental=incremental)
        self._gl, self._loaded = gl, loaded
        self._sharper: Atlas | None = None
        self._atlas, self._studio = Atlas(gl, loaded), Studio(gl)
        self._shown: Definition | None = None
        self._ground: Sea | BackdropProgram | None = None
        self._warming: tuple[object, Iterator[None]] = (None, iter(()))

    @property
    def frame(self) -> Texture:
        """The last frame."""
        return self.frames.frame

    @property
    def draw_calls(self) -> int:
        """How many the last frame took."""
        return self.frames.draw_calls

    @property
    def waiting(self) -> bool:
        """Whether the last frame lacked a picture that is on its way."""
        return self._atlas.waiting

    def draw(self, scenes: Sequence[Scene], viewport: Viewport) -> None:
        """Draws scenes, back to front, into `frame`. The first one gives the backdrop."""
        definition = scenes[0].world.definition
        if self._shown is None or self._shown.art is not definition.art:
            self._shown = definition
            self._forget()
        self.frames.fit(viewport)
        self.frames.begin(self._ground_of(scenes[0], viewport))
        self._gl.flush()  # Other cores draw the ground while this one paints.
        self._atlas.waiting = False
        painter, atlas = self._paint(scenes, viewport), self._atlas.texture
        atlas.bind(0)
        self.frames.finish(
            painter.scenery or [],
            painter.batches,
            time=scenes[0].idle_time,
            texel=1 / atlas.size[0],
        )

    def draw_progress(self, viewport: Viewport, share: float) -> None:
        """Draws the loading screen of the game that is being drawn."""
        self.frames.fit(viewport)
        self.frames.spoil()
        about = self._shown and self._shown.section(About)
        draw_loading(self.frame, viewport, about or About(), share)

    def hold_pictures(self, viewport: Viewport) -> None:
        """Keeps the pictures at their size from here on. In another they are stretched."""
        self._atlas.density = self._atlas.density or viewport.scale

    def sharpen(self, scenes: Sequence[Scene], viewport: Viewport) -> bool:
        """Makes a few more pictures for a new size, and says whether there was any need.

        They go into another atlas, which takes over once it has all that the scenes show.
        """
        if self._atlas.density in (None, viewport.scale):
            return False
        if not (self._sharper and self._sharper.density == viewport.scale):
            self._drop_sharper()
            self._sharper = Atlas(self._gl, self._loaded)
            self._sharper.density = viewport.scale
        atlas = self._sharper
        atlas.deadline = time.perf_counter() + _SHARPENING_SECONDS
        try:
            self._paint_with(atlas, scenes, viewport)
        except AtlasFullError:
            atlas.make_room(grow=True)
        except OutOfTimeError:
            pass
        else:
            atlas.deadline, self._atlas, self._sharper = math.inf, atlas, self._atlas
            self._drop_sharper()
            self.frames.spoil()
        return True

    def warm(self, scene: Scene, viewport: Viewport) -> None:
        """Loads one more of a game's pictures, so that none is missing when it first shows."""
        if self._warming[0] != (wanted := (scene, self._atlas, self._atlas.density or viewport)):
            self._warming = wanted, self._load_looks(scene, viewport)
        with contextlib.suppress(AtlasFullError):
            next(self._warming[1], None)

    def pixels(self) -> Pixels:
        """The last frame as RGB, its top row first."""
        return self.frame.read()[::-1, :, :3]

    def release(self) -> None:
        """Frees the GL objects."""
        self._forget()
        self.frames.release()
        self._atlas.texture.release()
        self._studio.release()

    def _forget(self) -> None:
        """Drops what belongs to one definition. The next may be the same files, changed."""
        self._atlas.make_room(grow=False)
        self._atlas.density = None
        self._drop_sharper()
        self.frames.spoil()
        if self._ground:
            self._ground.release()
        self._ground, self._warming = None, (None, iter(()))

    def _drop_sharper(self) -> None:
        if self._sharper:
            self._sharper.texture.release()
        self._sharper = None

    def _paint(self, scenes: Sequence[Scene], viewport: Viewport) -> Painter:
        emptied = False
        while True:
            try:
                return self._paint_with(self._atlas, scenes, viewport)
            except AtlasFullError:
                self._atlas.make_room(grow=emptied)
                self.frames.spoil()
                emptied = True

    def _paint_with(self, atlas: Atlas, scenes: Sequence[Scene], viewport: Viewport) -> Painter:
        painter = self._painter_for(atlas, scenes[0], viewport)
        for scene in scenes:
            paint_scene(painter, scene)
        paint_overlay(painter, scenes[0])
        return painter

    def _painter_for(self, atlas: Atlas, scene: Scene, viewport: Viewport) -> Painter:
        painter = Painter(atlas, self._studio, viewport, symbols=scene.symbols)
        if own := scene.world.definition.section(Font):
            painter.typeface = Typeface.led_by(own.file)
        return painter

    def _load_looks(self, scene: Scene, viewport: Viewport) -> Iterator[None]:
        yield from self.frames.warm()
        yield from load_ahead(self._painter_for(self._atlas, scene, viewport), scene.world)

    def _ground_of(self, scene: Scene, viewport: Viewport) -> Ground:
        site, backdrop = site_of(scene.world), scene.world.definition.section(Backdrop)
        view: dict[str, Any] = {"span": viewport.span, "pixel": 1 / viewport.scale}
        if site:
            if self._ground and getattr(self._ground, "site", None) != site:
                self._ground.release()
                self._ground = None
            self._ground = self._ground or Sea(self._gl, site)
            zoom, shift = lens_of(scene.world)
            view["lens"], time, rate = (
                (*shift.moved(scene.tremor), zoom),
                scene.idle_time,
                _SEA_RATE,
            )
        elif backdrop:
            self._ground = self._ground or BackdropProgram(self._gl, backdrop)
            time, rate = 0 if backdrop.still else scene.idle_time, backdrop.rate
        else:
            return Ground(None, "plain", 0, 1)
        return Ground(
            partial(self._ground.draw, seconds=time, **view), (self._ground, view), time, rate
        )
