"""Turns a merged tree into a `Definition`, collecting every fault on the way."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.definition.checker import Checker, Preference
from engine.definition.merge import arrange, names_in, settle
from engine.definition.registry import BUILT_IN
from engine.definition.spec import Entry, Section, Spec, settable_keys
from engine.definition.tree import Fields
from engine.faults import FaultError, hint
from engine.loading.definition import Definition, Header, Level
from engine.loading.editions import keywords_of, shipped_name
from engine.loading.names import event_shapes, game_vocabulary
from engine.loading.shelves import Shelf
from engine.loading.sources import format_of
from engine.loading.stock import Stock
from engine.system import System

_PREFAB_SECTIONS = ("prefabs", "chains", "entities")
_PLAIN_KEYS = {"variables", "map", "maps", "place"}


def top_level_keys() -> list[str]:
    """Every key that a game or a level may hold."""
    return [
        *settable_keys(Header),
        "systems",
        *_PREFAB_SECTIONS,
        *Entry.registry,
        *Section.registry,
    ]


def validate(
    game_id: str, tree: Fields, level: Level, shelved: dict[str, dict[str, Path]]
) -> Definition:
    """Validates a tree under the current checker. `shelved` are the files that wait for a need."""
    checker = Checker.current()
    checker.is_shipped, checker.preference = shipped_name, _preference(tree)
    tree, known = arrange(tree), top_level_keys()
    for key in tree:
        if key not in known:
            checker.report(key, f"A game has no section `{key}`.{hint(key, [*known, 'levels'])}")

    stock = Stock(tree)
    written = {name: settle(checker.map_at(tree, name)) for name in Entry.registry}
    tree = settle(tree.omitting(*written, *_PREFAB_SECTIONS))

    tags = stock.tags()
    checker.vocabulary = game_vocabulary(written, stock.scenery)
    checker.events = event_shapes(written["events"])
    checker.written = {**tree, **written, "prefabs": stock.nodes, "chains": stock.chains}
    checker.names = checker.written | {"events": checker.events, "tags": tags}
    families = Entry.registry.seen_by(checker.preference)
    shelves = {
        section: Shelf(kind, written[section], files, checker)
        for section, kind in families.items()
        if (files := shelved.get(section))
    }
    checker.names |= shelves
    for formula in checker.vocabulary.formulas.values():
        formula.compiled(checker.vocabulary)

    header = checker.attempt(Header.model_validate, tree.only(settable_keys(Header)))
    systems = _systems(checker.map_at(tree, "systems"))
    prefabs = stock.validated()
    entries = _entries(written, checker)
    for section, shelf in shelves.items():
        entries[section] = shelf.behind(entries[section])
    sections = _sections(tree)
    if header is None or checker.faults:
        raise FaultError()
    scenery = tuple(map(str, stock.scenery))
    chains = {str(name): tiers for name, tiers in stock.chains.items()}
    stuff = prefabs, chains, scenery, tags, entries, sections
    definition = Definition(game_id, header, level, systems, *stuff, checker, stock.parents)
    checker.faults += (fault for kind in systems for fault in kind.audit(definition))
    for section, family in families.items():
        checker.faults += family.audit(definition, list(written[section]))
    return definition


def is_plain(level: Fields, tree: Fields) -> bool:
    """Whether a level only lays a board out and sets variables that the game has."""
    own, known = (Checker.current().map_at(layer, "variables") for layer in (level, tree))
    starts = all(isinstance(node, Fields) and node.keys() == {"start"} for node in own.values())
    return level.keys() <= _PLAIN_KEYS and own.keys() <= known.keys() and starts


def validate_like(other: Definition, tree: Fields, level: Level) -> Definition:
    """Validates a plain level. All else it shares with another that lies over the same tree."""
    checker = Checker.current()
    vars(checker).update(vars(other.checker), faults=checker.faults, _maps=0)
    own = settle(arrange(tree.only(_PLAIN_KEYS)))
    own |= {name: checker.map_at(own, name) for name in _PLAIN_KEYS & Entry.registry.keys()}
    kept = {key: node for key, node in checker.written.items() if key not in _PLAIN_KEYS}
    checker.written, checker.names = kept | own, checker.names | own
    header = checker.attempt(
        Header.model_validate, Fields(checker.written).like(tree).only(settable_keys(Header))
    )
    entries = {**other.entries, **_entries(own, checker)}
    sections = {k: v for k, v in other.sections.items() if k not in _PLAIN_KEYS} | _sections(own)
    if header is None or checker.faults:
        raise FaultError()
    definition = replace(
        other, level=level, header=header, entries=entries, sections=sections, checker=checker
    )
    checker.faults += (fault for kind in other.systems for fault in kind.audit(definition))
    return definition


def _entries(written: Mapping[str, Fields], checker: Checker) -> dict[str, Any]:
    return {
        section: {
            str(name): checker.attempt(kind.from_node, node)
            for name, node in written[section].items()
        }
        for section, kind in Entry.registry.seen_by(checker.preference).items()
        if section in written
    }


def _sections(tree: Fields) -> dict[str, Any]:
    checker = Checker.current()
    return {
        name: checker.attempt(kind.model_validate, tree[name])
        for name, kind in Section.registry.seen_by(checker.preference).items()
        if name in tree
    }


def _preference(tree: Fields) -> Preference:
    """A game uses the plug-ins that it names, and those whose systems it lists."""
    named = frozenset(filter(None, names_in(tree["plugins"]))) if "plugins" in tree else frozenset()
    stated = Preference(named, keywords_of(format_of(tree)))
    owners = (
        System.registry.owners(name, stated) for name in Checker.current().map_at(tree, "systems")
    )
    listed = {found[0] for found in owners if len(found) == 1} - {BUILT_IN}
    return stated._replace(plugins=named | listed)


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
