"""Input: an entity follows the pointer within bounds."""

import math
from collections.abc import Iterator
from functools import partial

from components.bodies import Body
from components.gestures import Follow, Released
from engine.entity import Entity
from engine.expression.functions import clamp
from engine.expression.scope import Scope
from engine.inputs import Offer, Pointer, Push, tap
from engine.system import Phase, System
from engine.units import ORIGIN, TICK, Point
from engine.world import World
from systems.lens import lens_of

STOPS = 9
"""Evenly spaced places that are offered to bots, besides the best one."""

_KEY_GEARING = 2.0
_WOBBLE = 14.0  # The bot meets a body off centre by turns, so that no rally goes on for ever.


class FollowPointer(System, name="follow", phase=Phase.INPUT):
    """Moves each `follow` toward the pointer, and raises `released`."""

    reads = (Follow,)
    raises = (Released,)

    def update(self, world: World) -> None:
        """A fixed body that is moved so pushes what it meets."""
        for entity, follow in world.query(Follow):
            if not follow.enabled(Scope(world)):
                continue
            for given in world.inputs:
                if isinstance(given, Pointer) and given.action != "cancel":
                    follow.goal = _within(follow, lens_of(world).to_world(given.at))
                    if given.action == "release":
                        world.emit(Released(entity=entity))
            if follow.goal and (gap := math.dist(at := entity.transform.at, follow.goal)):
                share = follow.speed * TICK / gap
                entity.transform.at = (
                    at.moved(follow.goal.minus(at), share) if share < 1 else follow.goal
                )

    def steer(self, world: World, cursor: Point | None, push: Push) -> Point | None:
        """From where the entity is going."""
        for entity, follow in world.query(Follow):
            here = follow.goal or entity.transform.at
            return _within(follow, here.moved(push.direction, push.glide * _KEY_GEARING))
        return None

    def offers(self, world: World) -> Iterator[Offer]:
        """Places from corner to corner. While nothing flies, they are taps."""
        lens = lens_of(world)
        for entity, follow in world.query(Follow):
            if not follow.enabled(Scope(world)):
                continue
            best, span = _meeting(world, entity, follow), follow.end.minus(follow.start)
            stops = [follow.start.moved(span, stop / (STOPS - 1)) for stop in range(STOPS)]
            flying = any(body.transform.velocity != ORIGIN for body in _free_bodies(world))
            for stop in (best, *stops):
                at, promise = lens.to_canvas(stop), partial(float, 1 / (1 + math.dist(stop, best)))
                yield Offer((Pointer("hover", at),) if flying else tap(at), promise, reflex=True)


def _within(follow: Follow, point: Point) -> Point:
    spans = (sorted(ends) for ends in zip(follow.start, follow.end, strict=True))
    return Point(*(clamp(value, *span) for value, span in zip(point, spans, strict=True)))


def _free_bodies(world: World) -> list[Entity]:
    return [entity for entity, body in world.query(Body) if body.motion == "free"]


def _meeting(world: World, entity: Entity, follow: Follow) -> Point:
    if follow.meets:
        return _within(follow, follow.meets.point(Scope(world)))
    bodies = [body.transform for body in _free_bodies(world) if body is not entity]
    here = entity.transform.at
    nearest = min(
        bodies, key=lambda body: math.dist(body.at, _within(follow, body.at)), default=None
    )
    aside = _WOBBLE * math.sin(world.ticks / 47)
    return _within(
        follow, nearest.at.moved(nearest.velocity, 2 * TICK).moved((aside, 0)) if nearest else here
    )
