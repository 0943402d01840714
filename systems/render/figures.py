"""Paints figures: photographed models, and pictures that stand in for them."""

import math
from dataclasses import dataclass

import numpy as np

from components.camera import Camera
from components.grids import Blocker
from components.looks import Sway
from components.models import Assembly, Figure
from engine.definition.definition import Definition
from engine.entity import Entity, slots
from engine.expression.names import Scope
from engine.faults import hint
from engine.gl.raster import raster_width
from engine.prefab import Prefab
from engine.transform import POSITION, RADIUS, SCALE, Floats, Slots, Y
from engine.units import WHITE, Color, Point
from engine.world import World
from systems.board import board_of
from systems.render import painter as flat
from systems.render.models import portrait
from systems.render.painter import Painter, Stamp
from systems.render.scene import Scene

_NOTHING = Stamp((0, 0, 0, 0), (1, 1, 1, 1))
_STILL = Sway.model_construct()
_PICTURE_FOOT = 0.3  # How far below a picture's middle it stands, in its widths.
_SHARP_ZOOM = 1.3  # Pictures have this many pixels to spare.
_SQUASH = 0.14


def detail_of(world: World) -> float:
    """How many times larger than usual a world's pictures should be made, for its zoom."""
    return max([1.0, *(camera.zoom / _SHARP_ZOOM for _, camera in world.query(Camera))])


def stamp_of(
    painter: Painter, definition: Definition, subject: Entity | Prefab, scope: Scope, width: float
) -> Stamp:
    """The figure of an entity or a prefab, which is to be shown so wide. Its foot is the origin."""
    figure = subject.get(Figure) or Figure()
    if figure.picture:
        stamp = painter.stamp(figure.picture, width)
        left, top, right, bottom = stamp.box
        return stamp._replace(box=(left, top - _PICTURE_FOOT, right, bottom - _PICTURE_FOOT))
    models = definition.all(Assembly)

    def known(name: object) -> str:
        if name and name not in models:
            raise LookupError(f"there is no model `{name}`.{hint(str(name), models)}")
        return str(name or "")

    if figure.model and figure.model.source in models:
        name = figure.model.source
    elif figure.model and isinstance(subject, Entity):
        name = figure.model.converted(scope.extended(it=subject), known)
    else:
        name = subject.name if isinstance(subject, Prefab) else subject.prefab.name
    if name not in models:
        return _NOTHING
    pixels = raster_width(width * painter.viewport.scale)

    def load() -> Stamp:
        raster = portrait(painter.studio, models, name, pixels)
        return Stamp(raster.box, painter.atlas.add(raster.pixels))

    return painter.atlas.remembered((definition, name, pixels), load)


def paint_fitted(painter: Painter, stamp: Stamp, at: Point, width: float, tint: Color) -> None:
    """Paints a figure as large as fits a square around a point."""
    left, top, right, bottom = stamp.box
    if size := max(right - left, bottom - top):
        scale = width / size
        painter.print(stamp, at.moved((left + right, top + bottom), -scale / 2), scale, tint)


@dataclass
class _Troupe:
    """The figures of a world, as arrays."""

    entities: list[Entity]
    slots: Slots
    manners: Floats
    """Offset, opacity, greyness, and sway: its offset, growth, fading and speed."""
    varying: list[int]
    """The indices of those whose model is an expression."""
    stamps: Floats
    made_for: object = None


def _troupe(world: World) -> _Troupe:
    held, shut = world.tagged("held"), []
    if world.tagged("blocker"):
        board = board_of(world)
        shut = [piece for spot, piece in board.pieces.items() if spot in board.blockers]
    # The sort by height is stable, so blockers come over what shares their cell.
    rows = [row for row in world.query(Figure) if row[0] not in held]
    rows.sort(key=lambda row: bool(row[0].get(Blocker)))
    manners = [
        (
            *figure.offset,
            figure.opacity,
            entity in shut,
            *sway.by,
            sway.grow,
            sway.fade,
            1 / sway.seconds,
        )
        for entity, figure in rows
        for sway in [figure.sway or _STILL]
    ]
    models, entities = world.definition.all(Assembly), [entity for entity, _ in rows]
    varying = [i for i, (_, f) in enumerate(rows) if f.model and f.model.source not in models]
    return _Troupe(entities, slots(entities), np.array(manners), varying, np.zeros((len(rows), 8)))


def paint_figures(painter: Painter, scene: Scene) -> None:
    """Paints every figure of a world, from the top of the canvas down."""
    world = scene.world
    troupe = world.derived(_Troupe, lambda: _troupe(world))
    if not troupe.entities:
        return
    _look_up_stamps(painter, world, troupe)
    transforms = world.transforms.blended(troupe.slots, scene.progress)
    offset, opacity, grey, by, grow, fade, speed = np.hsplit(troupe.manners, (2, 3, 4, 6, 7, 8))
    feet = transforms[:, POSITION]
    wave = np.sin(scene.idle_time * math.tau * speed + feet.sum(axis=1, keepdims=True) / 40)
    size = np.tile(2 * transforms[:, [RADIUS]] * transforms[:, [SCALE]] * (1 + grow * wave), 2)
    for index, entity in enumerate(troupe.entities if scene.wobbles else ()):
        if wobble := scene.wobbles.get(entity.id):
            swing = scene.swing_of(wobble) * wobble.strength
            size[index] *= scene.growth_of(wobble) * np.add(
                1, np.multiply((1, -1), _SQUASH * swing)
            )
    boxes, rows = troupe.stamps[:, :4], np.zeros((len(size), flat.FLAT_COLUMNS))
    rows[:, flat.CENTRE] = feet + offset + by * wave + (boxes[:, :2] + boxes[:, 2:]) / 2 * size
    rows[:, flat.HALF_SIZE] = (boxes[:, 2:] - boxes[:, :2]) / 2 * size
    rows[:, flat.GREY], rows[:, flat.REGION] = grey[:, 0], troupe.stamps[:, 4:]
    rows[:, flat.FILL] = WHITE
    rows[:, [flat.FILL.stop - 1]] = opacity * (1 - fade * wave**2)
    rows[:, flat.FILL_TO] = rows[:, flat.FILL]
    painter.flats(rows[np.argsort(transforms[:, Y].round(), kind="stable")])


def _look_up_stamps(painter: Painter, world: World, troupe: _Troupe) -> None:
    detail, scope = detail_of(world), Scope(world)
    setting = (painter.atlas.remembered("edition", object), painter.viewport, detail)
    for index in troupe.varying if troupe.made_for == setting else range(len(troupe.entities)):
        entity = troupe.entities[index]
        stamp = stamp_of(
            painter, world.definition, entity, scope, 2 * entity.prefab.radius * detail
        )
        troupe.stamps[index] = (*stamp.box, *stamp.region)
    troupe.made_for = setting
