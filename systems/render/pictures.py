"""Paints the entities that are flat pictures."""

from components.looks import Picture
from engine.painting import Layer, paints
from engine.transform import ANGLE
from engine.units import ORIGIN
from systems.render.painter import Painter
from systems.render.scene import Scene


@paints(Layer.SCENERY, 2)
def paint_back_pictures(painter: Painter, scene: Scene) -> None:
    """Paints those behind the spheres and glass."""
    _paint_pictures(painter, scene, "back")


@paints(Layer.OVER_PIECES, 2)
def paint_front_pictures(painter: Painter, scene: Scene) -> None:
    """Paints those before them."""
    _paint_pictures(painter, scene, "front")


def _paint_pictures(painter: Painter, scene: Scene, layer: str) -> None:
    for entity, picture in scene.world.query(Picture):
        if picture.layer == layer:
            at = scene.place_of(entity).moved(picture.offset)
            by, scale, opacity = (
                picture.sway.at(scene.idle_time) if picture.sway else (ORIGIN, 1, 1)
            )
            with painter.moved(at, by, scale * entity.transform.scale, opacity):
                painter.picture(picture.file, at, picture.width, angle=entity.transform.row[ANGLE])
