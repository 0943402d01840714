"""Collects a frame as rows of numbers, in as few batches as the order of drawing allows."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import call
from pathlib import Path
from typing import Any, Literal, NamedTuple, ParamSpec, Self

import numpy as np

from components.widgets import Style
from engine.gl import font
from engine.gl.atlas import Atlas
from engine.gl.raster import raster_width, rasterise
from engine.gl.studio import Studio
from engine.transform import Floats
from engine.units import CLEAR, ORIGIN, WHITE, Box, Color, Point
from engine.viewport import Viewport
from systems.render.fitting import Jar, SphereProgram, hold, program_for
from systems.render.writing import Writing, letters
from systems.ui.boxes import Rect

P = ParamSpec("P")

ProgramName = Literal["flat", "glass"] | SphereProgram

# Columns of an instance of flat.glsl.
FLAT_COLUMNS = 28
CENTRE, HALF_SIZE, TURN, BLUR, CORNERS, BORDER_WIDTH = (
    slice(0, 2),
    slice(2, 4),
    4,
    5,
    slice(8, 10),
    10,
)
GREY = 7
FILL, FILL_TO, BORDER, REGION = (slice(start, start + 4) for start in (12, 16, 20, 24))

SKEW, TAPER = 24, 25
"""A box has no region. These shift its top by a share of its height, and narrow it by a share."""

NO_REGION: Box = (0, 0, 0, 0)

Rows = Floats | list[tuple[float, ...]]
"""Instances. A lone one is cheaper as a tuple."""

Work = Callable[..., Any]
"""Calls a slow function that needs no GL, or raises `NotYetError` while a worker does."""

_MOST_TEXTS = 400
_HEXAGON = -1.0  # In place of a dash.
_SPHERE_OPACITY = 6
LENGTHS = [2, 3, 5, 6, 8, 9, 10]
_ROLES = np.zeros((3, FLAT_COLUMNS))  # The columns that scale, those that fade, and the rest.
_ROLES[0, [0, 1, *LENGTHS]] = _ROLES[1, [15, 19, 23]] = 1
_ROLES[2] = 1 - _ROLES.sum(axis=0)
_PLAIN = (0,) * 7  # What follows a stamp's centre, size and angle.


class Stamp(NamedTuple):
    """A picture in the atlas."""

    box: Box
    """Its corners from the picture's centre, in picture widths."""
    region: Box
    reach: float = 0.0
    """From the picture's centre to its furthest pixel, in picture widths."""
    solid: Box | None = None
    """The part of its box that is opaque."""


@dataclass(slots=True)
class Batch:
    """What one draw call draws."""

    program: ProgramName
    clip: Rect | None
    blocks: list[Rows]

    def packed(self) -> Floats:
        """All its instances, as the graphics card takes them."""
        if len(self.blocks) == 1:
            return np.asarray(self.blocks[0], np.float32)
        return np.concatenate(self.blocks, dtype=np.float32)


class Painter:
    """A frame under construction. Coordinates are canvas units."""

    def __init__(
        self, atlas: Atlas, studio: Studio, viewport: Viewport, *, symbols: bool = False
    ) -> None:
        self.studio = studio
        self.symbols = symbols
        self.typeface = font.Typeface()
        self.atlas = atlas
        self.viewport = viewport
        self.density = atlas.density or viewport.scale
        self.batches: list[Batch] = []
        self.scenery: list[Batch] | None = None
        """The first batches, which seldom change. They are not among the others."""
        self.clip: Rect | None = None
        self.jars: list[Jar] = []
        """The glass that holds the spheres of the present scene."""
        self.work: Work = call
        self.offset, self.scale, self.opacity = ORIGIN, 1.0, 1.0
        self._outer: list[tuple[Point, float, float]] = []

    def moved(self, pivot: Point, by: Point, scale: float, opacity: float) -> Self:
        """Shifts, scales about a pivot and fades what is painted inside its `with`."""
        self._outer.append((self.offset, self.scale, self.opacity))
        if by is not ORIGIN or scale != 1:
            self.offset = self.offset.moved(by.moved(pivot, 1 - scale), self.scale)
        self.scale, self.opacity = self.scale * scale, self.opacity * opacity
        return self

    def __enter__(self) -> None:
        """There is nothing left to do."""

    def __exit__(self, *_: object) -> None:
        """Ends the latest `moved`."""
        self.offset, self.scale, self.opacity = self._outer.pop()

    @property
    def setting(self) -> object:
        """Instances can be used again for as long as this stays equal."""
        return self.atlas.edition, self.viewport, self.symbols, self.typeface

    def record(self, paint: Callable[P, None], *given: P.args, **named: P.kwargs) -> list[Batch]:
        """What a function paints, packed and set aside for `repeat`."""
        outer, self.batches = self.batches, []
        try:
            paint(*given, **named)
            return [Batch(batch.program, batch.clip, [batch.packed()]) for batch in self.batches]
        finally:
            self.batches = outer

    def repeat(self, batches: list[Batch]) -> None:
        """Appends what has been recorded."""
        for batch in batches:
            self._batch_for(batch.program, batch.clip).blocks += batch.blocks

    def sketch(self, paint: Callable[["Painter"], None]) -> Floats:
        """The flat instances that a function paints on a blank frame."""
        blank = Painter(self.atlas, self.studio, self.viewport, symbols=self.symbols)
        blank.typeface = self.typeface
        paint(blank)
        return np.concatenate([np.zeros((0, FLAT_COLUMNS)), *(b.packed() for b in blank.batches)])

    def end_scenery(self) -> None:
        """Sets apart what has been painted so far, the first time that it is called."""
        if self.scenery is None:
            self.scenery, self.batches = self.batches, []

    def add(self, program: ProgramName, rows: Rows) -> None:
        """Appends finished instances."""
        if len(rows):
            program = program_for(np.asarray(rows)) if program == "sphere" else program
            self._batch_for(program, self.clip).blocks.append(rows)

    def _batch_for(self, program: ProgramName, clip: Rect | None) -> Batch:
        last = self.batches[-1] if self.batches else None
        if last is None or last.program != program or last.clip != clip:
            self.batches.append(last := Batch(program, clip, []))
        return last

    def flats(self, rows: Floats) -> None:
        """Appends instances of flat.glsl, moved as `moved` says."""
        if self.scale != 1 or self.opacity != 1:
            rows *= np.dot((self.scale, self.opacity, 1), _ROLES)
        if any(self.offset):
            rows[:, CENTRE] += tuple(self.offset)
        self.add("flat", rows)

    def spheres(self, rows: Floats) -> None:
        """Appends instances of sphere.glsl, moved as `moved` says and held by the glass."""
        if len(rows) and (any(self.offset) or self.scale != 1 or self.opacity != 1):
            rows[:, :3] = rows[:, :3] * self.scale + (*self.offset, 0)
            rows[:, _SPHERE_OPACITY] *= self.opacity
        hold(rows, self.jars)
        self.add("sphere", rows)

    def _faded(self, color: Color) -> Color:
        return color if self.opacity == 1 else color.faded(self.opacity)

    def box(
        self,
        rect: Rect,
        fill: Color,
        *,
        fill_to: Color | None = None,
        corners: tuple[float, float] = (0, 0),
        border: Color = CLEAR,
        border_width: float = 0,
        blur: float = 0,
        angle: float = 0,
        dash: float = 0,
        flatten: float = 0,
        copies: Sequence[Point] = (),
    ) -> None:
        """A box, with a radius for its top corners and one for its bottom ones.

        With `copies`, it is painted around each of those points instead.
        """
        (width, height), scale = rect.size, self.scale
        form = (width * scale / 2, height * scale / 2, angle, blur * scale, dash * scale, 0)
        edges = (corners[0] * scale, corners[1] * scale, border_width * scale, flatten)
        paints = (*self._faded(fill), *self._faded(fill_to or fill), *self._faded(border))
        row = (*self.offset.moved(rect.centre, scale), *form, *edges, *paints, *NO_REGION)
        if copies:
            rows = np.repeat([row], len(copies), axis=0)
            rows[:, CENTRE] = np.multiply(copies, scale, dtype=float) + self.offset
        self.add("flat", rows if copies else [row])

    def hexagons(
        self, at: Sequence[Point], width: float, corner: float, fill: Color, rim: Color, line: float
    ) -> None:
        """Hexagons that stand on a corner, `width` from side to side, each with a rim."""
        rect, corners = Rect(ORIGIN, Point(width, width * 2 / math.sqrt(3))), (corner, corner)
        if at:
            self.box(
                rect, fill, corners=corners, border=rim, border_width=line, dash=_HEXAGON, copies=at
            )

    def circle(self, at: Point, radius: float, color: Color, width: float = 0) -> None:
        """A disc, or with a width a ring."""
        rect, corners = Rect(at, Point(2 * radius, 2 * radius)), (radius, radius)
        self.box(rect, CLEAR if width else color, corners=corners, border=color, border_width=width)

    def line(self, start: Point, end: Point, color: Color, width: float, dash: float = 0) -> None:
        """A line with round ends."""
        across, down = span = end.minus(start)
        rect = Rect(start.moved(span, 0.5), Point(math.hypot(across, down), width))
        self.box(rect, color, corners=(width, width), angle=math.atan2(down, across), dash=dash)

    def path(self, points: Sequence[Point], color: Color, width: float) -> None:
        """Lines from point to point, whose round ends overlap."""
        for start, end in pairwise(points):
            way, cap = end.minus(start), width / 2 / (math.dist(start, end) or 1)
            self.line(start.moved(way, -cap), end.moved(way, cap), color, width)

    def stamp(
        self, file: Path, width: float, outline: float = 0.0, *, round_: bool = False
    ) -> Stamp:
        """A picture that is to be shown so wide, with an outline in picture widths."""
        pixels = raster_width(width * self.density)

        def load() -> Stamp:
            raster = self.work(rasterise, file, pixels, outline, round_=round_)
            return Stamp(raster.box, self.atlas.add(raster.pixels), raster.reach)

        return self.atlas.remembered((file, pixels, outline, round_), load)

    def picture(
        self, file: Path, at: Point, width: float, tint: Color = WHITE, angle: float = 0
    ) -> None:
        """A picture, centred on a point and turned about it by radians."""
        self.print(self.stamp(file, width), at, width, tint, angle)

    def pictures(self, file: Path, points: Sequence[Point], width: float) -> None:
        """One picture, centred on each of some points."""
        [one] = self.record(self.picture, file, ORIGIN, width)
        rows = np.repeat(one.packed(), len(points), axis=0)
        rows[:, CENTRE] += np.reshape(points, (-1, 2)) * self.scale
        self.add("flat", rows)

    def print(
        self, stamp: Stamp, at: Point, width: float, tint: Color = WHITE, angle: float = 0
    ) -> None:
        """A stamp, with its origin on a point and turned about it by radians."""
        (left, top, right, bottom), half = stamp.box, width * self.scale / 2
        middle = complex(left + right, top + bottom) * cmath.rect(half, angle)
        (x, y), tint = self.offset.moved(at, self.scale), self._faded(tint)
        rect = (x + middle.real, y + middle.imag, (right - left) * half, (bottom - top) * half)
        self.add("flat", [(*rect, angle, *_PLAIN, *tint, *tint, *CLEAR, *stamp.region)])

    def text(self, text: str, rect: Rect, style: Style, color: Color | None = None) -> None:
        """Text, wrapped and shrunk to fit a rectangle whose sides may be 0 for no limit."""
        known: dict[Writing, Floats] = self.atlas.table("texts", _MOST_TEXTS)
        form = style.text_size, style.align, color or style.color, style.outline
        writing = Writing(self.typeface, text, rect.size, *form, style.outline_width, self.density)
        if (rows := known.get(writing)) is None:
            rows = known[writing] = np.reshape(letters(self.atlas, writing), (-1, FLAT_COLUMNS))
        with self.moved(ORIGIN, rect.centre, 1, 1):
            self.flats(rows.copy())
