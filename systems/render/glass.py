"""Paints containers of glass."""

import numpy as np

from components.bodies import Container
from components.looks import Glass
from engine.painting import Layer, paints
from engine.units import WHITE, Point
from systems.render import showcase
from systems.render.fitting import Jar
from systems.render.keeping import kept
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.render.showcase import Showcase
from systems.ui.boxes import Rect


@paints(Layer.SCENERY, 0, of=(Glass,))
def fit_spheres(painter: Painter, scene: Scene) -> None:
    """Tells the painter where the glass is, before any sphere is painted."""
    painter.jars = [
        _jar(painter, scene.place_of(entity), container, showcase.LEEWAY * bool(glass.depth))
        for entity, container, glass in scene.world.query(Container, Glass)
    ]


@paints(Layer.SCENERY, 4, of=(Glass,))
@kept(Glass, Container)
def paint_panes(painter: Painter, scene: Scene) -> None:
    """Paints the clear front of each. It is only a tint, so it may as well lie behind."""
    for entity, container, glass in scene.world.query(Container, Glass):
        if glass.depth:
            showcase.paint_back(painter, scene.place_of(entity), Showcase.of(container, glass))
        else:
            _paint_pane(painter, scene.place_of(entity), container, glass)


@paints(Layer.UNDER_PIECES, 0, of=(Glass,))
def paint_floor_shadows(painter: Painter, scene: Scene) -> None:
    """Paints the shadows of spheres on each floor that can be seen."""
    for entity, container, glass in scene.world.query(Container, Glass):
        if glass.depth and glass.shadow.alpha:
            showcase.paint_shadows(painter, scene, entity, Showcase.of(container, glass))


@paints(Layer.OVER_PIECES, 1, of=(Glass,))
@kept(Glass, Container)
def paint_fronts(painter: Painter, scene: Scene) -> None:
    """Paints the near rim and the reflections of each box."""
    for entity, container, glass in scene.world.query(Container, Glass):
        if glass.depth:
            showcase.paint_front(painter, scene.place_of(entity), Showcase.of(container, glass))


@paints(Layer.SCENERY, 5, of=(Glass,))
@kept(Glass, Container)
def paint_walls(painter: Painter, scene: Scene) -> None:
    """Paints the walls and floor of each, or for a box their front edges.

    They bend only the scenery. A piece's image in a wall would look as if it stuck through.
    """
    for entity, container, glass in scene.world.query(Container, Glass):
        at, wall = scene.place_of(entity), container.wall
        if glass.depth:
            case = Showcase.of(container, glass)
            jar = _jar(painter, at, container, 1 - showcase.FRAME)
            drop = case.drop * painter.scale
            jar = jar._replace(rim=jar.rim + drop, height=jar.height - drop)
            _paint_walls(painter, jar, wall * showcase.FRAME * painter.scale, glass)
        else:
            _paint_walls(painter, _jar(painter, at, container, 0), wall * painter.scale, glass)


def _jar(painter: Painter, at: Point, container: Container, into_wall: float) -> Jar:
    """The room in a container and a share of its wall, moved as the painter is."""
    more, scale = container.wall * into_wall, painter.scale
    return Jar(
        (container.corner and container.corner + more) * scale,
        *painter.offset.moved(at, scale),
        (container.width / 2 + more) * scale,
        (container.height + more) * scale,
    )


def _paint_pane(painter: Painter, at: Point, container: Container, glass: Glass) -> None:
    width, height = container.width, container.height
    inside = Rect(at.moved((0, height / 2)), Point(width, height))
    painter.box(inside, glass.pane.faded(0.55), fill_to=glass.pane, corners=(0, container.corner))
    for inset, length, thickness in ((26, 0.42, 13), (47, 0.2, 6)):  # Two streaks of light.
        top = at.moved((inset - width / 2, 30))
        painter.line(top, top.moved((0, height * length)), WHITE.faded(glass.pane.alpha), thickness)


def _paint_walls(painter: Painter, jar: Jar, wall: float, glass: Glass) -> None:
    """Covers only walls and floor: refracting the whole front would cost several times as much."""
    corner, x, rim, half, height = jar
    outer, bottom = half + wall + 2, height + wall + 2
    # Steps down the right side, which hug the corner. Each is how far it reaches in, and its end.
    steps = [(2.0, height - corner - 2)]
    if corner:
        steps += [(0.3 * corner + 2, height - 0.3 * corner - 2), (corner + 2, height - 2)]
    strips, top = [(-outer, steps[-1][1], outer, bottom)], -wall
    for inset, end in steps:
        inner = max(half - inset, 0)
        strips += [(-outer, top, -inner, end), (inner, top, outer, end)]
        top = end
    shared = (x, rim, glass.bend, 0, half, height, corner, wall, *glass.tint, *glass.edge)
    painter.add("glass", np.array([(*strip, *shared) for strip in strips]))
