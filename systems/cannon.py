"""Input: aim by angle, release to fire."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from components.cannon import Cannon, Fired
from components.supply import Supply
from engine.entity import Entity
from engine.expression.functions import clamp
from engine.expression.names import Scope
from engine.inputs import Offer, Pointer, tap
from engine.system import Phase, System
from engine.units import Point
from engine.world import World
from systems.hexes import Spot
from systems.shots import FlyShots
from systems.supply import take
from systems.tracing import Tracer

_FINE_STEP, _COARSE_STEP = 1.25, 8.0  # Degrees between the aims that bots are offered.
_TAP_DISTANCE = 300


class AimAndFire(System, name="cannon", phase=Phase.INPUT):
    """Turns each `cannon` toward the pointer and raises `fired`."""

    needs = ("supply",)

    def update(self, world: World) -> None:
        """Follows the pointer, and fires on a release above the cannon."""
        for pointer in world.inputs:
            if not isinstance(pointer, Pointer):
                continue
            for entity, cannon, supply in world.query(Cannon, Supply):
                above = pointer.action != "cancel" and pointer.at.y <= entity.transform.y
                cannon.aiming = above or pointer.action in ("release", "cancel")
                if above:
                    entity.transform.angle = _angle_to(entity, cannon, pointer.at)
                if above and pointer.action == "release" and is_ready(world, cannon, supply):
                    _fire(world, entity, cannon, supply)
                    return  # What the shot sets off is not known yet, so no second one follows.

    def offers(self, world: World) -> Iterator[Offer]:
        """Taps across the arc. Where shots are traced, one for each cell that can be reached."""
        shots = world.system(FlyShots)
        for entity, cannon, supply in world.query(Cannon, Supply):
            if not is_ready(world, cannon, supply):
                continue
            at, step = entity.transform.at, _FINE_STEP if shots else _COARSE_STEP
            half = int((90 - cannon.lowest) / step)
            angles = [index * step for index in range(-half, half + 1)]
            held = world.definition.prefab(supply.current)
            if shots:
                for angle, spot in _one_for_each_cell(shots.tracer(world), at, angles):
                    promise = partial(shots.promise_of, world, held, spot)
                    yield Offer(tap(_toward(at, angle, _TAP_DISTANCE)), promise)
            else:
                yield from (Offer(tap(_toward(at, angle, _TAP_DISTANCE))) for angle in angles)


def is_ready(world: World, cannon: Cannon, supply: Supply) -> bool:
    """Whether a release would fire."""
    return bool(supply.current and cannon.enabled(Scope(world)))


def _one_for_each_cell(
    tracer: Tracer, start: Point, angles: list[float]
) -> list[tuple[float, Spot]]:
    """For each cell, the middle of the widest fan of angles that reaches it."""
    fans = groupby(angles, lambda angle: tracer.trace(start, angle).spot)
    widest = dict(sorted(((spot, list(fan)) for spot, fan in fans), key=lambda fan: len(fan[1])))
    return sorted((fan[len(fan) // 2], spot) for spot, fan in widest.items())


def _angle_to(entity: Entity, cannon: Cannon, target: Point) -> float:
    across, down = target.moved(entity.transform.at, -1)
    widest = 90 - cannon.lowest
    return clamp(math.degrees(math.atan2(across, abs(down))), -widest, widest)


def _toward(start: Point, angle: float, distance: float) -> Point:
    radians = math.radians(angle)
    x, y = start.moved((math.sin(radians), -math.cos(radians)), distance)
    return Point(round(x, 1), round(y, 1))


def _fire(world: World, entity: Entity, cannon: Cannon, supply: Supply) -> None:
    at, radians = entity.transform.at, math.radians(entity.transform.angle)
    piece = world.spawn(take(world, supply), at)
    piece.transform.velocity = Point(
        math.sin(radians) * cannon.speed, -math.cos(radians) * cannon.speed
    )
    world.emit(Fired(cannon=entity, piece=piece, at=at))
