"""Draws scenes into an offscreen picture, which a window shows or a file receives."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from components.looks import Backdrop, Sphere
from components.models import Figure
from components.prefab_look import PrefabLook, material_of
from components.widgets import Font
from engine.gl.atlas import Atlas, AtlasFullError
from engine.gl.font import Typeface
from engine.gl.studio import Studio
from engine.loading.definition import Definition
from engine.platform.graphics import Graphics, Pixels, Texture
from engine.units import Color
from engine.viewport import Viewport
from engine.world import World
from systems.lens import lens_of
from systems.render.backdrop import BackdropProgram
from systems.render.figures import stamp_of
from systems.render.frames import PLAIN_GROUND, Frames, Ground
from systems.render.island import Sea, site_of
from systems.render.layers import paint_scene
from systems.render.overlay import paint_overlay
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.render.spheres import Mood, look_columns, look_of

_BAR, _BAR_FILLED = Color(0.25, 0.26, 0.36), Color(1, 0.76, 0.3)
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
        self._gl = gl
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

    def draw(self, scenes: Sequence[Scene], viewport: Viewport) -> None:
        """Draws scenes, back to front, into `frame`. The first one gives the backdrop."""
        if self._shown is not (definition := scenes[0].world.definition):
            self._shown = definition
            self._forget()
        self.frames.fit(viewport)
        self.frames.begin(self._ground_of(scenes[0], viewport))
        self._gl.flush()  # Other cores draw the ground while this one paints.
        painter, atlas = self._paint(scenes, viewport), self._atlas.texture
        atlas.bind(0)
        self.frames.finish(
            painter.scenery or [],
            painter.batches,
            time=scenes[0].idle_time,
            texel=1 / atlas.size[0],
        )

    def draw_progress(self, viewport: Viewport, share: float) -> None:
        """Draws a bar, with no shader and no picture, for while those are being made."""
        self.frames.fit(viewport)
        self.frames.spoil()
        left, bottom, width = viewport.width // 5, viewport.height // 2, viewport.width * 3 // 5
        height = max(4, viewport.height // 80)
        self.frame.clear(PLAIN_GROUND)
        self.frame.clear(_BAR, (left, bottom, width, height))
        self.frame.clear(_BAR_FILLED, (left, bottom, round(width * share), height))

    def warm(self, world: World, viewport: Viewport) -> None:
        """Loads one more of a game's pictures, so that none is missing when it first shows."""
        if self._warming[0] != (world.definition, viewport):
            self._warming = (world.definition, viewport), self._load_looks(world, viewport)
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
        self.frames.spoil()
        if self._ground:
            self._ground.release()
        self._ground, self._warming = None, (None, iter(()))

    def _paint(self, scenes: Sequence[Scene], viewport: Viewport) -> Painter:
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
                self.frames.spoil()
                emptied = True
            else:
                return painter

    def _load_looks(self, world: World, viewport: Viewport) -> Iterator[None]:
        painter, definition = Painter(self._atlas, self._studio, viewport), world.definition
        yield from self.frames.warm()
        for mood in Mood:
            for prefab in definition.prefabs.values():
                if sphere := prefab.get(Sphere):
                    look_columns(
                        painter,
                        look_of(sphere, material_of(definition, sphere), prefab.radius),
                        mood,
                    )
                    yield
                elif prefab.chain and prefab.get(Figure) and mood is Mood.USUAL:
                    stamp_of(painter, PrefabLook.of(definition, prefab), 2 * prefab.radius)
                    yield

    def _ground_of(self, scene: Scene, viewport: Viewport) -> Ground:
        site, backdrop = site_of(scene.world), scene.world.definition.section(Backdrop)
        view: dict[str, Any] = {"span": viewport.span, "pixel": 1 / viewport.scale}
        if site:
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
