"""Paints pieces that are not at rest in the world: carried ones, and those that have merged."""

from components.drag import Held
from components.models import Figure
from components.prefab_look import PrefabLook
from engine.easing import eased
from engine.painting import Layer, paints
from engine.prefab import Prefab
from engine.units import ORIGIN, Point
from systems.render.figures import detail_of, stamp_of
from systems.render.painter import Painter
from systems.render.scene import SLIDE_SECONDS, Scene
from systems.render.spheres import lone_sphere

_CARRIED_SCALE = 1.2


def paint_prefab(
    painter: Painter, scene: Scene, prefab: Prefab, at: Point, scale: float, opacity: float = 1
) -> None:
    """Paints a prefab's figure or sphere as an entity at a point would look."""
    piece, width = PrefabLook.of(scene.world.definition, prefab), 2 * prefab.radius
    with painter.moved(at, ORIGIN, scale, opacity):
        if figure := prefab.get(Figure):
            stamp = stamp_of(painter, piece, width * detail_of(scene.world))
            painter.print(stamp, at.moved(figure.offset), width)
        else:
            painter.add("sphere", lone_sphere(painter, piece, at, prefab.radius))


@paints(Layer.OVER_WIDGETS, 1)
def paint_carried(painter: Painter, scene: Scene) -> None:
    """Paints the piece that the pointer carries."""
    for piece, _ in scene.world.query(Held):
        scale = piece.transform.scale * _CARRIED_SCALE
        paint_prefab(painter, scene, piece.prefab, scene.place_of(piece), scale)


@paints(Layer.PIECES, 2)
def paint_slides(painter: Painter, scene: Scene) -> None:
    """Paints the parts of merges, which slide together beneath their result."""
    for slide in scene.slides:
        share = eased("in", (scene.time - slide.since) / SLIDE_SECONDS)
        at = slide.start.moved(slide.end.minus(slide.start), share)
        paint_prefab(
            painter, scene, slide.prefab, at, slide.scale * (1 - 0.3 * share), 1 - share**3
        )
