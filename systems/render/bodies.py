"""Paints the shapes of bodies that have `paint`."""

import math

from components.bodies import Body
from components.looks import Painted
from engine.painting import Layer, paints
from engine.units import Point
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect


@paints(Layer.UNDER_PIECES, 1, of=(Painted,))
def paint_bodies(painter: Painter, scene: Scene) -> None:
    """Paints each such body where it stands."""
    for entity, body, paint in scene.world.query(Body, Painted):
        at, angle = scene.place_of(entity), math.radians(entity.transform.angle)
        if points := body.line or (*body.polygon, *body.polygon[:1]):
            lag = at.minus(entity.transform.at)
            path = [entity.transform.placed(point).moved(lag) for point in points]
            inner = body.thickness - 2 * paint.edge_width * bool(paint.edge.alpha)
            for color, width in ((paint.edge, body.thickness), (paint.color, inner)):
                painter.path(path, color, width)
            continue
        radius = entity.transform.radius * entity.transform.scale
        corner = paint.corner if body.box else radius
        painter.box(
            Rect(at, body.box or Point(2 * radius, 2 * radius)),
            paint.color,
            corners=(corner, corner),
            border=paint.edge,
            border_width=paint.edge_width,
            angle=angle,
        )
