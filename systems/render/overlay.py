"""The modder's overlay: collision shapes, variables, the latest events and rules, and timings."""

from itertools import pairwise

from components.bodies import Body, Container
from components.widgets import Style
from components.zones import Zone
from engine.entity import Entity
from engine.probe import Probe
from engine.units import CANVAS_WIDTH, ORIGIN, Color, Point
from systems.grid.board import boards_of
from systems.lens import lens_of
from systems.physics.outlines import outline
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect

_BODY, _ZONE, _CELL = Color(0.1, 1, 0.3), Color(1, 0.2, 0.8), Color(0, 0.9, 1)
_PANE, _HEADING = Color(0, 0, 0.08, 0.72), Color(1, 0.85, 0.3)
_TEXT = Style.model_construct(text_size=13, align="left")
_LINE = 16.25
_MOST_LINES, _MOST_LETTERS = 38, 30


def paint_overlay(painter: Painter, scene: Scene) -> None:
    """Paints what a world's probe sees, if it has one."""
    if (probe := scene.world.probe) is None:
        return
    zoom, shift = lens_of(scene.world)
    with painter.moved(ORIGIN, shift, zoom, 1):
        _paint_shapes(painter, scene)
    variables = [f"{name} = {value}" for name, value in scene.world.variables.values.items()]
    _paint_pane(painter, 4, 210, {f"Variables at tick {scene.world.ticks}": variables})
    _paint_pane(painter, CANVAS_WIDTH - 164, 160, _activity(probe))


def _activity(probe: Probe) -> dict[str, list[str]]:
    return {
        "Milliseconds a tick": [f"{1000 * s:.3f}  {name}" for name, s in probe.seconds.items()],
        "Events": [f"{tick}  {name}" for tick, name in reversed(probe.events)],
        "Rules": [f"{tick}  {name}" for tick, name in reversed(probe.rules)],
    }


def _paint_pane(painter: Painter, left: float, width: float, parts: dict[str, list[str]]) -> None:
    lines = [
        line
        for heading, texts in parts.items()
        for line in ((heading, _HEADING), *((text, _TEXT.color) for text in texts))
    ][:_MOST_LINES]
    height = (len(lines) + 1) * _LINE
    painter.box(
        Rect(Point(left + width / 2, 96 + height / 2), Point(width, height)), _PANE, corners=(8, 8)
    )
    for number, (text, color) in enumerate(lines, 1):
        shown = text if len(text) <= _MOST_LETTERS else f"{text[: _MOST_LETTERS - 2]}..."
        painter.text(shown, Rect(Point(left + 6, 96 + number * _LINE), ORIGIN), _TEXT, color)


def _paint_shapes(painter: Painter, scene: Scene) -> None:
    world = scene.world
    for entity, container in world.query(Container):
        _paint_path(painter, entity, outline(container))
    for entity, body in world.query(Body):
        if body.box:
            x, y = ORIGIN.moved(body.box, 0.5)
            _paint_path(
                painter, entity, [Point(*p) for p in ((x, y), (-x, y), (-x, -y), (x, -y), (x, y))]
            )
        elif points := body.line or (*body.polygon, *body.polygon[:1]):
            _paint_path(painter, entity, list(points))
        else:
            radius = entity.transform.radius * entity.transform.scale
            painter.circle(entity.transform.at, radius, _BODY, 1.5)
            _paint_path(painter, entity, [ORIGIN, Point(radius, 0)])
    for entity, zone in world.query(Zone):
        across, down = span = zone.end.minus(zone.start)
        area = Rect(
            entity.transform.at.moved(zone.start).moved(span, 0.5), Point(abs(across), abs(down))
        )
        painter.box(area, _ZONE.faded(0.12), border=_ZONE, border_width=1.5)
    for board in boards_of(world):
        centres = [board.cells.centre(spot) for spot in board.spots]
        painter.box(Rect(ORIGIN, Point(6, 6)), _CELL, corners=(3, 3), copies=centres)


def _paint_path(painter: Painter, entity: Entity, points: list[Point]) -> None:
    for start, end in pairwise(map(entity.transform.placed, points)):
        painter.line(start, end, _BODY, 1.5)
