"""Draws batches of instances over a backdrop, into pictures of the window's size."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple, get_args

import numpy as np

from engine.gl.programs import program_from
from engine.platform.graphics import Graphics, Patch, Program, Texture
from engine.transform import Floats
from engine.units import TICKS_PER_SECOND, Box, Color
from engine.viewport import Viewport
from systems.render.damage import Damage, bounds_of, overlaps
from systems.render.fitting import CLOCK, PULSES, SphereProgram
from systems.render.painter import Batch, ProgramName
from systems.render.variants import VARIANTS, specialised
from systems.ui.boxes import Rect

PLAIN_GROUND = Color(0.13, 0.14, 0.2)
MOST_DRAW_CALLS, _SCENERY_DRAW_CALLS = 16, 5
_INSET = np.array((0.01, 0.01, -0.01, -0.01))  # Keeps an area out of the tiles beside it.
_EDGE = np.array((-1.5, -1.5, 1.5, 1.5))  # Pixels that a smooth edge adds.


class Ground(NamedTuple):
    """What lies behind everything."""

    draw: Callable[[Box], None] | None
    """Fills an area. Without it, the ground is a plain colour."""
    shape: object
    """If this changes, all of it must be drawn at once."""
    time: float
    rate: float
    """How often a second it must follow the time."""


class Frames:
    """The frame, and the pictures that help to make it.

    When `incremental`, only changes are drawn again.
    """

    def __init__(self, gl: Graphics, *, incremental: bool) -> None:
        self._gl, self._incremental = gl, incremental
        self._programs: dict[str, Program] = {}
        self._pictures: dict[str, Texture] = {}
        self._viewport, self._damage = Viewport(1, 1), defaultdict[str, Damage](Damage)
        self._view: dict[str, Any] = {}
        self._ground_shape: object = None
        self._ground_time = 0.0
        self._coming: Iterator[bool] = iter(())
        self._renewed: Floats = np.zeros((0, 4))
        self.draw_calls = 0
        """How many the last frame took."""

    @property
    def frame(self) -> Texture:
        """The last frame."""
        return self._picture("frame")

    def fit(self, viewport: Viewport) -> None:
        """Gets ready for frames of a size."""
        if viewport != self._viewport:
            self._release_pictures()
            self._viewport, self._ground_shape = viewport, None
        self._view = {"span": viewport.span, "pixel": 1 / viewport.scale, "scene": 1}

    def spoil(self) -> None:
        """Notes that the frame is not what the last batches made."""
        self._damage.clear()

    def begin(self, ground: Ground) -> None:
        """Draws the ground of the next frame."""
        self.draw_calls = 0
        self._renewed = self._renew(ground)

    def finish(self, scenery: list[Batch], batches: list[Batch], **uniforms: Any) -> None:
        """Draws the scenery over the ground, and all else over that."""
        if not self._incremental:
            self._draw_whole(scenery + batches, uniforms)
            return
        changed = self._lay(
            scenery, "ground", "scenery", self._renewed, uniforms, _SCENERY_DRAW_CALLS
        )
        self._lay(batches, "scenery", "frame", changed, uniforms, MOST_DRAW_CALLS)

    def _lay(
        self,
        batches: list[Batch],
        below: str,
        target: str,
        changed: Floats,
        uniforms: dict[str, Any],
        calls: int,
    ) -> Floats:
        """Makes one picture from the one below and some batches. Returns where it has changed."""
        blocks = [self._block(batch, uniforms["time"]) for batch in batches]
        areas = self._damage[target].areas(blocks, changed, self._viewport)
        if areas is not None and not len(areas):
            return areas
        self._copy(below, target, areas)
        self._picture(target).aim()
        where = np.array([self._window]) if areas is None else areas
        cut = [
            _cut(rows, bounds, batch.clip, where)
            for batch, (_, rows, bounds) in zip(batches, blocks, strict=True)
        ]
        spare = calls - self.draw_calls - len(batches)
        for program, rows in specialised([batch.program for batch in batches], cut, spare):
            if program == "glass":
                touched = set(map(tuple, rows[:, -4:].tolist()))
                self._look_behind(target, None if areas is None else np.array(list(touched)))
            self._draw(program, rows, uniforms)
        return np.asarray(where + _INSET)

    def _draw_whole(self, batches: list[Batch], uniforms: dict[str, Any]) -> None:
        """With a graphics card, pixels cost less than finding out which of them have changed."""
        self._copy("ground", "frame", None)
        self.frame.aim()
        window = self._window
        for batch in batches:
            packed = batch.packed()
            rows = np.empty((len(packed), packed.shape[1] + 4), np.float32)
            rows[:, :-4], rows[:, -4:] = packed, batch.clip.box if batch.clip else window
            if batch.program == "glass":
                self._look_behind("frame", None)
            self._draw(batch.program, rows, uniforms)

    def _look_behind(self, target: str, areas: Floats | None) -> None:
        self._copy(target, "behind", areas)
        self._picture("behind").bind(1)

    def warm(self) -> Iterator[None]:
        """Has each program compiled, one at a time. Drivers put that off until it first draws."""
        for program in (
            "flat",
            *get_args(SphereProgram),
            "glass",
            "fade",
            *VARIANTS * self._incremental,
        ):
            (scrap := self._gl.texture((1, 1))).aim()
            self._picture("ground").bind(1)
            self._program(program).draw(np.zeros((1, 64)), **self._view)
            scrap.release()
            yield

    def keep(self) -> None:
        """Keeps the last frame, for `fade_from_kept`."""
        self._picture("kept").copy(self.frame)

    def fade_from_kept(self, opacity: float) -> None:
        """Lays the kept frame over the last."""
        self.spoil()
        self._picture("kept").bind(1)
        self.frame.aim()
        self._draw("fade", np.array([self._window]), {"opacity": opacity})

    def drop_kept(self) -> None:
        """Frees the kept frame, if there is one."""
        if kept := self._pictures.pop("kept", None):
            kept.release()

    def release(self) -> None:
        """Frees the GL objects."""
        self._release_pictures()
        for program in self._programs.values():
            program.release()

    @property
    def _window(self) -> Box:
        return (*self._viewport.to_canvas(0, 0), *self._viewport.to_canvas(*self._viewport.size))

    def _block(self, batch: Batch, time: float) -> tuple[ProgramName, Floats, Floats]:
        rows = batch.packed()
        bounds = bounds_of(batch.program, rows) + _EDGE / self._viewport.scale
        if batch.program.startswith("sphere"):  # So that those which pulse count as changed.
            rows[:, CLOCK] = rows[:, PULSES].any(axis=1) * time
        return batch.program, rows, bounds

    def _renew(self, ground: Ground) -> Floats:
        """Brings the picture of the backdrop up to date, and returns the area that has changed."""
        if ground.shape != self._ground_shape:
            self._ground_shape, self._coming = ground.shape, self._make_ground(ground, 1)
        done = next(self._coming, None)
        if done is None and ground.time != self._ground_time:
            parts = max(1, round(TICKS_PER_SECOND / ground.rate)) if self._incremental else 1
            self._coming = self._make_ground(ground, parts)
            done = next(self._coming)
        return np.asarray(np.add([self._window], _INSET)) if done else np.zeros((0, 4))

    def _make_ground(self, ground: Ground, parts: int) -> Iterator[bool]:
        """Draws a part for each frame, and says when all are done. Only then do they show."""
        (left, top, right, bottom), self._ground_time = self._window, ground.time
        for part, (start, end) in enumerate(pairwise(np.linspace(top, bottom, parts + 1)), 1):
            (picture := self._picture("ground" if parts == 1 else "coming")).aim()
            if ground.draw:
                ground.draw((left, start, right, end + 1))
            else:
                picture.clear(PLAIN_GROUND)
            self.draw_calls += 1
            if part == parts > 1:
                self._pictures |= {"ground": picture, "coming": self._picture("ground")}
            yield part == parts

    def _copy(self, source: str, target: str, areas: Floats | None) -> None:
        patches = None if areas is None else self._patches(areas)
        self._picture(target).copy(self._picture(source), patches)

    def _patches(self, areas: Floats) -> list[Patch]:
        viewport = self._viewport
        pixels = np.rint((areas - self._window[:2] * 2) * viewport.scale)
        boxes = np.clip(pixels, 0, viewport.size * 2).astype(int).tolist()
        return [
            (left, viewport.height - bottom, right - left, bottom - top)
            for left, top, right, bottom in boxes
        ]

    def _draw(self, program: str, rows: Floats, uniforms: dict[str, Any]) -> None:
        self._program(program).draw(rows, **self._view, **uniforms)
        self.draw_calls += 1

    def _program(self, name: str) -> Program:
        if name not in self._programs:
            self._programs[name] = program_from(self._gl, name)
        return self._programs[name]

    def _picture(self, name: str) -> Texture:
        if name not in self._pictures:
            self._pictures[name] = self._gl.texture(self._viewport.size)
        return self._pictures[name]

    def _release_pictures(self) -> None:
        self.spoil()
        while self._pictures:
            _, picture = self._pictures.popitem()
            picture.release()


def _cut(rows: Floats, bounds: Floats, clip: Rect | None, areas: Floats) -> tuple[Floats, Floats]:
    """Each instance once for each area that it touches, with that area; and what each covers."""
    if clip:
        areas = np.clip(areas, clip.box[:2] * 2, clip.box[2:] * 2)
    instances, parts = overlaps(bounds, areas).nonzero()
    bounds, areas = bounds.take(instances, axis=0), areas.take(parts, axis=0)
    sides = np.minimum(bounds[:, 2:], areas[:, 2:]) - np.maximum(bounds[:, :2], areas[:, :2])
    cut = np.concatenate((rows.take(instances, axis=0), areas), axis=1, dtype=np.float32)
    return cut, sides[:, 0] * sides[:, 1]
