"""Entities, and the store that keeps them in esper."""

import itertools
import math
import weakref
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar, overload

import esper
import numpy as np

from engine.expression.operators import kind_of
from engine.faults import FaultError
from engine.prefab import Component, Prefab
from engine.transform import Floats, Slots, Transform, Transforms
from engine.units import Point

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
T = TypeVar("T")

MOST_ENTITIES = 20_000

_context_numbers = itertools.count()
_abandoned_contexts: list[str] = []


def _enter(context: str) -> None:
    """Every use of esper starts here, because it keeps its worlds in module globals."""
    if esper.current_world != context:
        esper.switch_world(context)


class Entity:
    """A thing in a world. Its `id` orders it, and stays the same through a save."""

    __slots__ = ("_context", "alive", "handle", "id", "prefab", "transform")

    PLACE_FACTS = ("x", "y", "at", "angle", "velocity", "radius", "scale")
    FACTS = ("id", "prefab", "speed", "top", *PLACE_FACTS, *Prefab.FACTS)

    def __init__(self, id: int, prefab: Prefab, transform: Transform, context: str) -> None:
        self.id = id
        self.prefab = prefab
        self.transform = transform
        self.alive = True
        self.handle = 0
        self._context = context

    def __repr__(self) -> str:
        return f"<{self.prefab.name} {self.id}>"

    def get(self, kind: type[A]) -> A | None:
        """One of its components."""
        _enter(self._context)
        return esper.try_component(self.handle, kind)

    def components(self) -> list[Component]:
        """All of its components."""
        _enter(self._context)
        parts: Iterable[object] = esper.components_for_entity(self.handle)
        return [part for part in parts if isinstance(part, Component)]

    def read(self, name: str) -> Any:
        """What `entity.name` means in an expression. A component that it lacks is `none`."""
        transform = self.transform
        match name:
            case "id":
                return self.id
            case "prefab":
                return self.prefab.name
            case "speed":
                return math.hypot(*transform.velocity)
            case "top":
                return transform.y - transform.radius * transform.scale
            case _ if name in self.PLACE_FACTS:
                return getattr(transform, name)
            case _ if name in Prefab.FACTS:
                return getattr(self.prefab, name)
        return self.get(Component.registry.find(name))


def entities_in(value: Any) -> list[Entity]:
    """What an expression gave, as a list of entities."""
    found = value if isinstance(value, list) else [] if value is None else [value]
    for item in found:
        if not isinstance(item, Entity):
            raise TypeError(f"{kind_of(item)} is not an entity")
    return found


def slots(entities: Iterable[Entity]) -> Slots:
    """The entities' rows in the transform table."""
    return np.array([entity.transform.slot for entity in entities], np.intp)


class Store:
    """The entities of one world. Queries come in id order and leave out the removed.

    A removed entity stays readable until the tick ends, so rules can ask about what an event names.
    """

    def __init__(self) -> None:
        self.transforms = Transforms()
        self.entities: dict[int, Entity] = {}
        self.next_id = 0
        self.edition = 0
        """Rises whenever an entity or a component comes or goes."""
        self._removed: list[Entity] = []
        self._derived: dict[Hashable, Any] = {}
        self._context = f"popdrop-{next(_context_numbers)}"
        _enter(self._context)
        while _abandoned_contexts:
            esper.delete_world(_abandoned_contexts.pop())
        # Collection can happen on any thread, so the context is only noted here and deleted above.
        weakref.finalize(self, _abandoned_contexts.append, self._context)

    def create(self, prefab: Prefab, at: Point | None = None) -> Entity:
        """Stamps an entity from a prefab."""
        if len(self.entities) >= MOST_ENTITIES:
            message = f"Cannot spawn `{prefab.name}`: the limit is {MOST_ENTITIES:,} entities."
            raise FaultError.at(None, message)
        basics = prefab.basics
        transform = self.transforms.allocate(at or basics.at, basics.angle, basics.radius)
        entity = self.entities[self.next_id] = Entity(
            self.next_id, prefab, transform, self._context
        )
        self.next_id += 1
        self._change()
        parts: list[object] = [component.fresh() for component in prefab.components.values()]
        entity.handle = esper.create_entity(entity, *parts)
        return entity

    def remove(self, entity: Entity) -> None:
        """Takes an entity out of play. Removing it twice does no harm."""
        if entity.alive:
            entity.alive = False
            del self.entities[entity.id]
            self._removed.append(entity)
            self._change()

    def attach(self, entity: Entity, component: Component) -> None:
        """Adds a component, or replaces the one of its kind."""
        self._change()
        esper.add_component(entity.handle, component)

    def detach(self, entity: Entity, kind: type[Component]) -> None:
        """Takes a component off."""
        self._change()
        esper.remove_component(entity.handle, kind)

    @overload
    def query(self, a: type[A], /) -> list[tuple[Entity, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[Entity, A, B]]: ...
    def query(self, *kinds: type[Component]) -> list[Any]:
        """The entities that have all these components, each with them."""
        if (found := self._derived.get(kinds)) is None:
            _enter(self._context)
            rows = (row for _, row in esper.get_components(Entity, *kinds) if row[0].alive)
            found = self._derived[kinds] = sorted(rows, key=lambda row: row[0].id)
        return found

    def tagged(self, tag: str) -> list[Entity]:
        """The entities whose prefab has a tag, or that have the component of that name."""
        if (found := self._derived.get(("tag", tag))) is None:
            if kind := Component.registry.get(tag):
                found = [entity for entity, _ in self.query(kind)]
            else:
                found = [entity for entity in self.entities.values() if tag in entity.prefab.tags]
            self._derived["tag", tag] = found
        return found

    def slots_of(self, tag: str) -> Slots:
        """The transform rows of `tagged(tag)`, in the same order."""
        return self.derived(("slots", tag), lambda: slots(self.tagged(tag)))

    def rows_of(self, tag: str) -> Floats:
        """A copy of those rows."""
        return self.transforms.now.take(self.slots_of(tag), axis=0)

    def derived(self, key: Hashable, build: Callable[[], T]) -> T:
        """A value that is built again only after entities or components have come or gone."""
        if key not in self._derived:
            self._derived[key] = build()
        value: T = self._derived[key]
        return value

    def bury(self) -> None:
        """Forgets the removed entities."""
        for entity in self._removed:
            _enter(self._context)
            esper.delete_entity(entity.handle, immediate=True)
            self.transforms.release(entity.transform)
        self._removed.clear()

    def add_processor(self, processor: esper.Processor, priority: int) -> None:
        """Schedules a processor. Higher priorities run first."""
        _enter(self._context)
        esper.add_processor(processor, priority)

    def run_processors(self) -> None:
        """Runs every processor once on this world."""
        _enter(self._context)
        esper.process(self)

    def _change(self) -> None:
        _enter(self._context)
        self._derived.clear()
        self.edition += 1
