"""What rules can do with the camera."""

from typing import Any

from components.camera import Camera
from engine.actions import Verb
from engine.definition.spec import setting
from engine.definition.values import Position, as_point
from engine.entity import Entity
from engine.expression.fields import Expression
from engine.expression.functions import clamp, function
from engine.expression.scope import Scope
from engine.units import CANVAS_CENTRE, CANVAS_HEIGHT, CANVAS_WIDTH, ORIGIN, Point
from engine.world import World
from systems.lens import lens_of


class LookAt(Verb, name="look_at"):
    """Zooms and pans until some things just fill a part of the canvas. At the start it jumps."""

    needs = "camera"
    shorthand = "target"

    target: Expression = setting("An entity, or a list of entities and points.")
    start: Position = setting("One corner of that part.", ORIGIN, alias="from")
    end: Position = setting("The opposite one.", Point(CANVAS_WIDTH, CANVAS_HEIGHT), alias="to")
    least: float = setting("The least zoom, if the camera's own is too far out.", 0.1, gt=0)
    most: float = setting("The greatest, likewise.", 10.0, gt=0)

    def run(self, scope: Scope) -> None:
        """Sends each camera on its way."""
        if not (points := self.target.converted(scope, _points)):
            return
        xs, ys = zip(*points, strict=True)
        middle = Point((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        room, sizes = self.end.minus(self.start), (max(xs) - min(xs), max(ys) - min(ys))
        fits = min(abs(side) / max(size, 1) for side, size in zip(room, sizes, strict=True))
        aside = self.start.moved(room, 0.5).minus(CANVAS_CENTRE)
        for _, camera in scope.world.query(Camera):
            camera.zoom = clamp(clamp(fits, self.least, self.most), camera.least, camera.most)
            camera.heading = CANVAS_CENTRE.minus(middle).moved(aside, 1 / camera.zoom)
            camera.follows = None
            if camera.shown is None:
                camera.pan = camera.heading


def _points(value: Any) -> list[Point]:
    things = value if isinstance(value, list) else [] if value is None else [value]
    return [
        thing.transform.at if isinstance(thing, Entity) else as_point(thing) for thing in things
    ]


@function()
def in_world(world: World, point: tuple[float, float]) -> Point:
    """The point of the world that the camera shows at a point of the canvas, such as a button's."""
    return lens_of(world).to_world(Point(*point))
