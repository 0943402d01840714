"""Paints a world from back to front, with every painter that is registered."""

from engine.painting import PAINTERS
from engine.prefab import Component
from engine.store import derived
from engine.units import ORIGIN
from engine.world import World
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
from systems.render.keeping import Paint
from systems.render.painter import Painter
from systems.render.scene import Scene


def paint_scene(painter: Painter, scene: Scene) -> None:
    """Paints everything in a world but its backdrop."""
    (zoom, shift), near = lens_of(scene.world), scene.close_up
    shift, zoom = near.to_canvas(shift.moved(scene.tremor)), zoom * near.zoom
    painter.jars = []
    for in_world, painters in _painters_of(scene.world, _present(scene.world)):
        painter.offset, painter.scale = (shift, zoom) if in_world else (ORIGIN, 1.0)
        for paint in painters:
            paint(painter, scene)
        painter.end_scenery()  # Only the first layer is scenery.
    scene.mark_drawn()


@derived(Component)
def _present(world: World) -> frozenset[type[Component]]:
    return frozenset(filter(world.having, _wanted(world)))


@derived()
def _wanted(world: World) -> set[type[Component]]:
    return {kind for layer in PAINTERS.values() for entry in layer for kind in entry.of}


@derived()
def _painters_of(world: World, kinds: frozenset[type[Component]]) -> list[tuple[bool, list[Paint]]]:
    """For each layer: whether it is in the world, and its painters that have anything to paint."""
    return [
        (layer.in_world, [paint for _, paint, of in entries if not of or kinds.intersection(of)])
        for layer, entries in PAINTERS.items()
    ]
