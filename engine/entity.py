"""Entities: handles on what esper keeps."""

import math
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, TypeVar

import esper
import numpy as np

from engine.expression.operators import kind_of
from engine.prefab import Component, Prefab
from engine.transform import Slots, Transform

A = TypeVar("A", bound=Component)


def enter(context: str) -> None:
    """Every use of esper starts here, because it keeps its worlds in module globals."""
    if esper.current_world != context:
        esper.switch_world(context)


class Entity:
    """A thing in a world. Its `id` orders it, and stays the same through a save."""

    __slots__ = ("_context", "alive", "handle", "id", "prefab", "transform")

    PLACE_FACTS = ("x", "y", "at", "angle", "velocity", "radius", "scale")
    restless_fields = frozenset(("speed", "top", *PLACE_FACTS))
    """Those that may change from one tick to the next."""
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
        enter(self._context)
        return esper.try_component(self.handle, kind)

    def has(self, selection: type[Component] | str) -> bool:
        """Whether it has a kind of component, or its prefab a tag."""
        if isinstance(selection, str):
            return selection in self.prefab.tags
        return self.get(selection) is not None

    def components(self) -> list[Component]:
        """All of its components."""
        enter(self._context)
        parts: Iterable[Any] = esper.components_for_entity(self.handle)
        return [part for part in parts if part is not self]

    def read(self, name: str) -> Any:
        """What `entity.name` means in an expression. A component that it lacks is `none`."""
        return fact(self) if (fact := _FACTS.get(name)) else self.part(name)

    def part(self, keyword: str) -> Component | None:
        """The component that data calls by a keyword, whichever plug-in's it is."""
        for kind in Component.registry.claims(keyword):
            if component := self.get(kind):
                return component
        return None


_FACTS: dict[str, Callable[[Entity], Any]] = {
    "id": attrgetter("id"),
    "prefab": attrgetter("prefab.name"),
    "speed": lambda it: math.hypot(*it.transform.velocity),
    "top": lambda it: it.transform.y - it.transform.radius * it.transform.scale,
    **{name: attrgetter(f"transform.{name}") for name in Entity.PLACE_FACTS},
    **{name: attrgetter(f"prefab.{name}") for name in Prefab.FACTS},
}


def entities_in(value: Any) -> list[Entity]:
    """What an expression gave, as a list of entities. Lists in a list are joined."""
    found = value if isinstance(value, list) else [] if value is None else [value]
    if found and isinstance(found[0], list):
        return list(dict.fromkeys(entity for part in found for entity in entities_in(part)))
    for item in found:
        if not isinstance(item, Entity):
            raise TypeError(f"{kind_of(item)} is not an entity")
    return found


def slots(entities: Iterable[Entity]) -> Slots:
    """The entities' rows in the transform table."""
    return np.array([entity.transform.slot for entity in entities], np.intp)
