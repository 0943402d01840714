"""Builds pymunk bodies and shapes from components."""

import math
from itertools import pairwise

import pymunk

from components.bodies import Body, Container
from engine.transform import Transform
from engine.units import Point
from systems.physics.outlines import outline

SLOP = 0.4
"""Overlap that the solver leaves alone. Circles are half of it larger than they are drawn, so
those at rest appear just to touch, and two that are born just touching are in contact."""

Rigid = tuple[pymunk.Body, list[pymunk.Shape]]


def build(part: Body | Container, transform: Transform) -> Rigid:
    """The body and shapes of a component, where its entity stands."""
    free = isinstance(part, Body) and part.motion == "free"
    body = pymunk.Body(body_type=pymunk.Body.DYNAMIC if free else pymunk.Body.KINEMATIC)
    body.position, body.angle = transform.at, math.radians(transform.angle)
    shapes = _shapes(part, body, transform)
    for shape in shapes:
        # pymunk multiplies the two shapes' values.
        shape.elasticity, shape.friction = math.sqrt(part.bounce), math.sqrt(part.friction)
        shape.sensor = isinstance(part, Body) and part.sensor
    if isinstance(part, Body) and free:
        # Mass by area would let the largest pieces crush the smallest through the solver.
        area = sum(shape.area for shape in shapes) / transform.scale**2
        for shape in shapes:
            shape.mass = (part.mass or max(area, 1.0) ** 0.7) / len(shapes)
    return body, shapes


def circle_radius(transform: Transform) -> float:
    """The radius that physics uses for an entity."""
    return transform.radius * transform.scale + SLOP / 2


def _shapes(part: Body | Container, body: pymunk.Body, transform: Transform) -> list[pymunk.Shape]:
    if isinstance(part, Container):
        return _chain(body, outline(part), part.wall)
    if part.line:
        return _chain(body, list(part.line), part.thickness)
    if part.box:
        return [pymunk.Poly.create_box(body, part.box)]
    if part.polygon:
        return [pymunk.Poly(body, part.polygon, radius=SLOP / 2)]
    return [pymunk.Circle(body, circle_radius(transform))]


def _chain(body: pymunk.Body, points: list[Point], thickness: float) -> list[pymunk.Shape]:
    return [pymunk.Segment(body, a, b, thickness / 2) for a, b in pairwise(points)]
