"""A world's whole state as plain data, for saving, hashing and looking ahead.

An entity is stored as its prefab's name and what differs from that prefab. So a snapshot is
small, and a retuned game applies to a pile that was saved before the change.
"""

import json
from hashlib import sha256
from typing import Annotated, Any

from pydantic import BaseModel, Field

from engine.definition.definition import Definition
from engine.definition.spec import Model, field_adapter
from engine.entity import Entity
from engine.faults import FaultError
from engine.prefab import Component
from engine.transform import MOTION
from engine.world import ROOT, Outcome, Postponed, World


class _Stored(BaseModel, defer_build=True, allow_inf_nan=False):
    pass


class StoredEntity(_Stored):
    """One entity."""

    id: int
    prefab: str
    motion: Annotated[list[float], Field(min_length=6, max_length=6)]
    """Angle in radians, x, y, and the speeds of x, y and angle."""
    scale: float = 1.0
    components: dict[str, dict[str, Any]] = {}


class Snapshot(_Stored):
    """A world between two ticks."""

    seed: int
    draws: int
    ticks: int
    now: float
    outcome: Outcome
    variables: dict[str, Any]
    counted_until: dict[str, float]
    postponed: list[Postponed]
    events: dict[str, int]
    next_id: int
    entities: list[StoredEntity]

    def digest(self) -> str:
        """A hash of the components, the variables and the random generator."""
        covered = self.model_dump(exclude={"ticks", "now", "events"})
        return sha256(json.dumps(covered).encode()).hexdigest()


def take_snapshot(world: World) -> Snapshot:
    """Reads a world without disturbing it."""
    return Snapshot(
        seed=world.random.seed,
        draws=world.random.draws,
        ticks=world.ticks,
        now=world.now,
        outcome=world.outcome,
        variables=world.variables.values,
        counted_until=world.variables.counted_until,
        postponed=world.postponed,
        events=world.event_counts,
        next_id=world.next_id,
        entities=[_stored(entity) for entity in world.entities.values()],
    )


def restore(definition: Definition, snapshot: Snapshot) -> World:
    """Builds a world from a snapshot. Raises `FaultError` if it no longer fits the definition."""
    world = World(definition, snapshot.seed)
    world.random.draws = snapshot.draws
    world.ticks, world.now, world.outcome = snapshot.ticks, snapshot.now, snapshot.outcome
    world.variables.adopt(snapshot.variables)
    world.variables.counted_until = dict(snapshot.counted_until)
    world.postponed = list(snapshot.postponed)
    world.event_counts.update(snapshot.events)
    with definition.checker.checking():
        try:
            for stored in snapshot.entities:
                _revive(world, stored)
        except (LookupError, ValueError) as error:
            raise FaultError.at(None, f"The stored state does not fit: {error}") from error
    world.next_id = snapshot.next_id
    return world


def _stored(entity: Entity) -> StoredEntity:
    components = {}
    for component in sorted(entity.components(), key=lambda component: component.keyword):
        kind = type(component)
        original = entity.prefab.get(kind)
        added = original is None and entity.prefab is not ROOT
        usual = vars(original or kind.model_construct())
        changes = {
            name: _plain(value)
            for name, value in vars(component).items()
            if name not in usual or usual[name] != value
        }
        if changes or added:
            components[kind.keyword] = changes
    transform = entity.transform
    return StoredEntity.model_construct(
        id=entity.id,
        prefab=entity.prefab.name,
        motion=transform.row[MOTION].tolist(),
        scale=transform.scale,
        components=components,
    )


def _plain(value: Any) -> Any:
    if isinstance(value, Model):
        value = vars(value)
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, set):
        value = sorted(value)
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _revive(world: World, stored: StoredEntity) -> None:
    if stored.prefab == ROOT.name:
        entity = world.entities[0]
    else:
        world.next_id = stored.id
        entity = world.spawn(stored.prefab)
    entity.transform.row[MOTION] = stored.motion
    entity.transform.scale = stored.scale
    entity.transform.snap()
    for keyword, changes in stored.components.items():
        kind = Component.registry.find(keyword)
        if (component := entity.get(kind)) is None:
            world.attach(entity, component := kind.model_construct())
        for name, value in changes.items():
            setattr(component, name, field_adapter(kind, name).validate_python(value))
