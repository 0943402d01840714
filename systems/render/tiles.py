"""Paints tiles and labels. Each look is drawn once, and its instances are copied to each entity."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from components.drag import Held
from components.grid import Blocker, Cell, Cover, Floor, Grid
from components.looks import Sphere
from components.models import Figure
from components.tiles import FlatLook, Lettering, PieceLabel, Slab, Tile
from components.widgets import Style
from engine.entity import Entity, slots
from engine.expression.readings import Readings
from engine.expression.scope import Scope
from engine.painting import Layer, paints
from engine.store import derived
from engine.transform import ANGLE, POSITION, SCALE, Floats, Slots
from engine.units import ORIGIN, Color, Point
from engine.world import World
from systems.grid.lattices import grids_of
from systems.render import painter as flat
from systems.render.figures import detail_of
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect

Height = Literal["floor", "piece", "over"]

_MOST_SKETCHES = 600
_FOOT_SHADE = 0.72
_PULSE = 0.07
_OUTLINE_SHARE = 0.07  # Of the type's height.


def paint_flat(painter: Painter, look: FlatLook, at: Point, size: float, angle: float = 0) -> None:
    """Paints a look so many times its own size. Its tile is turned by radians."""
    rows, turning = _sketch_of(painter, look, size)
    ones = np.ones(len(rows))
    painter.flats(_posed(rows, np.outer(ones, at), ones, angle * turning))


def _sketch_of(painter: Painter, look: FlatLook, size: float) -> tuple[Floats, Floats]:
    """A look's instances around the origin, and 1 for each that turns with its entity."""
    known: dict[object, tuple[Floats, Floats]] = painter.atlas.table("tiles", _MOST_SKETCHES)
    if (key := (look, size, painter.symbols, painter.typeface, painter.density)) not in known:
        slab = painter.sketch(partial(_draw_slab, look.slab, size))
        label = painter.sketch(partial(_draw_lettering, look.lettering, size))
        known[key] = np.vstack((slab, label)), np.repeat([1.0, 0.0], (len(slab), len(label)))
    return known[key]


def _draw_slab(slab: Slab | None, size: float, painter: Painter) -> None:
    if slab is None:
        return
    (red, green, blue, alpha), corners = slab.color, (slab.corner * size,) * 2
    whole, depth = Rect(ORIGIN, ORIGIN.moved(slab.size, size)), slab.depth * size
    top = Rect(Point(0, -depth / 2), whole.size.moved((0, -depth)))
    if alpha and depth:
        foot = Color(red * _FOOT_SHADE, green * _FOOT_SHADE, blue * _FOOT_SHADE, alpha)
        painter.box(whole, foot, corners=corners)
    if alpha or slab.edge.alpha:
        lit = Color(*(part + (1 - part) * slab.gloss for part in (red, green, blue))).faded(alpha)
        width = slab.edge_width * size
        painter.box(
            top, lit, fill_to=slab.color, corners=corners, border=slab.edge, border_width=width
        )
    for file in filter(None, (slab.art, slab.symbol if painter.symbols else None)):
        painter.picture(file, top.centre, slab.art_width * size)


def _draw_lettering(label: Lettering | None, size: float, painter: Painter) -> None:
    if label:
        height = min(label.size, label.room / (painter.typeface.width_of(label.text) or 1)) * size
        style = Style.model_construct(
            color=label.color,
            text_size=height,
            outline=label.outline,
            outline_width=height * _OUTLINE_SHARE * bool(label.outline.alpha),
        )
        painter.text(label.text, Rect(ORIGIN.moved(label.offset, size), ORIGIN), style)


def _posed(sketches: Floats, at: Floats, scales: Floats, angles: Floats) -> Floats:
    rows = sketches.copy()
    centres = (rows[:, 0] + 1j * rows[:, 1]) * scales * np.exp(1j * angles)
    rows[:, flat.CENTRE] = at + np.column_stack((centres.real, centres.imag))
    rows[:, flat.LENGTHS] *= scales[:, None]
    rows[:, flat.TURN] += angles
    return rows


@dataclass
class _Batch:
    """The flat looks at one height, as arrays with a row for each instance."""

    entities: list[Entity]
    slots: Slots
    sketches: Floats = field(default_factory=lambda: np.zeros(0))
    turning: Floats = field(default_factory=lambda: np.zeros(0))
    owners: NDArray[np.intp] = field(default_factory=lambda: np.zeros(0, np.intp))
    sizes: Floats = field(default_factory=lambda: np.zeros(0))
    """For each entity: the scale that it was sketched at."""
    made_for: object = None
    readings: Readings | None = None


@derived(Tile, PieceLabel, Held, Floor, Cover, Blocker, Grid)
def _batches_of(world: World) -> dict[Height, _Batch]:
    found: dict[Height, list[Entity]] = {}
    held = world.having(Held)
    for entity in dict.fromkeys((*world.having(Tile), *world.having(PieceLabel))):
        if entity not in held:
            found.setdefault(_height_of(entity), []).append(entity)
    return {height: _Batch(entities, slots(entities)) for height, entities in found.items()}


def _height_of(entity: Entity) -> Height:
    """A label without a tile is over all, since its sphere or figure comes between."""
    if entity.get(Floor) and not (entity.get(Sphere) or entity.get(Figure)):
        return "floor"
    lies_over = entity.get(Cover) or entity.get(Blocker)
    return "piece" if entity.get(Tile) and not lies_over else "over"


def _paint_batch(height: Height, painter: Painter, scene: Scene) -> None:
    if (batch := _batches_of(scene.world).get(height)) is None:
        return
    _sketch_batch(painter, scene, batch)
    poses = scene.world.transforms.blended(batch.slots, scene.progress)
    scales = poses[:, SCALE] / batch.sizes
    for index, entity in enumerate(batch.entities if scene.wobbles and height != "floor" else ()):
        if wobble := scene.wobbles.get(entity.id):
            swing = _PULSE * wobble.strength * scene.swing_of(wobble)
            scales[index] *= scene.growth_of(wobble) * (1 - swing)
    poses = poses.take(batch.owners, axis=0)
    angles = poses[:, ANGLE] * batch.turning
    painter.flats(_posed(batch.sketches, poses[:, POSITION], scales[batch.owners], angles))


def _sketch_batch(painter: Painter, scene: Scene, batch: _Batch) -> None:
    world = scene.world
    setting = (painter.setting, detail := detail_of(world))
    if batch.made_for == setting and batch.readings and batch.readings.hold(world):
        return
    scope = Scope(world)
    scope.readings = batch.readings = Readings(world)
    looks = [FlatLook.of(entity, scope) for entity in batch.entities]
    sizes = [_scale_at_rest(world, entity) * detail for entity in batch.entities]
    rows, turning = zip(*map(partial(_sketch_of, painter), looks, sizes), strict=True)
    batch.sketches, batch.turning = np.concatenate(rows), np.concatenate(turning)
    batch.owners = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    batch.sizes, batch.made_for = np.array(sizes), setting
    scene.flat_looks = {id: look for id, look in scene.flat_looks.items() if id in world.entities}
    scene.flat_looks.update(zip((entity.id for entity in batch.entities), looks, strict=True))


def _scale_at_rest(world: World, entity: Entity) -> float:
    """Pictures are made for that, so that they are sharp on a board that has been shrunk."""
    cover = entity.get(Cover)
    cell = (world.entities.get(cover.host, entity) if cover else entity).get(Cell)
    if cell is None or cell.board not in grids_of(world):
        return 1.0
    _, grid, _ = grids_of(world)[cell.board]
    return grid.scale * (grid.tray or 1)


paints(Layer.SCENERY, 4, of=(Tile, PieceLabel))(partial(_paint_batch, "floor"))
paints(Layer.PIECES, 3, of=(Tile, PieceLabel))(partial(_paint_batch, "piece"))
paints(Layer.PIECES, 5, of=(Tile, PieceLabel))(partial(_paint_batch, "over"))
