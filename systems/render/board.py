"""Paints a world from back to front."""

import numpy as np

from components.bodies import Container
from components.drag import Drag
from components.looks import Glass, Picture
from components.widgets import Style
from engine.easing import eased
from engine.expression.functions import clamp
from engine.transform import ANGLE
from engine.units import CANVAS_CENTRE, CANVAS_WIDTH, ORIGIN, WHITE, Point
from systems.grid.board import board_of
from systems.lens import lens_of
from systems.render.aiming import paint_guides, paint_held
from systems.render.bodies import paint_bodies
from systems.render.cells import paint_cells
from systems.render.figures import detail_of, paint_figures
from systems.render.island import paint_land
from systems.render.loose import paint_carried, paint_slides
from systems.render.painter import Painter
from systems.render.pieces import paint_spheres
from systems.render.scene import Scene
from systems.render.widgets import paint_focus, paint_widgets
from systems.ui.layout import Rect, open_dialogs

_FLOATER_RISE = 64


def paint_scene(painter: Painter, scene: Scene) -> None:
    """Paints everything in a world but its backdrop."""
    zoom, shift = lens_of(scene.world)
    shift = shift.moved(scene.tremor)
    with painter.moved(ORIGIN, shift, zoom, 1):
        _paint_board(painter, scene)
    paint_widgets(painter, scene)
    with painter.moved(ORIGIN, shift, zoom, 1):
        paint_carried(painter, scene)
        if not open_dialogs(scene.world):
            _paint_floaters(painter, scene)
    _paint_sprays(painter, scene, front=True)
    surface = scene.surface
    if surface.keyed and surface.cursor and scene.world.having(Drag) and not surface.focused():
        side = board_of(scene.world).grid.spacing * zoom * 0.85
        paint_focus(painter, Rect(shift.moved(surface.cursor, zoom), Point(side, side)), side)
    scene.mark_drawn()


def _paint_board(painter: Painter, scene: Scene) -> None:
    world = scene.world
    glasses = [
        (scene.place_of(e), container, glass)
        for e, container, glass in world.query(Container, Glass)
    ]
    paint_land(painter, world, detail_of(world))
    _paint_pictures(painter, scene, "back")
    paint_cells(painter, scene)
    for glass in glasses:
        _paint_pane(painter, *glass)
    painter.end_scenery()
    paint_bodies(painter, scene)
    paint_guides(painter, scene)
    paint_figures(painter, scene)
    paint_slides(painter, scene)
    paint_spheres(painter, scene)
    paint_held(painter, scene)
    for glass in glasses:
        _paint_walls(painter, *glass)
    _paint_pictures(painter, scene, "front")
    _paint_sprays(painter, scene, front=False)


def _paint_sprays(painter: Painter, scene: Scene, *, front: bool) -> None:
    for spray in scene.sprays.values():
        if spray.effect.front == front:
            spray.paint(painter, scene.time)


def _paint_pictures(painter: Painter, scene: Scene, layer: str) -> None:
    for entity, picture in scene.world.query(Picture):
        if picture.layer == layer:
            at = scene.place_of(entity).moved(picture.offset)
            by, scale, opacity = (
                picture.sway.at(scene.idle_time) if picture.sway else (ORIGIN, 1, 1)
            )
            with painter.moved(at, by, scale * entity.transform.scale, opacity):
                painter.picture(picture.file, at, picture.width, angle=entity.transform.row[ANGLE])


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


def _paint_floaters(painter: Painter, scene: Scene) -> None:
    for since, floater in scene.floaters:
        spent = (scene.time - since) / floater.seconds
        rise = Point(0, -_FLOATER_RISE * eased("out", spent))
        entered, left = (share * floater.seconds for share in (spent, 1 - spent))
        scale, opacity = eased("overshoot", entered / 0.22), eased("linear", left / 0.3)
        style = scene.world.definition.all(Style)[floater.style]
        half = min(
            painter.typeface.width_of(floater.text) * style.text_size / 2 + 8, CANVAS_CENTRE.x
        )
        at = Point(clamp(floater.at.x, half, CANVAS_WIDTH - half), floater.at.y)
        with painter.moved(at, rise, scale, opacity):
            painter.text(floater.text, Rect(at, Point(2 * half, 0)), style)
