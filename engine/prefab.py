"""Components, and prefabs: the sets of components that entities are stamped from."""

from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar, cast

from engine.definition.checker import Checker
from engine.definition.registry import Registry
from engine.definition.spec import Spec, settable_keys, setting, state_fields
from engine.definition.tree import under
from engine.definition.values import Length, OneOrMore, Position, Untyped
from engine.faults import hint
from engine.units import ORIGIN


class Component(Spec):
    """Typed data on an entity. Declare one as `class Body(Component, name="body")`."""

    registry: ClassVar[Registry[type["Component"]]] = Registry("component")

    unhashed: ClassVar[tuple[str, ...]] = ()
    """State that is saved but left out of the hash, because older recordings lack it."""
    incidental: ClassVar[bool] = False
    """Whether it is only a look or a gesture under way, so that changing it is no move."""

    if not TYPE_CHECKING:  # Systems assign state every tick, and pydantic's own way is slow.
        __setattr__ = object.__setattr__

    def needs_radius(self) -> bool:
        """Whether this makes no sense on an entity without a size."""
        return False

    def fresh(self) -> Self:
        """A copy for one entity: it shares the settings and owns its state."""
        duplicate = self.model_copy()
        values = duplicate.__dict__
        for name in state_fields(type(self)):
            if not isinstance(values[name], int | float | str | tuple):
                values[name] = copy(values[name])
        return duplicate


C = TypeVar("C", bound=Component)


def drop_unhashed(components: dict[str, dict[str, Any]]) -> None:
    """Takes the `unhashed` fields out of an entity's stored changes, as if they had never been."""
    for keyword, changes in list(components.items()):
        for name in Component.registry.get(keyword, Component).unhashed:
            if changes.pop(name, None) is not None and not changes:
                del components[keyword]


class Data(Component, name="data"):
    """A modder's own values, as in `data: {points: 10}`. Expressions read `piece.data.points`."""

    values: dict[str, Untyped] = setting("The values by name.", {})

    def read(self, name: str) -> Any:
        """One of the values."""
        if name not in self.values:
            raise LookupError(f"`data` has no `{name}`.{hint(name, self.values)}")
        return self.values[name]


def data_with(data: Data | None, values: dict[str, Any]) -> Data:
    """A `data` with more values, or other ones."""
    return Data.model_construct(values=(data.values if data else {}) | values)


class Basics(Spec):
    """The keys of a prefab that are not components."""

    title: str = setting("What text calls it. By default its name, in capitalised words.", "")
    tags: Annotated[tuple[str, ...], OneOrMore] = setting("Words that select it.", ())
    radius: Length = setting("Size of its body and its sphere.", 0.0)
    at: Position = setting("Where it starts, unless it is spawned at a point.", ORIGIN)
    angle: float = setting("Degrees clockwise that it starts turned by.", 0.0)


@dataclass(frozen=True, eq=False)
class Prefab:
    """A validated prefab."""

    name: str
    basics: Basics
    components: dict[type[Component], Component]
    chain: str = ""
    tier: int = 0
    """From 1 along its chain; 0 outside any."""

    FACTS: ClassVar = ("title", "tags", "radius", "chain", "tier")

    @property
    def title(self) -> str:
        """What text calls it."""
        return self.basics.title or self.name.replace("_", " ").title()

    @property
    def radius(self) -> float:
        """Its size."""
        return self.basics.radius

    @cached_property
    def tags(self) -> list[str]:
        """Its own tags, its name and its chain."""
        return [tag for tag in (*self.basics.tags, self.name, self.chain) if tag]

    def get(self, kind: type[C]) -> C | None:
        """One of its components, which must not be changed."""
        return cast("C | None", self.components.get(kind))

    def read(self, name: str) -> Any:
        """What `prefab(...).name` means in an expression."""
        if name in self.FACTS or name == "name":
            return getattr(self, name)
        return next(filter(None, map(self.get, Component.registry.claims(name))), None)


def as_prefab(name: str, node: Any, chain: str = "", tier: int = 0) -> Prefab:
    """Validates a prefab whose inheritance is resolved, reporting each faulty part."""
    checker = Checker.current()
    fields = checker.map_at(under(name, node), name)
    plain_keys = settable_keys(Basics)
    components: dict[type[Component], Component] = {}
    for key, value in fields.items():
        if key in Component.registry:
            kind = checker.attempt(Component.registry.find, key)
            written = under("values", value) if kind is Data else value
            if kind and (component := checker.attempt(kind.model_validate, written)):
                components[kind] = component
        elif key not in plain_keys:
            advice = hint(key, [*plain_keys, *Component.registry])
            checker.report(key, f"`{name}` has no field or component `{key}`.{advice}")
    basics = checker.attempt(Basics.model_validate, fields.only(plain_keys))
    for kind, component in components.items():
        if basics and not basics.radius and component.needs_radius():
            checker.report(node.key, f"`{name}` needs a `radius` for its `{kind.keyword}`.")
    return Prefab(str(name), basics or Basics(), components, chain, tier)
