"""Paints figures: photographed models, and pictures that stand in for them."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.camera import Camera
from components.drag import Held
from components.grid import Blocker, Floor
from components.looks import Sway
from components.models import Assembly, Figure, models_for
from components.prefab_look import PrefabLook
from engine.entity import Entity, slots
from engine.expression.readings import Readings
from engine.expression.scope import Scope
from engine.faults import hint
from engine.gl.raster import raster_width
from engine.painting import Layer, paints
from engine.store import derived
from engine.transform import POSITION, RADIUS, SCALE, Floats, Slots, Y
from engine.units import Color, Point
from engine.world import World
from systems.grid.board import BOARD, shut_in
from systems.render import painter as flat
from systems.render.models import portrait
from systems.render.painter import Painter, Stamp
from systems.render.scene import Scene

_NOTHING = Stamp((0, 0, 0, 0), (1, 1, 1, 1))
_STILL = Sway.model_construct()
_PICTURE_FOOT = 0.3  # How far below a picture's middle it stands, in its widths.
_SHARP_ZOOM = 1.3  # Pictures have this many pixels to spare.
_SQUASH = 0.14
_SHUT_SHRINK = 0.28  # So that a piece stays beneath what shuts its cell.
_OPACITIES = slice(flat.FILL.stop - 1, flat.FILL_TO.stop, 4)
_MANNERS = [slice(*ends) for ends in pairwise((0, 2, 3, 4, 6, 7, 8, 9))]


def detail_of(world: World) -> float:
    """How many times larger than usual a world's pictures should be made, for its zoom."""
    return max([1.0, *(camera.zoom / _SHARP_ZOOM for _, camera in world.query(Camera))])


def stamp_of(painter: Painter, piece: PrefabLook, width: float, *, ahead: bool = False) -> Stamp:
    """A figure that is to be shown so wide. Its foot is the origin.

    While it is on its way it is empty, or if it is wanted `ahead` of time raises `NotYetError`.
    """
    if piece.picture:
        stamp = painter.stamp(piece.picture, width)
        left, top, right, bottom = stamp.box
        return stamp._replace(box=(left, top - _PICTURE_FOOT, right, bottom - _PICTURE_FOOT))
    if (model := piece.models.get(piece.model)) is None:
        return _NOTHING
    pixels = raster_width(width * painter.density)

    def load() -> tuple[Stamp, Assembly]:  # Holding the model keeps its id from being used again.
        models = models_for(piece.models, piece.model)
        raster = portrait(painter.studio, models, piece.model, pixels, painter.work)
        return Stamp(raster.box, painter.atlas.add(raster.pixels), solid=raster.solid), model

    fetch = painter.atlas.remembered if ahead else painter.atlas.when_ready
    ready = fetch((id(model), pixels), load)
    return ready[0] if ready else _NOTHING


def _look_of(entity: Entity, scope: Scope) -> PrefabLook:
    models, figure = scope.world.definition.all(Assembly), entity.get(Figure) or Figure()

    def known(name: object) -> str:
        if name and name not in models:
            raise LookupError(f"there is no model `{name}`.{hint(str(name), models)}")
        return str(name or "")

    name = (
        figure.model.converted(scope.extended(it=entity), known)
        if figure.model
        else entity.prefab.name
    )
    return PrefabLook(None, None, figure.picture, name, models)


def paint_fitted(painter: Painter, stamp: Stamp, at: Point, width: float, tint: Color) -> None:
    """Paints a figure as large as fits a square around a point. Its shadow may stick out."""
    left, top, right, bottom = stamp.solid or stamp.box
    if size := max(right - left, bottom - top):
        scale = width / size
        painter.print(stamp, at.moved((left + right, top + bottom), -scale / 2), scale, tint)


@dataclass(eq=False)
class _Figures:
    """The figures of a world, as arrays."""

    entities: list[Entity]
    slots: Slots
    manners: Floats
    """Offset, opacity, greyness, and sway: its offset, growth, fading and speed."""
    stamps: Floats
    made_for: object = None
    readings: Readings | None = None
    """Of the models that are expressions."""


class _Posed(NamedTuple):
    """Figures in the order of drawing: their instances at rest, and how these sway."""

    rows: Floats
    swings: Floats
    """What the crest of its wave adds to each one's centre and size."""
    fades: Floats
    speeds: Floats
    phases: Floats

    def at(self, time: float) -> Floats:
        """The instances at a time."""
        rows, wave = self.rows.copy(), np.sin(self.speeds * time + self.phases)
        rows[:, :4] += self.swings * wave
        rows[:, _OPACITIES] *= 1 - self.fades * wave * wave
        return rows


@derived(*BOARD, Figure)
def _figures_of(world: World) -> _Figures:
    held, shut = world.having(Held), shut_in(world)
    # The sort by height is stable, so floors come under what shares their cell, and blockers over.
    rows = [row for row in world.query(Figure) if row[0] not in held]
    rows.sort(key=lambda row: (not row[0].get(Floor), bool(row[0].get(Blocker))))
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
    entities = [entity for entity, _ in rows]
    return _Figures(entities, slots(entities), np.array(manners), np.zeros((len(rows), 8)))


@paints(Layer.PIECES, 1, of=(Figure,))
def paint_figures(painter: Painter, scene: Scene) -> None:
    """Paints every figure of a world, from the top of the canvas down."""
    world = scene.world
    figures = _figures_of(world)
    if not figures.entities:
        return
    _look_up_stamps(painter, world, figures)
    poses = world.transforms.state_of(figures.slots, scene.progress)
    state = figures.readings, poses, scene.wobbles and scene.time
    posed = scene.kept(paint_figures, state, partial(_posed, scene, figures))
    painter.flats(posed.at(scene.idle_time))


def _posed(scene: Scene, figures: _Figures) -> _Posed:
    transforms = scene.world.transforms.blended(figures.slots, scene.progress)
    offset, opacity, grey, by, grow, fade, speed = (figures.manners[:, part] for part in _MANNERS)
    feet, size = transforms[:, POSITION], transforms[:, [RADIUS]] * transforms[:, [SCALE]] * (2, 2)
    for index, entity in enumerate(figures.entities if scene.wobbles else ()):
        if wobble := scene.wobbles.get(entity.id):
            squash, growth = (
                _SQUASH * scene.swing_of(wobble) * wobble.strength,
                scene.growth_of(wobble),
            )
            size[index] *= growth * (1 + squash), growth * (1 - squash)
    start, end = figures.stamps[:, :2], figures.stamps[:, 2:4]
    boxes = np.hstack(((start + end) / 2 * size, (end - start) / 2 * size))
    rows, swings = np.zeros((len(size), flat.FLAT_COLUMNS)), boxes * grow
    rows[:, :4] = boxes * (1 - _SHUT_SHRINK * grey)
    rows[:, flat.CENTRE] += feet + offset
    swings[:, flat.CENTRE] += by
    rows[:, flat.GREY], rows[:, flat.REGION] = grey[:, 0], figures.stamps[:, 4:]
    rows[:, flat.FILL.start : flat.FILL_TO.stop], rows[:, _OPACITIES] = 1, opacity
    parts = rows, swings, fade, speed * math.tau, feet.sum(axis=1, keepdims=True) / 40
    order = np.argsort(transforms[:, Y].round(), kind="stable")
    return _Posed(*(part.take(order, axis=0) for part in parts))


def _look_up_stamps(painter: Painter, world: World, figures: _Figures) -> None:
    detail, scope = detail_of(world), Scope(world)
    setting = (painter.setting, detail)
    if figures.made_for == setting and figures.readings and figures.readings.hold(world):
        return
    scope.readings = figures.readings = Readings(world)
    for index, entity in enumerate(figures.entities):
        stamp = stamp_of(painter, _look_of(entity, scope), 2 * entity.prefab.radius * detail)
        figures.stamps[index] = (*stamp.box, *stamp.region)
    figures.made_for = setting
