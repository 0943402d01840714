"""A world's whole state as plain data, for saving, hashing and looking ahead.

An entity is stored as its prefab's name and what differs from that prefab. So a snapshot is
small, and a retuned game applies to a pile that was saved before the change.
"""

import contextlib
import json
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import Field

from engine.clock import WallClock
from engine.definition.spec import Model, field_adapter
from engine.entity import Entity
from engine.loading.definition import Definition
from engine.prefab import Component, drop_unhashed
from engine.storage.documents import Stored
from engine.transform import MOTION, RADIUS, SCALE
from engine.world import ROOT, Outcome, Postponed, World


class StoredEntity(Stored):
    """One entity."""

    id: int
    prefab: str
    motion: Annotated[list[float], Field(min_length=6, max_length=6)]
    """Angle in radians, x, y, and the speeds of x, y and angle."""
    scale: float = 1.0
    components: dict[str, dict[str, Any]] = {}
    """Those that were added, and the fields of the prefab's that have changed."""
    removed: list[str] = []
    """The prefab's components that it no longer has."""
    radius: float | None = None
    """Unless it is the prefab's."""


class Snapshot(Stored):
    """A world between two ticks."""

    seed: int
    draws: int
    streams: dict[str, int] = {}
    ticks: int
    clock: WallClock
    outcome: Outcome
    variables: dict[str, Any]
    counted_until: dict[str, float]
    postponed: list[Postponed]
    events: dict[str, int]
    next_id: int
    entities: list[StoredEntity]

    def digest(self, format: int = 2) -> str:
        """A hash of the components, the variables and the random generator.

        Format 1 knew nothing of what was removed or resized. Where nothing is, the two agree.
        """
        covered = self.model_dump(exclude={"ticks", "clock", "events"})
        if not self.streams:
            del covered["streams"]
        for entity in covered["entities"]:
            drop_unhashed(entity["components"])
            for key in ("removed", "radius"):
                if format == 1 or entity[key] in (None, []):
                    del entity[key]
        return sha256(json.dumps(covered).encode()).hexdigest()


class Opening(Stored):
    """All that a level's first moment depends on, besides its definition."""

    seed: int
    clock: WallClock
    carried: dict[str, Any]
    """Values for the variables that outlast a level."""
    counted_until: dict[str, float]
    ticks: Literal[0] = 0


def build_world(
    definition: Definition,
    start: Opening | Snapshot,
    arrange: Callable[[World], None] | None = None,
) -> World:
    """A level in progress, or a fresh one with what `arrange` changes."""
    if isinstance(start, Snapshot):
        return restore(definition, start)
    world = World(definition, start.seed)
    world.variables.adopt(start.carried)
    world.variables.counted_until, world.clock = dict(start.counted_until), start.clock
    world.begin(arrange)
    return world


def take_snapshot(world: World) -> Snapshot:
    """Reads a world without disturbing it."""
    stored = map(_stored, world.entities.values())
    return _snapshot(world, [StoredEntity.model_construct(**fields) for fields in stored])


def plain_snapshot(world: World) -> dict[str, Any]:
    """The same as lists and maps, which takes a fraction of the time."""
    entities = list(map(_stored, world.entities.values()))
    return _snapshot(world, []).model_dump(mode="json") | {"entities": entities}


def _snapshot(world: World, entities: list[StoredEntity]) -> Snapshot:
    return Snapshot(
        seed=world.random.seed,
        draws=world.random.draws,
        streams=world.random.streams or {},
        ticks=world.ticks,
        clock=world.clock,
        outcome=world.outcome,
        variables=world.variables.values,
        counted_until=world.variables.counted_until,
        postponed=world.postponed,
        events=world.event_counts,
        next_id=world.next_id,
        entities=entities,
    )


def restore(definition: Definition, snapshot: Snapshot) -> World:
    """Builds a world from a snapshot. What the definition no longer has a place for is left out."""
    world = World(definition, snapshot.seed)
    _set_dice(world, snapshot)
    world.ticks, world.clock, world.outcome = snapshot.ticks, snapshot.clock, snapshot.outcome
    world.variables.adopt(snapshot.variables)
    world.variables.counted_until = dict(snapshot.counted_until)
    world.postponed = list(snapshot.postponed)
    world.event_counts.update(snapshot.events)
    with definition.checker.checking():
        for stored in snapshot.entities:
            if stored.prefab == ROOT.name:
                _revive(world, world.entities[0], stored)
            elif stored.prefab in definition.prefabs and stored.id >= world.next_id:
                world.next_id = stored.id
                _revive(world, world.spawn(stored.prefab), stored)
    world.next_id = max(world.next_id, snapshot.next_id)
    return world


def rewind(world: World, snapshot: Snapshot) -> None:
    """Puts a world back as it was. Its ticks, its wall clock and its counts of events go on."""
    wanted = {stored.id: stored for stored in snapshot.entities}
    root = world.entities[0]
    for component in root.components():
        world.detach(root, type(component))
    for entity in list(world.entities.values())[1:]:
        if entity.id in wanted and _stored(entity) == vars(wanted[entity.id]):
            del wanted[entity.id]
        else:
            world.remove(entity)
    with world.definition.checker.checking():
        for id, stored in wanted.items():
            if not id:
                _revive(world, root, stored)
            elif prefab := world.definition.prefabs.get(stored.prefab):
                _revive(world, world.recreate(id, prefab), stored)
    world.next_id = snapshot.next_id
    _set_dice(world, snapshot)
    world.variables.adopt(snapshot.variables)
    world.variables.counted_until = dict(snapshot.counted_until)
    late = world.ticks - snapshot.ticks
    world.postponed = [due._replace(tick=due.tick + late) for due in snapshot.postponed]
    world.reopen(snapshot.outcome)


def _set_dice(world: World, snapshot: Snapshot) -> None:
    world.random.draws = snapshot.draws
    if world.random.streams is not None:
        world.random.streams = snapshot.streams


def _stored(entity: Entity) -> dict[str, Any]:
    """The fields of its `StoredEntity`."""
    prefab, components = entity.prefab, {}
    missing = dict(prefab.components)
    for component in entity.components():
        original = missing.pop(kind := type(component), None)
        if original is not None and vars(original) == vars(component):
            continue
        usual = vars(original or _blank(kind))
        changes = {
            name: _plain(value)
            for name, value in vars(component).items()
            if name not in usual or usual[name] != value
        }
        if changes or (original is None and prefab is not ROOT):
            components[kind.keyword] = changes
    row = entity.transform.row.tolist()
    return {
        "id": entity.id,
        "prefab": prefab.name,
        "motion": row[MOTION],
        "scale": row[SCALE],
        "components": dict(sorted(components.items())),
        "removed": sorted(kind.keyword for kind in missing),
        "radius": None if row[RADIUS] == prefab.radius else row[RADIUS],
    }


@cache
def _blank(kind: type[Component]) -> Component:
    return kind.model_construct()


def _plain(value: Any) -> Any:
    if type(value) in (int, float, str):
        return value
    if isinstance(value, Model):
        value = vars(value)
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, set):
        value = sorted(value)
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _revive(world: World, entity: Entity, stored: StoredEntity) -> None:
    entity.transform.row[MOTION] = stored.motion
    entity.transform.scale = stored.scale
    if stored.radius is not None:
        entity.transform.radius = stored.radius
    entity.transform.snap()
    for original in entity.prefab.components:
        if original.keyword in stored.removed:
            world.detach(entity, original)
    for keyword, changes in stored.components.items():
        if (kind := world.definition.components.get(keyword)) is None:
            continue
        component = entity.get(kind) or kind.model_construct()
        for name, value in changes.items():
            with contextlib.suppress(KeyError, ValueError):
                setattr(component, name, field_adapter(kind, name).validate_python(value))
        if vars(component).keys() == kind.model_fields.keys():
            world.attach(entity, component)
