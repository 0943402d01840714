"""Paints a world from back to front, with every painter that is registered."""

from engine.painting import PAINTERS
from engine.units import ORIGIN
from systems.lens import Lens, lens_of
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
    zoom, shift = lens_of(scene.world)
    shaken = Lens(zoom, shift.moved(scene.tremor))
    for layer, painters in PAINTERS.items():
        lens = shaken if layer.in_world else Lens()
        with painter.moved(ORIGIN, lens.shift, lens.zoom, 1):
            for _, paint in painters:
                paint(painter, scene)
        painter.end_scenery()  # Only the first layer is scenery.
    scene.mark_drawn()
