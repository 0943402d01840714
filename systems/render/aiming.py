"""Paints what a player aims with: held pieces, and the guides that show where they will go."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import TypeVar

from components.cannon import Cannon
from components.drag import Hand, Held
from components.rail import Guide, Rail
from components.supply import Supply
from engine.easing import eased
from engine.entity import Entity
from engine.painting import Layer, paints
from engine.prefab import Component, Prefab
from engine.store import derived
from engine.units import ORIGIN, Point
from engine.world import World
from systems.grid.board import board_of
from systems.input.cannon import along, arc_of, is_ready
from systems.input.rail import landing
from systems.previews import TracesShots
from systems.render.loose import paint_prefab
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect

T = TypeVar("T")

_POP_SECONDS = 0.22
_GHOST_OPACITY = 0.28
_LONGEST_LEG = 3000
_TRACE_TICKS = 3


def _shows(world: World, way: Component, supply: Supply) -> bool:
    """Traced shots come so quickly that hiding the next between them would only flicker."""
    if isinstance(way, Cannon):
        return bool(world.system(TracesShots)) or is_ready(world, way, supply)
    return not (way.waiting if isinstance(way, Rail) else world.having(Held))


def _held(scene: Scene) -> Iterator[tuple[Entity, Prefab]]:
    world = scene.world
    for entity, way, supply in _holders(world) if world.playing else ():
        if supply.current and _shows(world, way, supply):
            yield entity, world.definition.prefabs[supply.current]


@derived(Rail, Cannon, Hand, Supply)
def _holders(world: World) -> list[tuple[Entity, Component, Supply]]:
    return [row for way in (Rail, Cannon, Hand) for row in world.query(way, Supply)]


@paints(Layer.PIECES, 4, of=(Supply,))
def paint_held(painter: Painter, scene: Scene) -> None:
    """Paints the piece that each rail, cannon and hand holds."""
    size = eased("overshoot", (scene.time - scene.reloaded) / _POP_SECONDS)
    for entity, prefab in _held(scene):
        at, cannon = scene.place_of(entity), entity.get(Cannon)
        at = along(at, entity.transform.angle, cannon.muzzle) if cannon else at
        paint_prefab(painter, scene, prefab, at, size)


@paints(Layer.UNDER_PIECES, 2, of=(Guide,))
def paint_guides(painter: Painter, scene: Scene) -> None:
    """Paints each `guide`."""
    for entity, prefab in _held(scene):
        if (guide := entity.get(Guide)) and not entity.get(Hand):
            paint = _paint_fall if entity.get(Rail) else _paint_flight
            paint(painter, scene, entity, prefab, guide)


def _paint_fall(painter: Painter, scene: Scene, rail: Entity, held: Prefab, guide: Guide) -> None:
    start = scene.place_of(rail)
    end, _ = _traced(scene, rail, landing, start, held)
    reach = end.moved((0, -held.radius if guide.ghost else held.radius))
    if reach.y > start.y + held.radius:
        shown = _shortened([start, reach], guide.length)
        painter.line(start, shown[-1], guide.color, guide.width, guide.dash)
        if shown[-1] == reach:
            scene.aims[rail] = held, end
            _paint_ghost(painter, end, held, guide)


def _paint_flight(
    painter: Painter, scene: Scene, owner: Entity, held: Prefab, guide: Guide
) -> None:
    world, cannon, supply = scene.world, owner.get(Cannon), owner.get(Supply)
    if not (cannon and supply and cannon.aiming and is_ready(world, cannon, supply)):
        return
    at, angle, scale = owner.transform.at, owner.transform.angle, 1.0
    if shots := world.system(TracesShots):
        (path, spot), board = _traced(scene, owner, shots.trace, at, angle), board_of(world)
        end, scale = board.cells.centre(spot), board.grid.scale
        shown = path[:1] + _shortened(path[1:], guide.rebound)
    else:
        path, _ = _traced(scene, owner, arc_of, at, cannon, angle, held, guide.seconds)
        end, shown = path[-1], path
    shown, size = _shortened(shown, guide.length), Point(guide.width, guide.width)
    if dots := list(_dots(shown, max(guide.dash, guide.width, 2), scene.idle_time * 2 % 1)):
        painter.box(Rect(ORIGIN, size), guide.color, corners=size, copies=dots)
    if shown == path:
        scene.aims[owner] = held, end
        with painter.moved(end, ORIGIN, scale, 1):
            _paint_ghost(painter, end, held, guide)


def _traced(scene: Scene, owner: Entity, trace: Callable[..., T], *aim: object) -> T:
    """A guide follows its aim at once, and what moves in its way every few ticks."""
    state = aim, scene.world.edition, scene.world.ticks // _TRACE_TICKS
    return scene.kept((_traced, owner.id), state, partial(trace, scene.world, *aim))


def _shortened(path: list[Point], most: float | None) -> list[Point]:
    """As much of a path as is within a length."""
    left = math.inf if most is None else most
    for index, (start, end) in enumerate(pairwise(path), 1):
        if (length := math.dist(start, end)) > left:
            return [*path[:index], start.moved(end.minus(start), left / length)]
        left -= length
    return path


def _dots(path: list[Point], gap: float, phase: float) -> Iterator[Point]:
    """Points that march along a path, and keep their spacing round its corners."""
    ahead = phase * gap
    for start, end in pairwise(path):
        length = math.dist(start, end)
        while ahead < min(length, _LONGEST_LEG):
            yield start.moved(end.minus(start), ahead / length)
            ahead += gap
        ahead = max(0.0, ahead - length)


def _paint_ghost(painter: Painter, at: Point, held: Prefab, guide: Guide) -> None:
    if guide.ghost:
        painter.box(
            Rect(at, Point(2 * held.radius, 2 * held.radius)),
            guide.color.faded(_GHOST_OPACITY),
            corners=(held.radius, held.radius),
            border=guide.color,
            border_width=3,
        )
