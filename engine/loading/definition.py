"""A validated game, with one level laid over it: all that a `World` is built from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar, cast

from engine.definition.checker import HIDDEN, Checker, worded
from engine.definition.spec import Entry, Section, Spec, setting
from engine.definition.tree import place_of
from engine.definition.values import OneOrMore
from engine.events import Declaration, Event, Signal
from engine.faults import Place, hint
from engine.placement import Placement
from engine.prefab import Component, Prefab
from engine.rules import Rule
from engine.store import Selection
from engine.system import System
from engine.variables import Table

E = TypeVar("E", bound=Entry)
S = TypeVar("S", bound=Section)


class Header(Spec):
    """The top-level keys of a game that hold plain values."""

    format: int = setting("The version of the definition format that it is written in.", ge=1)
    title: str = setting("The game's name.", min_length=1)
    version: int = setting("Raise it, and an older save gets the event `upgraded`.", 1, ge=1)
    identity: str = setting("Tells its saves from those of another game of the same name.", "")
    lasting: bool = setting("Whether each level keeps its board for good, with no restart.", False)
    repeats: bool = setting(
        "In the last level: whether it comes again without end, each time under the next number.",
        False,
    )
    order: Annotated[tuple[str, ...], OneOrMore] = setting(
        "The names of the levels that come first, in their order. The rest follow as written.", ()
    )
    deal: Literal["loose", "steady", "daily"] = setting(
        "`steady` gives each pool and rule dice of its own, so that a seed deals the same however "
        "it is played. `daily` also takes the seed from the date.",
        "loose",
    )
    plugins: Annotated[tuple[str, ...], OneOrMore] = setting(
        "The Python packages whose parts are meant, where several share a keyword.", ()
    )
    place: tuple[Placement, ...] = setting("What is on the board at the start.", ())


@dataclass(frozen=True)
class Level:
    """Which level a definition is. An endless game has only level 1."""

    number: int = 1
    name: str = ""
    count: int = 0
    previous: str = ""
    """The name of the level before it."""
    world: str = ""
    mode: str = ""


@dataclass(frozen=True, eq=False)
class Definition:
    """Never changed once built, so worlds share it."""

    id: str
    header: Header
    level: Level
    systems: dict[type[System], Spec]
    prefabs: dict[str, Prefab]
    chains: dict[str, tuple[str, ...]]
    scenery: tuple[str, ...]
    """The prefabs under `entities`, of which one each exists from the start."""
    tags: dict[str, Selection]
    """What each tag selects by."""
    entries: dict[str, Mapping[str, Any]]
    sections: dict[str, Section]
    checker: Checker
    """Validates what is written against this game later: scenarios and saves."""
    parents: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The prefabs that each prefab extends."""
    route: tuple[tuple[str, str], ...] = ()
    """The name of each level of the game, with that of its world."""
    art: object = field(default_factory=object)
    """Copies of it that look the same share this, and so their pictures."""

    def all(self, kind: type[E]) -> Mapping[str, E]:
        """The named entries of a section, in order."""
        return self.entries[kind.keyword]

    def section(self, kind: type[S]) -> S | None:
        """A single-valued section, if the game has it."""
        return cast("S | None", self.sections.get(kind.keyword))

    def prefab(self, name: Any) -> Prefab:
        """The prefab with a name that was computed in play."""
        if not isinstance(name, str):
            raise TypeError(f"the name of a prefab is needed, not {worded(name)}")
        if name not in self.prefabs:
            raise LookupError(f"there is no prefab `{name}`.{hint(name, self.prefabs)}")
        return self.prefabs[name]

    def place_of(self, section: str, name: str) -> Place | None:
        """Where an entry is written, for a fault that shows only in play."""
        entries = self.checker.written.get(section, ())
        return next((place_of(key) for key in entries if key == name), None)

    def next_tier(self, prefab: Prefab) -> Prefab | None:
        """The prefab after this one in its chain."""
        chain = self.chains.get(prefab.chain, ())
        return self.prefabs[chain[prefab.tier]] if prefab.tier < len(chain) else None

    def topic_of(self, event: Event) -> str:
        """The name under which rules wait for an event. The game's own hide built-in ones."""
        hidden = not isinstance(event, Signal) and event.topic in self.all(Declaration)
        return HIDDEN + event.topic if hidden else event.topic

    @cached_property
    def extended(self) -> set[str]:
        """The prefabs that others extend."""
        return {name for names in self.parents.values() for name in names}

    @cached_property
    def components(self) -> dict[str, type[Component]]:
        """The kinds of component, by the keywords that this game means them by."""
        return Component.registry.seen_by(self.checker.preference)

    @cached_property
    def rules_by_event(self) -> dict[str, list[tuple[str, Rule]]]:
        """The named rules that wait for each event."""
        waiting: dict[str, list[tuple[str, Rule]]] = {}
        for name, rule in self.all(Rule).items():
            for event in rule.when:
                waiting.setdefault(event, []).append((name, rule))
        return waiting

    @cached_property
    def rows(self) -> dict[str, list[dict[str, Any]]]:
        """The rows of each table."""
        return {name: list(table.rows.values()) for name, table in self.all(Table).items()}
