"""What the pointer does to a layout, with the tool and the brush in hand."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.loading.definition import Definition
from engine.placement import Placement
from engine.units import Point, Spot
from popdrop.editor import painting, shapes
from popdrop.editor.layout import Layout
from popdrop.editor.palette import Brush, layer_of
from systems.ui.boxes import Rect

Tool = Literal["paint", "fill", "pick", "erase", "select", "pan", shapes.Form]
Cell = tuple[str, Spot]

SNAP, _SNAP_DEGREES = 10, 5
_REACH = 22.0  # Of a fingertip, on the canvas
_COPY_OFFSET = Point(20, 20)


@dataclass
class Hand:
    """The tool, its options, and what is selected."""

    brushes: list[Brush]
    brush: Brush | None
    tool: Tool = "paint"
    number: int = 1
    """For a letter that takes digits."""
    mirror: painting.Mirror = None
    snaps: bool = False
    selected: list[int] = field(default_factory=list)
    """Indices of placements."""

    @property
    def on_cells(self) -> bool:
        """Whether it works on maps."""
        return bool(self.brush and self.brush.letter)

    def take(self, brush: Brush | None) -> None:
        """Takes a brush, and a tool that suits it."""
        self.brush, self.selected = brush, []
        usual: tuple[Tool, ...] = (
            ("paint", "fill") if self.on_cells else ("put", "row", "arc", "grid")
        )
        self.tool = self.tool if self.tool in usual else usual[0]

    def snapped(self, at: Point) -> Point:
        """A point in whole units, or on the lattice."""
        step = SNAP if self.snaps else 1
        return Point(step * round(at.x / step), step * round(at.y / step))


class Stroke:
    """One gesture over cells. Each `to` gives the layout as it then is."""

    def __init__(
        self,
        hand: Hand,
        layout: Layout,
        definition: Definition,
        cells: dict[Cell, Point],
        size: float,
    ) -> None:
        self._hand, self._layout, self._definition = hand, layout, definition
        self._cells, self._size = cells, size
        self._last: Point | None = None
        self._lifting: bool | None = None
        """A stroke that starts on the floor or the cover in hand takes that off."""

    def to(self, at: Point) -> Layout:
        """A quick hand leaves no gaps."""
        start, self._last = self._last or at, at
        steps = math.ceil(2 * math.dist(start, at) / self._size) or 1
        way = (start.moved(at.minus(start), step / steps) for step in range(1, steps + 1))
        for cell in dict.fromkeys(filter(None, map(self._cell_at, way))):
            self._touch(*cell)
        return self._layout

    def _cell_at(self, at: Point) -> Cell | None:
        cell = min(self._cells, key=lambda cell: math.dist(self._cells[cell], at))
        return cell if math.dist(self._cells[cell], at) < 0.72 * self._size else None

    def _touch(self, board: str, spot: Spot) -> None:
        hand, brush, picture = self._hand, self._hand.brush, self._layout.maps[board]
        assert brush
        first, text = self._lifting is None, painting.cell_text(picture, spot)
        if first:
            comes_off = layer_of(brush.letter, brush.meaning, self._definition) in (
                "floor",
                "cover",
            )
            self._lifting = comes_off and painting.has_letter(self._layout, text, brush.letter)
        if hand.tool in ("pick", "fill") and not first:
            return
        if hand.tool == "pick":
            letter, digits = painting.top_letter(self._layout, text, but=brush.letter)
            hand.brush = next((b for b in hand.brushes if b.letter == letter), brush)
            hand.number = int(digits or hand.number)
            return
        spots = painting.patch_around(picture, spot) if hand.tool == "fill" else {spot}
        self._layout = painting.painted(
            self._layout,
            self._definition,
            board,
            sorted(twin for s in spots for twin in painting.reflections(picture, s, hand.mirror)),
            None if hand.tool == "erase" else brush,
            str(hand.number) if brush.meaning and brush.meaning.number else "",
            lifting=bool(self._lifting),
        )


class Handling:
    """One gesture among placements. Each `to` gives the layout as it then is."""

    def __init__(
        self, hand: Hand, layout: Layout, definition: Definition, start: Point, zoom: float
    ) -> None:
        self._hand, self._layout, self._definition = hand, layout, definition
        self._start, self._reach = start, _REACH / zoom
        self.band: Rect | None = None
        """The box that is being drawn round what is to be selected."""
        self._handle = self._handle_at(start)
        self._held = self._hit(start) if hand.tool == "select" and not self._handle else None
        if self._held and self._held[0] not in hand.selected:
            hand.selected = [self._held[0]]

    def to(self, at: Point) -> Layout:
        """Follows the pointer."""
        hand, place = self._hand, list(self._layout.place)
        if self._handle:
            [index], degrees = hand.selected, _SNAP_DEGREES if hand.snaps else 1
            if at != self._start:
                bend = shapes.bent(place[index], self._handle, hand.snapped(at), degrees=degrees)
                place[index] = bend
        elif hand.tool == "erase":
            if hit := self._hit(at):
                index, point = hit
                rest = shapes.without(place[index], shapes.original_of(place[index], point))
                place[index : index + 1] = rest
                self._layout = replace(self._layout, place=tuple(place))
        elif self._held:
            self._move(place, place[self._held[0]], self._held[1], at.minus(self._start))
        elif hand.tool == "select":
            self._enclose(at)
        elif hand.brush and hand.tool in ("put", "row", "arc", "grid"):
            prefab = self._definition.prefab(hand.brush.prefabs[0])
            ends = hand.snapped(self._start), hand.snapped(at)
            new = shapes.drawn(hand.tool, prefab.name, prefab.radius, *ends)
            hand.selected = [len(place)] * bool(new.to or new.arc)
            place.append(shapes.changed(new, mirror=hand.mirror))
        return replace(self._layout, place=tuple(place))

    def _move(self, place: list[Placement], held: Placement, point: Point, by: Point) -> None:
        if math.hypot(*by) < 3:  # A tap only selects.
            return
        _, original = shapes.changed(held, mirror=None).spots()[shapes.original_of(held, point)]
        flips = (-1 if abs(a - b) > 1 else 1 for a, b in zip(original, point, strict=True))
        by = Point(*(flip * side for flip, side in zip(flips, by, strict=True)))
        by = self._hand.snapped(held.at.moved(by)).minus(held.at)
        for index in self._hand.selected:
            place[index] = shapes.moved(place[index], by)

    def _enclose(self, at: Point) -> None:
        span = at.minus(self._start)
        self.band = band = Rect(self._start.moved(span, 0.5), Point(*map(abs, span)))
        self._hand.selected = [
            index
            for index, placement in enumerate(self._layout.place)
            if any(band.holds(point) for _, point in placement.spots())
        ]

    def _handle_at(self, at: Point) -> str:
        selected = self._hand.selected
        if len(selected) != 1 or self._hand.tool in ("erase", "put"):
            return ""
        handles = shapes.handles_of(self._layout.place[selected[0]])
        near = [name for name, point in handles.items() if math.dist(point, at) < self._reach]
        return min(near, key=lambda name: math.dist(handles[name], at), default="")

    def _hit(self, at: Point) -> tuple[int, Point] | None:
        """The nearest thing within reach: its placement's index, and its point."""
        near = [
            (gap, index, point)
            for index, placement in enumerate(self._layout.place)
            for name, point in placement.spots()
            if (gap := math.dist(point, at))
            < max(self._reach, self._definition.prefab(name).radius)
        ]
        return min(near)[1:] if near else None


def copied(hand: Hand, layout: Layout) -> Layout:
    """With a copy of the selection beside it, which is then selected."""
    copies = [shapes.moved(layout.place[index], _COPY_OFFSET) for index in hand.selected]
    hand.selected = list(range(len(layout.place), len(layout.place) + len(copies)))
    return replace(layout, place=(*layout.place, *copies))


def deleted(hand: Hand, layout: Layout) -> Layout:
    """Without the selection."""
    gone, hand.selected = hand.selected, []
    return replace(layout, place=tuple(p for n, p in enumerate(layout.place) if n not in gone))


def altered(hand: Hand, layout: Layout, alter: Callable[[Placement], Placement]) -> Layout:
    """With each of the selection changed."""
    place = (alter(p) if index in hand.selected else p for index, p in enumerate(layout.place))
    return replace(layout, place=tuple(place))
