"""Input: tap what stands beside the board, or carry it to another place or to a slot."""

import math

from components.drag import Held, Picked, Refused, Tapped
from components.props import Prop, Relocated
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.inputs import Pointer
from engine.system import Phase, System
from engine.units import Point
from engine.world import World
from systems.grid.board import board_of
from systems.input.drag_offers import body_of, deliver, slot_at
from systems.input.gestures import TAP_WANDER
from systems.lens import lens_of

_LEAST_REACH = 30  # On the canvas, so that a small one can be hit from afar.


class HandleProps(System, name="props", phase=Phase.INPUT):
    """Raises `tapped` for a `prop`, and for one that moves `picked`, `relocated` and `refused`.

    List it after `drag`, since cells have the first claim on a press, and before `camera`.
    """

    reads = (Prop,)
    raises = (Tapped, Picked, Relocated, Refused)
    needs = ("grid",)

    def update(self, world: World) -> None:
        """Follows the pointer."""
        for pointer in world.inputs:
            if not isinstance(pointer, Pointer):
                continue
            for entity, prop in world.query(Prop):
                if prop.pressed_at or prop.home:
                    _follow(world, entity, prop, pointer)
            if pointer.action == "press" and not world.having(Held):
                _press(world, pointer.at)

    def resume(self, world: World) -> None:
        """Puts back what was being carried."""
        for entity, prop in world.query(Prop):
            _let_go(world, entity, prop)


def _press(world: World, at: Point) -> None:
    lens = lens_of(world)
    point = lens.to_world(at)
    if board_of(world).spot_at(point):
        return
    misses = [
        (math.dist(body_of(entity), point) / max(entity.prefab.radius, _LEAST_REACH / lens.zoom), i)
        for i, (entity, _) in enumerate(world.query(Prop))
    ]
    miss, index = min(misses, default=(math.inf, 0))
    if miss > 1:
        return
    entity, prop = world.query(Prop)[index]
    prop.pressed_at = at
    if prop.moves(Scope(world, it=entity)):
        prop.home = entity.transform.at
        world.attach(entity, Held(over=point))
        world.emit(Picked(piece=entity))


def _follow(world: World, entity: Entity, prop: Prop, pointer: Pointer) -> None:
    if pointer.action not in ("drag", "release"):
        _let_go(world, entity, prop)
        return
    if prop.pressed_at and math.dist(prop.pressed_at, pointer.at) > TAP_WANDER:
        prop.pressed_at = None
    if held := entity.get(Held):
        point = lens_of(world).to_world(pointer.at)
        entity.transform.at, held.over = entity.transform.at.moved(point.minus(held.over)), point
    if pointer.action == "release":
        _put_down(world, entity, prop, pointer.at)


def _put_down(world: World, entity: Entity, prop: Prop, pointer: Point) -> None:
    at, is_tap, was_carried = entity.transform.at, prop.pressed_at, prop.home
    _let_go(world, entity, prop)
    if is_tap:
        at, board = entity.transform.at, board_of(world).owner
        world.emit(Tapped(target=entity, at=at, cell=None, piece=None, board=board))
    elif not was_carried:
        return
    elif slot := slot_at(world, pointer):
        if not deliver(slot, entity):
            world.emit(Refused(piece=entity, at=at))
    elif prop.to(Scope(world, it=entity, at=at)):
        entity.transform.at = at
        entity.transform.snap()
        world.emit(Relocated(prop=entity, at=at))
    else:
        world.emit(Refused(piece=entity, at=at))


def _let_go(world: World, entity: Entity, prop: Prop) -> None:
    if prop.home:
        entity.transform.at = prop.home
        entity.transform.snap()
        world.detach(entity, Held)
    prop.pressed_at = prop.home = None
