"""How things stand, as far as play goes: a hash that follows a world one change at a time."""

from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from typing import NamedTuple

from components.grid import Cell, Cover, Grid
from components.moves import Lines
from components.shapes import Footprint
from engine.definition.spec import state_fields
from engine.entity import Entity
from engine.expression.fields import Formula
from engine.prefab import Component, Prefab
from engine.store import Subject, derived
from engine.transform import Floats
from engine.world import World

_READS: frozenset[Subject] = frozenset({Component, Entity})
_MODULUS = 2**52  # What JSON holds exactly.


class Thing(NamedTuple):
    """An entity at one moment. Its components are shared, so they must not be changed."""

    prefab: Prefab
    parts: tuple[Component, ...]
    pose: Floats
    mark: int
    """The same for two that could change places unnoticed."""


class Ledger:
    """Each entity by its id, and the sum of their marks."""

    def __init__(self) -> None:
        self.things: dict[int, Thing] = {}
        self.total = 0
        self.edition = -1
        """That of the world, when it was last followed."""
        self.touched: set[int] = set()
        """The ids whose entries have changed."""

    def follow(self, world: World, also: Iterable[Entity] = ()) -> None:
        """Catches up with what has come and gone, and with some that were changed in place."""
        self.edition = world.edition
        for id in {entity.id for entity in world.changed(_READS).union(also)} - {0}:
            self.enter(id, _thing(entity) if (entity := world.entities.get(id)) else None)

    def enter(self, id: int, thing: Thing | None) -> None:
        """Replaces an entry."""
        if old := self.things.pop(id, None):
            self.total -= old.mark
        if thing:
            self.things[id] = thing
            self.total += thing.mark
        self.touched.add(id)

    @staticmethod
    def skip(world: World) -> None:
        """Passes over changes that have been entered by hand."""
        world.changed(_READS)


@cache
def is_restless(kind: type[Component]) -> bool:
    """Whether systems change its state in place, so that nothing tells of it."""
    replaced = kind.incidental or kind in (Cell, Cover, Footprint, Grid, Lines)
    return bool(state_fields(kind)) and not replaced


def _thing(entity: Entity) -> Thing:
    prefab, parts, facts = entity.prefab, [], []
    for part in entity.components():
        kind = type(part)
        if not kind.incidental:
            parts.append(part.fresh() if is_restless(kind) else part)
            usual = prefab.components.get(kind)
            if usual is None or (kind is not Lines and vars(usual) != vars(part)):
                own = [value for value in vars(part).values() if not isinstance(value, Formula)]
                facts.append(f"{kind.keyword}{own}")
    return Thing(
        prefab, tuple(parts), entity.transform.row.copy(), _mark(prefab.name, *sorted(facts))
    )


@lru_cache(maxsize=4096)
def _mark(*facts: str) -> int:
    return int.from_bytes(blake2b(" ".join(facts).encode(), digest_size=8).digest())


@derived()
def _ledger(world: World) -> Ledger:
    return Ledger()


def ledger_of(world: World) -> Ledger:
    """A world's ledger, up to date."""
    if (ledger := _ledger(world)).edition != world.edition:
        ledger.follow(world)
    return ledger


def arrangement(world: World) -> int:
    """A number that is the same whenever the entities are as they were, their looks aside."""
    return ledger_of(world).total % _MODULUS


def standing(world: World) -> object:
    """Something that differs after a move that has changed anything."""
    return arrangement(world), dict(world.variables.values), world.outcome
