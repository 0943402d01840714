"""Paints a world from back to front, with every painter that is registered."""

from engine.painting import PAINTERS
from engine.units import ORIGIN
from systems.lens import lens_of
from systems.render import (  # noqa: F401 (the built-in painters)
    aiming,
    bodies,
    cells,
    cues,
    figures,
    gestures,
    glass,
    island,
    joining,
    loose,
    pictures,
    pieces,
    placing,
    tiles,
    widgets,
)
from systems.render.painter import Painter
from systems.render.scene import Scene


def paint_scene(painter: Painter, scene: Scene) -> None:
    """Paints everything in a world but its backdrop."""
    (zoom, shift), near = lens_of(scene.world), scene.close_up
    shift, zoom = near.to_canvas(shift.moved(scene.tremor)), zoom * near.zoom
    for layer, painters in PAINTERS.items():
        painter.offset, painter.scale = (shift, zoom) if layer.in_world else (ORIGIN, 1.0)
        for _, paint in painters:
            paint(painter, scene)
        painter.end_scenery()  # Only the first layer is scenery.
    scene.mark_drawn()
