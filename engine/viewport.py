"""How the canvas sits in a window: as large as fits, and centred."""

from typing import NamedTuple

from engine.units import CANVAS_CENTRE, CANVAS_HEIGHT, CANVAS_WIDTH, Point


class Viewport(NamedTuple):
    """A window's size in pixels."""

    width: int
    height: int
    margin: float = 0
    """Canvas units that are kept clear above and below the canvas."""

    @property
    def size(self) -> tuple[int, int]:
        """Width and height."""
        return self.width, self.height

    @property
    def scale(self) -> float:
        """Pixels to a canvas unit."""
        return min(self.width / CANVAS_WIDTH, self.height / (CANVAS_HEIGHT + 2 * self.margin))

    @property
    def span(self) -> Point:
        """The whole window's size in canvas units."""
        return Point(self.width / self.scale, self.height / self.scale)

    def to_canvas(self, x: float, y: float) -> Point:
        """The canvas point under a pixel, counted from the top left."""
        return CANVAS_CENTRE.moved((x - self.width / 2, y - self.height / 2), 1 / self.scale)

    def to_pixels(self, point: Point) -> Point:
        """The pixel over a canvas point."""
        middle = Point(self.width / 2, self.height / 2)
        return middle.moved(point.minus(CANVAS_CENTRE), self.scale)
