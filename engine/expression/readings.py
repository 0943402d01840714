"""Tells cheaply whether some expressions would still give what they gave."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from engine.definition.spec import state_fields
from engine.entity import Entity
from engine.expression.functions import FUNCTIONS
from engine.prefab import Component, Data

if TYPE_CHECKING:
    from engine.world import World


class Readings:
    """Values that were read from a world, each with the way to read it again."""

    def __init__(self, world: "World") -> None:
        self._edition = _edition_of(world)
        self._all: list[tuple[Callable[[], Any], Any]] = []
        self._restless: list[tuple[Callable[[], Any], Any]] = []

    def note(self, read: Callable[[], Any], value: Any, code: str | None = None) -> None:
        """Adds a value, with its expression if it has one."""
        self._all.append((read, value))
        if code is None or not _is_steady(code):
            self._restless.append((read, value))

    def hold(self, world: "World") -> bool:
        """Whether all are as they were. It stops at the first change, which later ones may need."""
        edition = _edition_of(world)
        due = self._restless if edition == self._edition else self._all
        self._edition = edition
        return all(read() == value for read, value in due)


def _edition_of(world: "World") -> object:
    return world.edition, world.variables.edition, world.outcome


@lru_cache(maxsize=4096)
def _is_steady(code: str) -> bool:
    """Whether an expression changes only when a variable is set, or an entity comes or goes.

    It goes by the words, less those that open a quotation, such as the tag in `tagged('body')`.
    """
    return _restless_words().isdisjoint(re.findall(r"(?<![\w'])\w+", code))


@cache
def _restless_words() -> frozenset[str]:
    kinds = [kind for kind in Component.registry.values() if kind is not Data]
    return frozenset(
        (
            *("time", "speed", "top", *Entity.PLACE_FACTS),
            *(word for kind in kinds for word in (kind.keyword, *state_fields(kind))),
            *(name for name, f in FUNCTIONS.items() if f.takes_world and not f.steady),
        )
    )
