"""Input: aim by angle, release to fire."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from components.cannon import Cannon, Fired, Volley
from components.rail import Reloaded
from components.supply import Supply
from engine.entity import Entity
from engine.expression.functions import clamp
from engine.expression.scope import Scope
from engine.inputs import Move, Offer, Pointer, Push, tap
from engine.prefab import Prefab
from engine.system import Phase, System
from engine.units import ORIGIN, Point, Spot, ticks_in
from engine.world import World
from systems.pieces.supply import take
from systems.previews import SweepsBodies, Trace, TracesShots, undoable

_FINE_STEP, _COARSE_STEP = 1.25, 4.0  # Degrees between the aims that bots are offered.
_TAP_DISTANCE = 300
_DEGREES_A_UNIT = 0.2
_ARC_SECONDS = 1.5  # How far bots look along an arc.


class AimAndFire(System, name="cannon", phase=Phase.INPUT):
    """Turns each `cannon` toward the pointer and raises `fired`."""

    reads = (Cannon,)
    raises = (Fired, Reloaded)
    needs = ("supply",)

    def set_up(self, world: World) -> None:
        """Points each cannon along the middle of its arc."""
        for entity, cannon in world.query(Cannon):
            entity.transform.angle = _aim(cannon, 0)
            entity.transform.snap()

    def update(self, world: World) -> None:
        """Follows the pointer, and fires on a release in front of the cannon."""
        pointers = [given for given in world.inputs if isinstance(given, Pointer)]
        for entity, cannon, supply in world.query(Cannon, Supply):
            if volley := entity.get(Volley):
                _fire_on(world, entity, cannon, volley)
                continue
            if cannon.waiting:
                cannon.waiting -= 1
                if not cannon.waiting:
                    world.emit(Reloaded(prefab=supply.current, at=entity.transform.at))
            for pointer in pointers:
                across, down = pointer.at.minus(entity.transform.at)
                ahead = pointer.action != "cancel" and (down <= 0) == (cannon.facing == "up")
                cannon.aiming = ahead or pointer.action in ("release", "cancel")
                if ahead:
                    entity.transform.angle = _aim(
                        cannon, math.degrees(math.atan2(across, abs(down)))
                    )
                if ahead and pointer.action == "release" and is_ready(world, cannon, supply):
                    with undoable(world):
                        _fire(world, entity, cannon, supply)
                    break  # What the shot sets off is not known yet, so no second one follows.

    def steer(self, world: World, cursor: Point | None, push: Push) -> Point | None:
        """Round the arc."""
        for entity, cannon in world.query(Cannon):
            angle = entity.transform.angle
            rightward = angle if cannon.facing == "up" else 180 - angle
            turned = _aim(cannon, rightward + push.direction.x * push.glide * _DEGREES_A_UNIT)
            return along(entity.transform.at, turned, _TAP_DISTANCE)
        return None

    def offers(self, world: World) -> Iterator[Offer]:
        """Taps across the arc. Where shots are traced, one for each cell that can be reached."""
        shots = world.system(TracesShots)
        for entity, cannon, supply in world.query(Cannon, Supply):
            if not is_ready(world, cannon, supply):
                continue
            at, step = entity.transform.at, _FINE_STEP if shots else _COARSE_STEP
            half = int((90 - cannon.lowest) / step)
            angles = [_aim(cannon, index * step) for index in range(-half, half + 1)]
            held = world.definition.prefab(supply.current)
            if shots:
                for angle, spot in _one_for_each_cell(partial(shots.trace, world, at), angles):
                    yield Offer(_tap_along(at, angle), partial(shots.promise_of, world, held, spot))
            else:
                for angle in angles:
                    promise = partial(_promise_of_arc, world, entity, cannon, held, angle)
                    yield Offer(_tap_along(at, angle), promise)


def is_ready(world: World, cannon: Cannon, supply: Supply) -> bool:
    """Whether a release would fire."""
    return bool(supply.current and not cannon.waiting and cannon.enabled(Scope(world)))


def along(start: Point, angle: float, distance: float) -> Point:
    """The point at a distance along an aim."""
    radians = math.radians(angle)
    return start.moved((math.sin(radians), -math.cos(radians)), distance)


def arc_of(
    world: World, at: Point, cannon: Cannon, angle: float, piece: Prefab, seconds: float
) -> tuple[list[Point], Entity | None]:
    """The flight of a body from a cannon at a point, and what it first strikes."""
    start, velocity = along(at, angle, cannon.muzzle), along(ORIGIN, angle, cannon.speed)
    if physics := world.system(SweepsBodies):
        return physics.flight(world, start, velocity, piece, seconds)
    return [start, start.moved(velocity, seconds)], None


def _promise_of_arc(
    world: World, owner: Entity, cannon: Cannon, held: Prefab, angle: float
) -> float:
    path, struck = arc_of(world, owner.transform.at, cannon, angle, held, _ARC_SECONDS)
    if struck and cannon.appeal:
        worth = cannon.appeal.number(Scope(world, it=struck))
    else:
        worth = struck is not None and struck.prefab is held
    return worth + path[-1].x % 1 / 10  # Breaks ties without favouring one side.


def _one_for_each_cell(
    trace: Callable[[float], Trace], angles: list[float]
) -> list[tuple[float, Spot]]:
    """For each cell, the middle of the widest fan of angles that reaches it."""
    fans = groupby(angles, lambda angle: trace(angle).spot)
    widest = dict(sorted(((spot, list(fan)) for spot, fan in fans), key=lambda fan: len(fan[1])))
    return sorted((fan[len(fan) // 2], spot) for spot, fan in widest.items())


def _aim(cannon: Cannon, rightward: float) -> float:
    """The entity's angle for so many degrees from the middle of the arc."""
    limited = clamp(rightward, cannon.lowest - 90, 90 - cannon.lowest)
    return limited if cannon.facing == "up" else 180 - limited


def _tap_along(start: Point, angle: float) -> Move:
    x, y = along(start, angle, _TAP_DISTANCE)
    return tap(Point(round(x, 1), round(y, 1)))


def _fire(world: World, entity: Entity, cannon: Cannon, supply: Supply) -> None:
    count = int(cannon.volley.number(Scope(world)))
    at = along(entity.transform.at, entity.transform.angle, cannon.muzzle)
    volley = Volley(prefab=take(world, supply), at=at, left=count)
    _fire_on(world, entity, cannon, volley)
    cannon.waiting = max(ticks_in(cannon.cooldown), volley.left > 0)
    if volley.left > 0:
        world.attach(entity, volley)


def _fire_on(world: World, entity: Entity, cannon: Cannon, volley: Volley) -> None:
    """Fires the next piece if it is due. The cooldown stands still meanwhile."""
    volley.ticks -= 1
    if volley.ticks > 0:
        return
    piece = world.spawn(volley.prefab, volley.at)
    piece.transform.velocity = along(ORIGIN, entity.transform.angle, cannon.speed)
    volley.left, volley.ticks = volley.left - 1, ticks_in(cannon.interval)
    world.emit(Fired(cannon=entity, piece=piece, at=volley.at))
    if volley.left <= 0 and entity.get(Volley):
        world.detach(entity, Volley)
