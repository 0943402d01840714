"""Paints containers of glass."""

import numpy as np

from components.bodies import Container
from components.looks import Glass
from engine.painting import Layer, paints
from engine.units import WHITE, Point
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect


@paints(Layer.SCENERY, 4)
def paint_panes(painter: Painter, scene: Scene) -> None:
    """Paints the clear front of each. It is only a tint, so it may as well lie behind."""
    for entity, container, glass in scene.world.query(Container, Glass):
        _paint_pane(painter, scene.place_of(entity), container, glass)


@paints(Layer.OVER_PIECES, 1)
def paint_walls(painter: Painter, scene: Scene) -> None:
    """Paints the walls and floor of each."""
    for entity, container, glass in scene.world.query(Container, Glass):
        _paint_walls(painter, scene.place_of(entity), container, glass)


def _paint_pane(painter: Painter, at: Point, container: Container, glass: Glass) -> None:
    width, height = container.width, container.height
    inside = Rect(at.moved((0, height / 2)), Point(width, height))
    painter.box(inside, glass.pane.faded(0.55), fill_to=glass.pane, corners=(0, container.corner))
    for inset, length, thickness in ((26, 0.42, 13), (47, 0.2, 6)):  # Two streaks of light.
        top = at.moved((inset - width / 2, 30))
        painter.line(top, top.moved((0, height * length)), WHITE.faded(glass.pane.alpha), thickness)


def _paint_walls(painter: Painter, at: Point, container: Container, glass: Glass) -> None:
    """Covers only walls and floor: refracting the whole front would cost several times as much."""
    half, height, wall = container.width / 2, container.height, container.wall
    inner, outer, bend_starts = half - 2, half + wall + 2, height - container.corner - 2
    strips = [
        (-outer, -wall, -inner, bend_starts),
        (inner, -wall, outer, bend_starts),
        (-outer, bend_starts, outer, height + wall + 2),
    ]
    shared = (*at, glass.bend, 0, half, height, container.corner, wall, *glass.tint, *glass.edge)
    painter.add("glass", np.array([(*strip, *shared) for strip in strips]))
