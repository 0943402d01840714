"""Paints what rules have called for: close-ups, particles, and texts that rise."""

from components.widgets import Style
from engine.easing import eased
from engine.expression.functions import clamp
from engine.painting import Layer, paints
from engine.units import CANVAS_CENTRE, CANVAS_WIDTH, Color, Point
from systems.lens import lens_of
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect
from systems.ui.layout import open_dialogs

_FLOATER_RISE = 64
_SHADE, _EVERYWHERE = Color(0.02, 0.02, 0.1, 0.6), Rect(CANVAS_CENTRE, Point(8000, 8000))


@paints(Layer.SCENERY, -2)
def paint_shade(painter: Painter, scene: Scene) -> None:
    """Dims the backdrop behind a close-up."""
    if (nearness := scene.close_up.zoom - 1) > 0:
        painter.box(_EVERYWHERE, _SHADE.faded(min(nearness, 1)))


@paints(Layer.OVER_PIECES, 3)
def paint_sprays(painter: Painter, scene: Scene) -> None:
    """Paints the particles on the board."""
    _paint_sprays(painter, scene, front=False)


@paints(Layer.TOP, 1)
def paint_front_sprays(painter: Painter, scene: Scene) -> None:
    """Paints those that fly in front of the widgets."""
    _paint_sprays(painter, scene, front=True)


def _paint_sprays(painter: Painter, scene: Scene, *, front: bool) -> None:
    for spray in scene.sprays.values():
        if spray.effect.front == front:
            spray.paint(painter, scene.time)


@paints(Layer.TOP, 0)
def paint_floaters(painter: Painter, scene: Scene) -> None:
    """Paints the texts, unless a dialog is open. They pan with the world, but keep their size."""
    for since, floater in () if open_dialogs(scene.world) else scene.floaters:
        spent = (scene.time - since) / floater.seconds
        rise = Point(0, -_FLOATER_RISE * eased("out", spent))
        entered, left = (share * floater.seconds for share in (spent, 1 - spent))
        scale, opacity = eased("overshoot", entered / 0.22), eased("linear", left / 0.3)
        style = scene.world.definition.all(Style)[floater.style]
        half = min(
            painter.typeface.width_of(floater.text) * style.text_size / 2 + 8, CANVAS_CENTRE.x
        )
        seen = lens_of(scene.world).to_canvas(floater.at).moved(scene.tremor)
        x, y = scene.close_up.to_canvas(seen)
        at = Point(clamp(x, half, CANVAS_WIDTH - half), y)
        with painter.moved(at, rise, scale, opacity):
            painter.text(floater.text, Rect(at, Point(2 * half, 0)), style)
