"""Rectangles, and where anchors, rows and columns put a widget's."""

from typing import NamedTuple

from components.widgets import Stack, Widget
from engine.expression.scope import Scope
from engine.units import CANVAS_CENTRE, CANVAS_HEIGHT, CANVAS_WIDTH, ORIGIN, Box, Point


class Rect(NamedTuple):
    """An upright rectangle."""

    centre: Point
    size: Point

    @property
    def box(self) -> Box:
        """Its edges."""
        return (*self.centre.moved(self.size, -0.5), *self.centre.moved(self.size, 0.5))

    def holds(self, point: Point, margin: Point = ORIGIN) -> bool:
        """Whether a point is inside, or within a margin of it."""
        x, y = point.minus(self.centre)
        return abs(x) <= self.size.x / 2 + margin.x and abs(y) <= self.size.y / 2 + margin.y


CANVAS = Rect(CANVAS_CENTRE, Point(CANVAS_WIDTH, CANVAS_HEIGHT))


def size_of(widget: Widget, scope: Scope) -> Point:
    """A widget's size. Where a row or column has none, it takes that of its visible children."""
    if not isinstance(widget, Stack) or all(widget.size):
        return widget.size
    sizes = [size_of(child, scope) for child in widget.children.values() if child.visible(scope)]
    along = sum(size[widget.axis] for size in sizes) + widget.gap * max(0, len(sizes) - 1)
    across = max((size[1 - widget.axis] for size in sizes), default=0)
    width, height = (across, along) if widget.axis else (along, across)
    return Point(widget.size.x or width, widget.size.y or height)


def anchored(parent: Rect | None, widget: Widget, size: Point) -> Point:
    """The centre of a widget in another, or on the canvas."""
    if (anchor := widget.anchor) == "centre":
        return parent.centre.moved(widget.at) if parent else widget.at
    centre, room = parent or CANVAS
    x, y = ("right" in anchor) - ("left" in anchor), ("bottom" in anchor) - ("top" in anchor)
    return centre.moved((x * (room.x - size.x), y * (room.y - size.y)), 0.5).moved(widget.at)


def stacked(stack: Stack, rect: Rect, sizes: list[Point]) -> list[Point]:
    """The centres of the children of a row or column."""
    lengths, room, gap = [size[stack.axis] for size in sizes], rect.size[stack.axis], stack.gap
    if stack.justify == "spread" and len(sizes) > 1:
        gap = (room - sum(lengths)) / (len(sizes) - 1)
    total = sum(lengths) + gap * (len(sizes) - 1)
    edge = {"start": -room / 2, "end": room / 2 - total}.get(stack.justify, -total / 2)
    centres = []
    for length in lengths:
        centres.append(rect.centre.moved((1 - stack.axis, stack.axis), edge + length / 2))
        edge += length + gap
    return centres
