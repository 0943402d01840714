"""The entities of one world, and caches that last until something that they read has changed."""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

import esper

from engine.entity import Entity, enter, slots
from engine.faults import FaultError
from engine.prefab import Component, Prefab
from engine.transform import Floats, Slots, Transforms
from engine.units import Point

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
S = TypeVar("S", bound="Store")
T = TypeVar("T")
P = ParamSpec("P")

MOST_ENTITIES = 20_000

Subject = type[Component] | type[Entity] | str
"""What a cache can read: a kind of component, a prefab's tag, or `Entity` for all entities."""
Selection = type[Component] | str

_context_numbers = itertools.count()
_abandoned_contexts: list[str] = []


def derived(
    *reads: Subject,
) -> Callable[[Callable[Concatenate[S, P], T]], Callable[Concatenate[S, P], T]]:
    """Keeps what a function makes of a world, until one of the things it `reads` comes or goes.

    A component's base class stands for all its kinds. Fields that systems set do not count.
    """

    def decorate(build: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
        @wraps(build)
        def cached(store: S, /, *arguments: P.args, **options: P.kwargs) -> T:
            key = (build, *arguments, *options.items()) if arguments or options else build
            if key not in store._caches:
                store._keep(key, build(store, *arguments, **options), reads)
            value: T = store._caches[key]
            return value

        return cached

    return decorate


class Store:
    """Queries come in id order and leave out the removed.

    A removed entity stays readable until the tick ends, so rules can ask about what an event names.
    esper drops all its own query caches at any change, so it is asked only when ours are stale.
    """

    def __init__(self) -> None:
        self.transforms = Transforms()
        self.entities: dict[int, Entity] = {}
        self.next_id = 0
        self.edition = 0
        """Rises whenever an entity or a component comes or goes."""
        self._removed: list[Entity] = []
        self._by_tag: defaultdict[str, dict[int, Entity]] = defaultdict(dict)
        self._caches: dict[Hashable, Any] = {}
        self._readers: defaultdict[Subject, set[Hashable]] = defaultdict(set)
        self._journals: dict[frozenset[Subject], set[Entity]] = {}
        self._context = f"popdrop-{next(_context_numbers)}"
        enter(self._context)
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
        entity = Entity(self.next_id, prefab, transform, self._context)
        self.entities[entity.id] = entity
        self.next_id += 1
        for tag in prefab.tags:
            self._by_tag[tag][entity.id] = entity
        enter(self._context)
        parts: list[object] = [component.fresh() for component in prefab.components.values()]
        entity.handle = esper.create_entity(entity, *parts)
        self._note(entity, prefab.components, Entity, *prefab.tags)
        return entity

    def recreate(self, id: int, prefab: Prefab) -> Entity:
        """Stamps an entity under an id that is free again."""
        next_id, self.next_id = self.next_id, id
        entity = self.create(prefab)
        self.next_id = max(next_id, self.next_id)
        for index in (self.entities, *(self._by_tag[tag] for tag in prefab.tags)):
            for later in sorted(other for other in index if other > id):
                index[later] = index.pop(later)
        return entity

    def remove(self, entity: Entity) -> None:
        """Takes an entity out of play. Removing it twice does no harm."""
        if entity.alive:
            entity.alive = False
            del self.entities[entity.id]
            for tag in entity.prefab.tags:
                self._by_tag[tag].pop(entity.id, None)
            self._removed.append(entity)
            self._note(entity, map(type, entity.components()), Entity, *entity.prefab.tags)

    def attach(self, entity: Entity, component: Component) -> None:
        """Adds a component, or replaces the one of its kind."""
        enter(self._context)
        esper.add_component(entity.handle, component)
        self._note(entity, [type(component)])

    def detach(self, entity: Entity, kind: type[Component]) -> None:
        """Takes a component off."""
        enter(self._context)
        esper.remove_component(entity.handle, kind)
        self._note(entity, [kind])

    @overload
    def query(self, a: type[A], /) -> list[tuple[Entity, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[Entity, A, B]]: ...
    def query(self, *kinds: type[Component]) -> list[Any]:
        """The entities that have all these components, each with them."""
        if (found := self._caches.get(kinds)) is None:
            enter(self._context)
            rows = (row for _, row in esper.get_components(Entity, *kinds) if row[0].alive)
            found = self._keep(kinds, sorted(rows, key=lambda row: row[0].id), kinds)
        return found

    def having(self, selection: Selection) -> list[Entity]:
        """The entities with a kind of component, or whose prefab has a tag."""
        if (found := self._caches.get(selection)) is None:
            if isinstance(selection, str):
                found = list(self._by_tag[selection].values())
            else:
                found = [entity for entity, _ in self.query(selection)]
            self._keep(selection, found, [selection])
        return found

    def named(self, name: str) -> Entity | None:
        """The first entity of a prefab."""
        for entity in self._by_tag[name].values():
            if entity.prefab.name == name:
                return entity
        return None

    def slots_of(self, selection: Selection) -> Slots:
        """The transform rows of `having(selection)`, in the same order."""
        if (found := self._caches.get(key := (slots, selection))) is None:
            found = self._keep(key, slots(self.having(selection)), [selection])
        return found

    def rows_of(self, selection: Selection) -> Floats:
        """A copy of those rows."""
        return self.transforms.now.take(self.slots_of(selection), axis=0)

    def changed(self, reads: frozenset[Subject]) -> set[Entity]:
        """The entities on which some things have come or gone since they were last asked about.

        It lets one index follow a world without reading all of it again. At first, all are new.
        """
        found = self._journals[reads] if reads in self._journals else set(self.entities.values())
        self._journals[reads] = set()
        return found

    def bury(self) -> None:
        """Forgets the removed entities."""
        for entity in self._removed:
            enter(self._context)
            esper.delete_entity(entity.handle, immediate=True)
            self.transforms.release(entity.transform)
        self._removed.clear()

    def add_processor(self, processor: esper.Processor, priority: int) -> None:
        """Schedules a processor. Higher priorities run first."""
        enter(self._context)
        esper.add_processor(processor, priority)

    def run_processors(self) -> None:
        """Runs every processor once on this world."""
        enter(self._context)
        esper.process(self)

    def _keep(self, key: Hashable, value: T, reads: Iterable[Subject]) -> T:
        self._caches[key] = value
        for subject in reads:
            self._readers[subject].add(key)
        return value

    def _note(self, entity: Entity, kinds: Iterable[type[Component]], *more: Subject) -> None:
        """Drops the caches that read what has just come or gone."""
        self.edition += 1
        subjects = {*more, *(base for kind in kinds for base in _lineage(kind))}
        for subject in subjects & self._readers.keys():
            for key in self._readers.pop(subject):
                self._caches.pop(key, None)
        for reads, journal in self._journals.items():
            if not reads.isdisjoint(subjects):
                journal.add(entity)


@cache
def _lineage(kind: type[Component]) -> list[type[Component]]:
    return [base for base in kind.__mro__ if issubclass(base, Component)]
