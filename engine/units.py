"""The canvas, the tick and the two small value types that everything shares."""

from typing import Any, NamedTuple

CANVAS_WIDTH = 540
CANVAS_HEIGHT = 960
TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND


def ticks_in(seconds: float) -> int:
    """The whole number of ticks nearest to a duration."""
    return round(seconds * TICKS_PER_SECOND)


def _as_tuple(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


class Point(NamedTuple):
    """A position or offset in canvas units. The origin is top left and y points down.

    It compares as the list of its two numbers does, which is how data writes and keeps one.
    Expressions see a cell as a point of whole numbers.
    """

    x: float
    y: float

    def __hash__(self) -> int:
        return tuple.__hash__(self)

    def __eq__(self, other: Any) -> bool:
        return tuple.__eq__(self, _as_tuple(other))

    def __ne__(self, other: Any) -> bool:
        return tuple.__ne__(self, _as_tuple(other))

    def __lt__(self, other: Any) -> bool:
        return tuple.__lt__(self, _as_tuple(other))

    def __le__(self, other: Any) -> bool:
        return tuple.__le__(self, _as_tuple(other))

    def __gt__(self, other: Any) -> bool:
        return tuple.__gt__(self, _as_tuple(other))

    def __ge__(self, other: Any) -> bool:
        return tuple.__ge__(self, _as_tuple(other))

    def moved(self, by: tuple[float, float], times: float = 1) -> "Point":
        """This point plus a multiple of an offset. `Point(...)` would take twice as long."""
        return tuple.__new__(Point, (self[0] + by[0] * times, self[1] + by[1] * times))

    def minus(self, other: tuple[float, float]) -> "Point":
        """The offset from another point to this one."""
        return tuple.__new__(Point, (self[0] - other[0], self[1] - other[1]))


Spot = tuple[int, int]
"""A cell of a board: its column and its row."""

DIRECTIONS: dict[str, Spot] = {
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "up_left": (-1, -1),
    "up_right": (1, -1),
    "down_left": (-1, 1),
    "down_right": (1, 1),
}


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
        return tuple.__new__(Color, (self[0], self[1], self[2], self[3] * opacity))


ORIGIN = Point(0.0, 0.0)
CANVAS_CENTRE = Point(CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2)
WHITE = Color(1.0, 1.0, 1.0)
BLACK = Color(0.0, 0.0, 0.0)
CLEAR = Color(0.0, 0.0, 0.0, 0.0)
