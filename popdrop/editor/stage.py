"""The level as it is written, standing still, and the marks that the editor draws over it."""

import math
from dataclasses import replace

from components.audio import Music
from components.camera import Camera
from components.grid import Grid
from components.rail import Guide
from components.widgets import Widget
from engine.loading.definition import Definition
from engine.painting import Layer, paints
from engine.prefab import Component
from engine.rules import Rule
from engine.units import CANVAS_CENTRE, CLEAR, WHITE, Color, Point, Spot
from engine.world import World
from systems.grid.board import boards_of
from systems.lens import Lens, lens_of
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import CANVAS, Rect

_SPARE_ROWS = 3  # Below a board that has no bottom
_DARK, _FAINT = Color(0.08, 0.07, 0.2, 0.85), Color(1, 1, 1, 0.4)
_CHOSEN, _WRONG = Color(0.25, 0.9, 1), Color(1, 0.2, 0.3)

Ring = tuple[Point, float]


class Marks(Component):
    """What the editor shows over a level. It has no name, so data cannot attach it."""

    cells: list[Point] = []
    chosen: list[Ring] = []
    handles: list[Point] = []
    band: Rect | None = None
    wrong: list[Point] = []
    mirror: str | None = None
    axes: Point = CANVAS_CENTRE


def staged(definition: Definition) -> World:
    """A level before any rule has run, without its widgets, its music and its aim."""
    sections = {name: part for name, part in definition.sections.items() if name != Music.keyword}
    entries = {**definition.entries, Rule.keyword: {}, Widget.keyword: {}}
    (world := World(replace(definition, sections=sections, entries=entries), seed=1)).begin()
    for entity in world.having(Guide):
        world.detach(entity, Guide)
    return world


def cells_in(world: World, heights: dict[str, int]) -> dict[tuple[str, Spot], Point]:
    """Where each cell of some maps is, holes included, by its board's name and its spot."""
    found: dict[tuple[str, Spot], Point] = {}
    for board in boards_of(world):
        own = board.owner.prefab.name
        if (name := own if board.key or own in heights else "") in heights:
            cells = board.cells
            for row in range(heights[name] + _SPARE_ROWS * (cells.rows is None)):
                spots = ((column, row) for column in range(cells.row_length(row)))
                found |= {(name, spot): cells.centre(spot) for spot in spots}
    return found


def cell_size(world: World) -> float:
    """From one cell to the next, on the finest board."""
    return min((grid.spacing * grid.scale for _, grid in world.query(Grid)), default=0.0)


def look_through(world: World, lens: Lens) -> None:
    """Gives a world a view, in place of any that it has."""
    camera = next((camera for _, camera in world.query(Camera)), None) or world.shared(Camera)
    camera.shown = lens.zoom
    camera.pan = CANVAS_CENTRE.moved(lens.shift.minus(CANVAS_CENTRE), 1 / lens.zoom)


def fitting(points: list[Point], margin: float, room: Rect) -> Lens:
    """The view of play if all the points have room in it. Otherwise one in which they do."""
    if all(room.holds(point, Point(-margin, -margin)) for point in points):
        return Lens()
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
    zoom = min(1.0, room.size.x / width, room.size.y / height)
    return Lens(zoom, room.centre.moved((min(xs) + max(xs), min(ys) + max(ys)), -zoom / 2))


@paints(Layer.OVER_WIDGETS)
def paint_marks(painter: Painter, scene: Scene) -> None:
    """Paints the editor's marks, if a world has any."""
    for _, marks in scene.world.query(Marks):
        pixel = 1 / lens_of(scene.world).zoom
        painter.box(CANVAS, CLEAR, border=_FAINT, border_width=2 * pixel)
        for at in marks.cells:
            painter.circle(at, 4 * pixel, _DARK.faded(0.4))
            painter.circle(at, 2.5 * pixel, WHITE.faded(0.8))
        for axis, way in (("x", (0, 2000)), ("y", (2000, 0))):
            if marks.mirror in (axis, "both"):
                ends = marks.axes.moved(way, -1), marks.axes.moved(way)
                painter.line(*ends, _CHOSEN.faded(0.7), 2 * pixel, 16 * pixel)
        for at, radius, color in (
            *((at, radius, _CHOSEN) for at, radius in marks.chosen),
            *((at, 16 * pixel, _WRONG) for at in marks.wrong),
        ):
            painter.circle(at, radius + 6 * pixel, _DARK, 6 * pixel)
            painter.circle(at, radius + 5 * pixel, color, 4 * pixel)
        for at in marks.handles:
            square = Rect(at, Point(20 * pixel, 20 * pixel))
            painter.box(square, WHITE, border=_DARK, border_width=3 * pixel, angle=math.pi / 4)
        if marks.band:
            painter.box(marks.band, _CHOSEN.faded(0.15), border=_CHOSEN, border_width=2 * pixel)
