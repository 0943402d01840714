"""Turns a merged tree into a `Definition`, collecting every fault on the way."""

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
    entries: dict[str, Any] = {
        section: {
            str(name): checker.attempt(kind.from_node, node)
            for name, node in written[section].items()
        }
        for section, kind in families.items()
    }
    for section, shelf in shelves.items():
        entries[section] = shelf.behind(entries[section])
    sections: dict[str, Any] = {
        name: checker.attempt(kind.model_validate, tree[name])
        for name, kind in Section.registry.seen_by(checker.preference).items()
        if name in tree
    }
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
