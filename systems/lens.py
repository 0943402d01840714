"""Where the camera puts the world's points on the canvas."""

from typing import NamedTuple

from components.camera import Camera
from engine.units import CANVAS_CENTRE, CANVAS_HEIGHT, CANVAS_WIDTH, ORIGIN, Point
from engine.world import World


class Lens(NamedTuple):
    """A magnification about the canvas's origin, and then a shift."""

    zoom: float = 1.0
    shift: Point = ORIGIN

    def to_canvas(self, point: Point) -> Point:
        """Where a point of the world is seen."""
        return self.shift.moved(point, self.zoom)

    def to_world(self, point: Point) -> Point:
        """The point of the world that is seen somewhere."""
        return ORIGIN.moved(point.minus(self.shift), 1 / self.zoom)


PLAIN_LENS = Lens()


def lens_on(point: Point, zoom: float) -> Lens:
    """Magnifies, and brings a point as near to the middle as shows nothing beyond the canvas."""
    x, y = CANVAS_CENTRE.moved(point, -zoom)
    left, top = (1 - zoom) * CANVAS_WIDTH, (1 - zoom) * CANVAS_HEIGHT
    return Lens(zoom, Point(min(max(x, left), 0), min(max(y, top), 0)))


def lens_of(world: World) -> Lens:
    """The view of a world's camera. Without one, world and canvas are the same."""
    for _, camera in world.query(Camera):
        zoom = camera.shown or camera.zoom
        return Lens(zoom, CANVAS_CENTRE.moved(camera.pan.minus(CANVAS_CENTRE), zoom))
    return PLAIN_LENS
