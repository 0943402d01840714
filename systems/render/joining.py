"""Lights the pieces that an aimed shot or drop would join."""

import math

from components.rail import Guide
from engine.entity import Entity
from engine.painting import Layer, paints
from engine.units import CLEAR, ORIGIN, Color, Point
from systems.previews import MeetsPieces, is_enough
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect

_HALO = 9.0  # How far the glow of a full group reaches beyond its pieces.


@paints(Layer.OVER_PIECES, 0, of=(Guide,))
def paint_joined(painter: Painter, scene: Scene) -> None:
    """Rings each piece that a guide leads to. Those of a full group glow too."""
    world, aims, scene.aims = scene.world, scene.aims, {}
    for owner, (held, end) in aims.items():
        guide, joiner = owner.get(Guide), world.system(MeetsPieces)
        if guide and guide.joins.alpha and joiner and (group := joiner.met(world, held, end)):
            enough = is_enough(world, held, len(group) + 1)
            _light(painter, scene, group, guide.joins, enough=enough)


def _light(
    painter: Painter, scene: Scene, group: list[Entity], color: Color, *, enough: bool
) -> None:
    by_radius: dict[float, list[Point]] = {}
    for piece in group:
        radius = piece.prefab.radius * piece.transform.scale
        by_radius.setdefault(radius, []).append(scene.place_of(piece))
    beat = math.sin(scene.idle_time * 9)
    rings = [(2.0, color.faded(0.1), color.faded(0.9), 3.5)]
    if enough:
        rings = [
            (_HALO + 2 * beat, CLEAR, color.faded(0.35), _HALO),
            (3.0, color.faded(0.3 + 0.1 * beat), color, 5.5),
        ]
    for beyond, fill, rim, width in rings:
        for radius, centres in by_radius.items():
            size = Point(2 * (radius + beyond), 2 * (radius + beyond))
            rect = Rect(ORIGIN, size)
            painter.box(rect, fill, corners=size, border=rim, border_width=width, copies=centres)
