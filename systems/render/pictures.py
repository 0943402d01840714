"""Paints the entities that are flat pictures."""

from functools import partial

from components.looks import Picture
from engine.entity import Entity
from engine.painting import Layer, paints
from engine.transform import ANGLE, SCALE
from engine.units import ORIGIN, WHITE
from systems.render.painter import Painter
from systems.render.scene import Scene


def _paint_pictures(layer: str, painter: Painter, scene: Scene) -> None:
    for entity, picture in scene.world.query(Picture):
        if picture.layer == layer:
            _paint_picture(painter, scene, entity, picture)


def _paint_picture(painter: Painter, scene: Scene, entity: Entity, picture: Picture) -> None:
    at, row = scene.place_of(entity).moved(picture.offset), entity.transform.row
    by, scale, opacity = picture.sway.at(scene.idle_time) if picture.sway else (ORIGIN, 1, 1)
    stamp, width = painter.stamp(picture.file, picture.width), picture.width * row.item(SCALE)
    painter.print(stamp, at.moved(by), width * scale, WHITE.faded(opacity), row.item(ANGLE))


paints(Layer.SCENERY, 2, of=(Picture,))(partial(_paint_pictures, "back"))
paints(Layer.OVER_PIECES, 2, of=(Picture,))(partial(_paint_pictures, "front"))
