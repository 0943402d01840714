"""Paints what the batches leave out: shapes, carried pieces, and those that have just gone."""

import cmath
import math

from components.drag import Held
from components.gestures import Carry
from components.grid import Cell
from components.models import Figure
from components.prefab_look import PrefabLook
from components.shapes import Footprint
from components.tiles import FlatLook
from engine.easing import eased
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.painting import Layer, paints
from engine.prefab import Prefab
from engine.store import derived
from engine.transform import Floats
from engine.units import ORIGIN, WHITE, Color, Point
from engine.world import World
from systems.grid.board import BOARD
from systems.grid.lattices import covered, drawn_on, grids_of, middle
from systems.render.figures import detail_of, paint_fitted, stamp_of
from systems.render.painter import Painter
from systems.render.scene import SLIDE_SECONDS, Scene
from systems.render.spheres import lone_sphere
from systems.render.tiles import paint_flat

_CARRIED_SCALE = 1.2


def paint_prefab(
    painter: Painter,
    scene: Scene,
    prefab: Prefab,
    at: Point,
    scale: float,
    opacity: float = 1,
    *,
    flat: FlatLook | None = None,
    angle: float = 0,
) -> None:
    """Paints a prefab as an entity at a point would look, perhaps with one's tile and label."""
    world, width = scene.world, 2 * prefab.radius
    piece = PrefabLook.of(world.definition, prefab, Scope(world))
    with painter.moved(at, ORIGIN, scale, opacity):
        if piece.cells:
            paint_preview(painter, piece, at, piece.radius * _extent(piece), spheres=None)
            return
        if figure := prefab.get(Figure):
            stamp = stamp_of(painter, piece, width * detail_of(world))
            painter.print(stamp, at.moved(figure.offset), width)
        else:
            painter.add("sphere", lone_sphere(painter, piece, at, prefab.radius, in_play=True))
        if any(flat := flat or piece.flat):
            paint_flat(painter, flat, at, 1, angle)


def paint_preview(
    painter: Painter,
    piece: PrefabLook,
    at: Point,
    radius: float,
    tint: Color = WHITE,
    *,
    spheres: list[Floats] | None,
) -> None:
    """Paints a look as large as fits a square. Bare spheres can be held back in a list."""
    cells, radius = piece.cells or ((0, 0),), radius / _extent(piece)
    across, down = (min(axis) + max(axis) for axis in zip(*cells, strict=True))
    for column, row in cells:
        centre = at.moved((2 * column - across, 2 * row - down), radius)
        if piece.sphere is None:
            paint_fitted(painter, stamp_of(painter, piece, 2 * radius), centre, 2 * radius, tint)
        elif spheres is None or any(piece.flat):
            painter.add("sphere", lone_sphere(painter, piece, centre, radius))
        else:
            spheres.append(lone_sphere(painter, piece, centre, radius))
        if any(piece.flat):
            own = max(piece.flat.slab.size) / 2 if piece.flat.slab else piece.radius
            paint_flat(painter, piece.flat, centre, radius / (own or radius or 1))


def _extent(piece: PrefabLook) -> int:
    """How many cells across the square round a look is."""
    return max((max(axis) - min(axis) + 1 for axis in zip(*piece.cells, strict=True)), default=1)


def paint_piece(
    painter: Painter, scene: Scene, piece: Entity, at: Point, scale: float, opacity: float = 1
) -> None:
    """Paints an entity somewhere else, or a shape cell by cell."""
    world, shape, angle = scene.world, piece.get(Footprint), math.radians(piece.transform.angle)
    if shape is None or shape.of is None:
        flat = FlatLook.of(piece, Scope(world))
        paint_prefab(painter, scene, piece.prefab, at, scale, opacity, flat=flat, angle=angle)
        return
    part, (offsets, at_rest) = world.definition.prefab(shape.of), _parts_of(world, piece)
    for offset in offsets:
        way = offset * cmath.rect(scale, angle - at_rest)
        centre = at.moved((way.real, way.imag))
        paint_prefab(painter, scene, part, centre, scale, opacity, angle=angle - at_rest)


@derived(*BOARD)
def _parts_of(world: World, piece: Entity) -> tuple[list[complex], float]:
    """The way from a shape's middle to each of its cells, and the angle at which they lie so."""
    if (shape := piece.get(Footprint)) is None or not grids_of(world):
        return [], 0.0
    cell = piece.get(Cell)
    grid, cells = drawn_on(world, cell.board if cell else 0)
    spots = covered(cells, shape, (0, 0))
    centre = middle(cells, spots)
    offsets = [complex(*cells.centre(spot).minus(centre)) / grid.scale for spot in spots]
    turned = shape.turns * math.tau / cells.turns if cell else 0
    return offsets, math.radians(piece.prefab.basics.angle) + turned


@paints(Layer.PIECES, 4, of=(Footprint,))
def paint_shapes(painter: Painter, scene: Scene) -> None:
    """Paints each shape that is made `of` something."""
    for piece, shape in scene.world.query(Footprint):
        if shape.of and not piece.get(Held):
            paint_piece(painter, scene, piece, scene.place_of(piece), piece.transform.scale)


@paints(Layer.OVER_WIDGETS, 1, of=(Held,))
def paint_carried(painter: Painter, scene: Scene) -> None:
    """Paints the piece that the pointer carries. One that must fit its cells is not enlarged."""
    for piece, _ in scene.world.query(Held):
        scale = piece.transform.scale * (1 if scene.world.having(Carry) else _CARRIED_SCALE)
        paint_piece(painter, scene, piece, scene.place_of(piece), scale)


@paints(Layer.PIECES, 2)
def paint_slides(painter: Painter, scene: Scene) -> None:
    """Paints the parts of merges, which slide together beneath their result, and popped tiles."""
    for slide in scene.slides:
        age = scene.time - slide.since
        gone = eased("in", (age - slide.travel) / SLIDE_SECONDS)
        share = eased("out", age / slide.travel) if slide.travel else gone
        at = slide.start.moved(slide.end.minus(slide.start), share)
        scale, opacity = slide.scale * (1 - 0.3 * gone), 1 - gone**3
        paint_prefab(painter, scene, slide.prefab, at, scale, opacity, flat=slide.flat)
