"""Turns a merged tree into a `Definition`, collecting every fault on the way."""

from typing import Any

from engine.definition.checker import Checker
from engine.definition.merge import Removal, arrange, inherit, present, settle
from engine.definition.spec import Entry, Section, Spec, settable_keys
from engine.definition.tree import Fields
from engine.faults import FaultError, hint
from engine.loading.definition import Definition, Header, Level
from engine.loading.names import event_shapes, game_vocabulary
from engine.loading.sources import format_of
from engine.prefab import Component, Prefab, as_prefab
from engine.system import System

_PREFAB_SECTIONS = ("prefabs", "chains", "entities")


def top_level_keys() -> list[str]:
    """Every key that a game or a level may hold."""
    return [
        *settable_keys(Header),
        "systems",
        *_PREFAB_SECTIONS,
        *Entry.registry,
        *Section.registry,
    ]


def validate(game_id: str, tree: Fields, level: Level) -> Definition:
    """Validates a tree under the current checker."""
    checker = Checker.current()
    format_of(tree)  # Any file may state one that is too new.
    tree, known = arrange(tree), top_level_keys()
    for key in tree:
        if key not in known:
            checker.report(key, f"A game has no section `{key}`.{hint(key, [*known, 'levels'])}")

    stock = _Stock(tree)
    written = {name: settle(checker.map_at(tree, name)) for name in Entry.registry}
    tree = settle(tree.omitting(*written, *_PREFAB_SECTIONS))

    checker.events = event_shapes(written["events"])
    checker.written = {**tree, **written, "prefabs": stock.nodes, "chains": stock.chains}
    checker.names = checker.written | {"events": checker.events, "tags": stock.tags()}
    checker.vocabulary = game_vocabulary(written["variables"], written["tables"], stock.scenery)

    header = checker.attempt(Header.model_validate, tree.only(settable_keys(Header)))
    systems = _systems(checker.map_at(tree, "systems"))
    prefabs = stock.validated()
    entries = {
        section: {
            str(name): checker.attempt(kind.from_node, node)
            for name, node in written[section].items()
        }
        for section, kind in Entry.registry.items()
    }
    sections: dict[str, Any] = {
        name: checker.attempt(kind.model_validate, tree[name])
        for name, kind in Section.registry.items()
        if name in tree
    }
    if header is None or checker.faults:
        raise FaultError()
    scenery = tuple(map(str, stock.scenery))
    definition = Definition(
        game_id, header, level, systems, prefabs, stock.chains, scenery, entries, sections, checker
    )
    checker.faults += (fault for kind in systems for fault in kind.audit(definition))
    for section, family in Entry.registry.items():
        checker.faults += family.audit(definition, list(written[section]))
    return definition


def _systems(listed: Fields) -> dict[type[System], Spec]:
    checker = Checker.current()
    systems: dict[type[System], Spec] = {}
    for name, node in listed.items():
        if not (kind := checker.attempt(System.registry.find, name)):
            continue
        for needed in kind.needs:
            if needed not in listed:
                checker.report(name, f"`{name}` needs the system `{needed}`. List that too.")
        if settings := checker.attempt(kind.Settings.model_validate, node):
            systems[kind] = settings
    return systems


class _Stock:
    """All prefabs, in one namespace: plain ones, the tiers of chains, and named entities."""

    def __init__(self, tree: Fields) -> None:
        checker = Checker.current()
        self._written = Fields().like(tree)
        self._tiers: dict[str, tuple[str, int]] = {}
        self.chains: dict[str, tuple[str, ...]] = {}
        shared: dict[str, Fields] = {}

        self._take(checker.map_at(tree, "prefabs"))
        chains = checker.map_at(tree, "chains")
        for chain in present(chains):
            parts = checker.map_at(chains, chain)
            for key in parts.keys() - {"each", "tiers"}:
                advice = hint(key, ("each", "tiers"))
                checker.report(key, f"A chain has no field `{key}`.{advice}")
            tiers = self._take(checker.map_at(parts, "tiers"))
            self.chains[str(chain)] = tuple(map(str, tiers))
            self._tiers |= {name: (str(chain), tier) for tier, name in enumerate(tiers, 1)}
            shared |= dict.fromkeys(tiers, checker.map_at(parts, "each"))
        self.scenery = self._take(checker.map_at(tree, "entities"))
        self.nodes: Fields = settle(inherit(self._written, shared))

    def tags(self) -> list[str]:
        lists = (node.get("tags", ()) for node in self.nodes.values() if isinstance(node, Fields))
        own = (tag for tags in lists for tag in ([tags] if isinstance(tags, str) else tags))
        return [*map(str, own), *self.nodes, *self.chains, *Component.registry]

    def validated(self) -> dict[str, Prefab]:
        return {
            str(name): as_prefab(name, node, *self._tiers.get(name, ("", 0)))
            for name, node in self.nodes.items()
        }

    def _take(self, entries: Fields) -> list[str]:
        names = present(entries)
        for name in entries.keys() - {*names, *self._written}:  # Removed, but still a parent.
            if entries[name].was is not None:
                self._written[name] = entries[name]
        for name in names:
            if not isinstance(first := self._written.get(name), Removal | None):
                message = f"There is already a prefab `{name}`, at {first.key.place}."
                message += " To change it, write it under the same keys as there."
                Checker.current().report(name, message)
            self._written[name] = entries[name]
        return names
