"""The line of a container's walls, for physics and for drawing."""

import math

from components.bodies import Container
from engine.units import Point

_CORNER_SEGMENTS = 8


def outline(container: Container) -> list[Point]:
    """The middle of the walls and floor, from the top left round to the top right."""
    reach = container.corner + container.wall / 2
    centre = Point(container.width / 2 - container.corner, container.height - container.corner)
    if container.corner:
        angles = (math.pi / 2 * step / _CORNER_SEGMENTS for step in range(_CORNER_SEGMENTS + 1))
        corner = [centre.moved((math.cos(angle), math.sin(angle)), reach) for angle in angles]
    else:
        corner = [centre.moved((reach, reach))]
    right = [Point(centre.x + reach, -container.guard), *corner]
    return [*(Point(-x, y) for x, y in right), *reversed(right)]
