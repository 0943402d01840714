"""Collects a frame as rows of numbers, in as few batches as the order of drawing allows."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from components.widgets import Style
from engine.gl import font
from engine.gl.atlas import Atlas
from engine.gl.raster import Raster, raster_width, rasterise
from engine.gl.studio import Studio
from engine.transform import Floats
from engine.units import CLEAR, ORIGIN, WHITE, Box, Color, Point
from engine.viewport import Viewport
from systems.render.fitting import Fitting, SphereProgram
from systems.ui.boxes import Rect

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

_MOST_TEXTS = 400
_HEXAGON = -1.0  # In place of a dash.
_SPHERE_OPACITY = 6
LENGTHS = [2, 3, 5, 6, 8, 9, 10]
_ROLES = np.zeros((3, FLAT_COLUMNS))  # The columns that scale, those that fade, and the rest.
_ROLES[0, [0, 1, *LENGTHS]] = _ROLES[1, [15, 19, 23]] = 1
_ROLES[2] = 1 - _ROLES.sum(axis=0)
_UNTURNED = (0,) * 8  # What follows a stamp's centre and size.


class Stamp(NamedTuple):
    """A picture in the atlas."""

    box: Box
    """Its corners from the picture's centre, in picture widths."""
    region: Box
    reach: float = 0.0
    """From the picture's centre to its furthest pixel, in picture widths."""
    solid: Box | None = None
    """The part of its box that is opaque."""


@dataclass
class Batch:
    """What one draw call draws."""

    program: ProgramName
    clip: Rect | None
    blocks: list[Rows] = field(default_factory=list)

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
        self._recorded: list[Rows] | None = None
        self.clip: Rect | None = None
        self.fitting = Fitting()
        self.rasterise: Callable[..., Raster] = rasterise
        self.offset, self.scale, self.opacity = ORIGIN, 1.0, 1.0

    @contextmanager
    def moved(self, pivot: Point, by: Point, scale: float, opacity: float) -> Iterator[None]:
        """Shifts, scales about a pivot and fades what is painted inside."""
        outer = self.offset, self.scale, self.opacity
        if by is not ORIGIN or scale != 1:
            self.offset = self.offset.moved(by.moved(pivot, 1 - scale), self.scale)
        self.scale, self.opacity = self.scale * scale, self.opacity * opacity
        try:
            yield
        finally:
            self.offset, self.scale, self.opacity = outer

    @property
    def setting(self) -> object:
        """Instances can be used again for as long as this stays equal."""
        return self.atlas.edition, self.viewport, self.symbols, self.typeface

    @contextmanager
    def recording(self) -> Iterator[list[Rows]]:
        """Collects the instances that are added inside."""
        self._recorded = []
        yield self._recorded
        self._recorded = None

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
        if not len(rows):
            return
        if program == "sphere":
            program = self.fitting.program_for(rows := np.asarray(rows))
        last = self.batches[-1] if self.batches else None
        if last is None or last.program != program or last.clip != self.clip:
            self.batches.append(last := Batch(program, self.clip))
        last.blocks.append(rows)
        if self._recorded is not None:
            self._recorded.append(rows)

    def flats(self, rows: Floats) -> None:
        """Appends instances of flat.glsl, moved as `moved` says."""
        if self.scale != 1 or self.opacity != 1:
            rows *= np.dot((self.scale, self.opacity, 1), _ROLES)
        if any(self.offset):
            rows[:, CENTRE] += self.offset
        self.add("flat", rows)

    def spheres(self, rows: Floats) -> None:
        """Appends instances of sphere.glsl, moved as `moved` says and held by the glass."""
        if len(rows) and (any(self.offset) or self.scale != 1 or self.opacity != 1):
            rows[:, :3] = rows[:, :3] * self.scale + (*self.offset, 0)
            rows[:, _SPHERE_OPACITY] *= self.opacity
        self.fitting.hold(rows)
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
            raster = self.rasterise(file, pixels, outline, round_=round_)
            return Stamp(raster.box, self.atlas.add(raster.pixels), raster.reach)

        return self.atlas.remembered((file, pixels, outline, round_), load)

    def picture(
        self, file: Path, at: Point, width: float, tint: Color = WHITE, angle: float = 0
    ) -> None:
        """A picture, centred on a point and turned about it by radians."""
        self.print(self.stamp(file, width), at, width, tint, angle)

    def pictures(self, file: Path, points: Sequence[Point], width: float) -> None:
        """One picture, centred on each of some points."""
        stamp = self.stamp(file, width)
        if placed := [(Point(x / width, y / width), stamp) for x, y in points]:
            self._print_rows(_stamp_rows(placed), ORIGIN, width, WHITE)

    def print(
        self, stamp: Stamp, at: Point, width: float, tint: Color = WHITE, angle: float = 0
    ) -> None:
        """A stamp, with its origin on a point and turned about it by radians."""
        (left, top, right, bottom), half = stamp.box, width * self.scale / 2
        middle = complex(left + right, top + bottom) * cmath.rect(half, angle)
        (x, y), tint = self.offset.moved(at, self.scale), self._faded(tint)
        rect = (x + middle.real, y + middle.imag, (right - left) * half, (bottom - top) * half)
        self.add("flat", [(*rect, angle, *_UNTURNED[1:], *tint, *tint, *CLEAR, *stamp.region)])

    def _print_rows(self, stamps: Floats, at: Point, size: float, tint: Color) -> None:
        size, tint = size * self.scale, self._faded(tint)
        rows = stamps * (size, size, size, size, *_UNTURNED, *tint, *tint, *CLEAR, 1, 1, 1, 1)
        rows[:, CENTRE] += self.offset.moved(at, self.scale)
        self.add("flat", rows)

    def text(self, text: str, rect: Rect, style: Style, color: Color | None = None) -> None:
        """Text, wrapped and shrunk to fit a rectangle whose sides may be 0 for no limit."""
        if not text[: font.MOST_CHARACTERS].strip():
            return
        lines, size = font.fitted(self.typeface, text, style.text_size, *rect.size)
        share = {"left": 0.0, "centre": 0.5, "right": 1.0}[style.align]
        anchor = rect.centre.moved((rect.size.x, 0), share - 0.5)
        pixels = raster_width(size * self.density)
        passes = [(0.0, color or style.color)]
        if style.outline_width:  # All outlines go under all letters.
            passes.insert(0, (min(style.outline_width / style.text_size, 1 / 6), style.outline))
        known: dict[object, Floats] = self.atlas.remembered("texts", dict)
        if len(known) > _MOST_TEXTS:
            known.clear()
        for stroke, tint in passes:
            if (key := (self.typeface, lines, share, pixels, stroke)) not in known:
                known[key] = self._letters(lines, share, pixels, stroke)
            self._print_rows(known[key], anchor, size, tint)

    def _letters(self, lines: tuple[str, ...], share: float, pixels: int, stroke: float) -> Floats:
        def glyph(character: str) -> Stamp:
            def load() -> Stamp:
                raster = self.typeface.glyph(character, pixels, stroke)
                return Stamp(raster.box, self.atlas.add(raster.pixels))

            return self.atlas.remembered((self.typeface, character, pixels, stroke), load)

        placed = []
        for number, line in enumerate(lines):
            x = -self.typeface.width_of(line) * share
            y = (number - (len(lines) - 1) / 2) * font.LINE_HEIGHT + font.BASELINE
            for character in line:
                if not character.isspace():
                    placed.append((Point(x, y), glyph(character)))
                x += self.typeface.advance(character)
        return _stamp_rows(placed)


def _stamp_rows(placed: Sequence[tuple[Point, Stamp]]) -> Floats:
    rows = np.ones((len(placed), FLAT_COLUMNS))
    rows[:, :4] = [
        (x + (left + right) / 2, y + (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2)
        for (x, y), ((left, top, right, bottom), *_) in placed
    ]
    rows[:, REGION] = [stamp.region for _, stamp in placed]
    return rows
