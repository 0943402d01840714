"""Input: aim along a rail, release to drop."""

from collections.abc import Iterator
from functools import partial

from components.bodies import Container
from components.rail import Dropped, Rail, Reloaded
from components.supply import Supply
from engine.entity import Entity
from engine.expression.functions import clamp
from engine.expression.scope import Scope
from engine.faults import Fault, FaultError
from engine.inputs import Offer, Pointer, Push, tap
from engine.loading.definition import Definition
from engine.prefab import Prefab
from engine.system import Phase, System
from engine.units import CANVAS_HEIGHT, Point, ticks_in
from engine.world import World
from systems.pieces.supply import take
from systems.previews import SweepsBodies, undoable

STOPS = 21
"""Evenly spaced places that are offered to bots."""

_CLEARANCE = 0.5  # Between the held piece and a wall, so that a fall does not start in contact.


class SlideAndDrop(System, name="rail", phase=Phase.INPUT):
    """Moves each `rail` with the pointer and raises `dropped` and `reloaded`."""

    reads = (Rail,)
    raises = (Dropped, Reloaded)
    needs = ("supply", "physics")

    @classmethod
    def audit(cls, definition: Definition) -> Iterator[Fault]:
        """Finds rails that are over no container."""
        for name, prefab in definition.prefabs.items():
            if (rail := prefab.get(Rail)) and not definition.prefabs[rail.over].get(Container):
                written = definition.checker.written["prefabs"][name]["rail"]["over"]
                yield Fault(f"`{rail.over}` has no `container` to be over.", written.place)

    def update(self, world: World) -> None:
        """Follows the pointer, counts the cooldown down, and drops."""
        for entity, rail, supply in world.query(Rail, Supply):
            if not supply.current:
                continue
            if rail.waiting:
                rail.waiting -= 1
                if not rail.waiting:
                    world.emit(Reloaded(prefab=supply.current, at=entity.transform.at))
            if not rail.enabled(Scope(world)):
                rail.released_at = None
                continue
            for pointer in world.inputs:
                if isinstance(pointer, Pointer) and pointer.action != "cancel":
                    rail.aim = pointer.at.x
                    if pointer.action == "release":
                        rail.released_at = pointer.at.x
            wanted = rail.aim if rail.released_at is None else rail.released_at
            if wanted is not None and (
                wanted != entity.transform.x or rail.waiting or world.inputs
            ):
                left, right = _span(world, rail, supply)
                entity.transform.x = clamp(wanted, left, right)
            if rail.released_at is not None and not rail.waiting:
                rail.released_at = None
                with undoable(world):
                    _drop(world, entity, rail, supply)

    def steer(self, world: World, cursor: Point | None, push: Push) -> Point | None:
        """Along the rail."""
        for entity, _ in world.query(Rail):
            return entity.transform.at.moved((push.direction.x, 0), push.glide)
        return None

    def offers(self, world: World) -> Iterator[Offer]:
        """Taps along each rail that is ready."""
        for entity, rail, supply in world.query(Rail, Supply):
            if supply.current and not rail.waiting and rail.enabled(Scope(world)):
                left, right = _span(world, rail, supply)
                held = world.definition.prefab(supply.current)
                for stop in range(STOPS):
                    x = round(left + (right - left) * stop / (STOPS - 1), 1)
                    start = Point(x, entity.transform.y)
                    yield Offer(tap(start), partial(_promise, world, held, start))


def _promise(world: World, held: Prefab, start: Point) -> float:
    """Prefers landing on a twin, then on the next tier, then low down and burying nothing."""
    at, struck = landing(world, start, held)
    depth = at.y / CANVAS_HEIGHT
    if struck is None or struck.prefab.chain != held.chain:
        return depth
    step = struck.prefab.tier - held.tier
    return depth + (1.0 if step == 0 else 0.15 if step == 1 else -0.1 if step < 0 else 0.0)


def landing(world: World, start: Point, piece: Prefab) -> tuple[Point, Entity | None]:
    """Where a piece that falls straight down first touches, and what."""
    end = Point(start.x, CANVAS_HEIGHT + piece.radius)
    physics = world.system(SweepsBodies)
    return physics.sweep(world, start, end, piece) if physics else (end, None)


def _span(world: World, rail: Rail, supply: Supply) -> tuple[float, float]:
    holder = world.named(rail.over)
    if holder is None or (container := holder.get(Container)) is None:
        raise FaultError.at(None, f"A rail is over `{rail.over}`, which is no container in play.")
    radius = world.definition.prefab(supply.current).radius
    room = max(0.0, container.width / 2 - radius - rail.jitter - _CLEARANCE)
    return holder.transform.x - room, holder.transform.x + room


def _drop(world: World, entity: Entity, rail: Rail, supply: Supply) -> None:
    at = entity.transform.at.moved((world.random.between(-rail.jitter, rail.jitter), 0))
    piece = world.spawn(take(world, supply), at)
    piece.transform.vy = rail.speed
    rail.waiting = max(1, ticks_in(rail.cooldown))
    world.emit(Dropped(piece=piece, at=at))
