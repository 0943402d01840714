"""The canvas, the tick and the two small value types that everything shares."""

from typing import NamedTuple

CANVAS_WIDTH = 540
CANVAS_HEIGHT = 960
TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND


def ticks_in(seconds: float) -> int:
    """The whole number of ticks nearest to a duration."""
    return round(seconds * TICKS_PER_SECOND)


class Point(NamedTuple):
    """A position or offset in canvas units. The origin is top left and y points down."""

    x: float
    y: float

    def moved(self, by: tuple[float, float], times: float = 1) -> "Point":
        """This point plus a multiple of an offset."""
        return Point(self.x + by[0] * times, self.y + by[1] * times)

    def minus(self, other: tuple[float, float]) -> "Point":
        """The offset from another point to this one."""
        return Point(self.x - other[0], self.y - other[1])


Spot = tuple[int, int]
"""A cell of a board: its column and its row."""


Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Color(NamedTuple):
    """Red, green, blue and opacity from 0 to 1, in sRGB, not premultiplied."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def faded(self, opacity: float) -> "Color":
        """The same colour, more transparent."""
        return Color(self.red, self.green, self.blue, self.alpha * opacity)


ORIGIN = Point(0.0, 0.0)
CANVAS_CENTRE = Point(CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2)
WHITE = Color(1.0, 1.0, 1.0)
BLACK = Color(0.0, 0.0, 0.0)
CLEAR = Color(0.0, 0.0, 0.0, 0.0)
