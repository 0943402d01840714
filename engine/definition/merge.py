"""The one merge rule, for games that extend games, levels, prefabs and every named entry.

Maps merge and anything else replaces. `extends: name` lays an entry on a sibling,
`without: [name]` removes an inherited key, and `after: name` or `before: name` moves an entry
among its siblings. Lists are opaque, so these words mean nothing inside one.
"""

from typing import Any

from engine.definition.checker import Checker
from engine.definition.tree import MOST_DEPTH, Fields, Items, Node, Text
from engine.faults import hint

EXTENDS = "extends"


class Removal(Node):
    """Stands in a removed key's place until the last merge, so that every layer loses the key."""

    was: Any = None
    """What it removed, which siblings may still extend."""


def mark_removals(node: Any) -> Any:
    """Turns each `without` of a freshly read file into `Removal` entries."""
    if not isinstance(node, Fields):
        return node
    marked = Fields({key: mark_removals(value) for key, value in node.items()}).like(node)
    for name in names_in(marked.pop("without", Items())):
        marked.setdefault(name, Removal().like(name))
    return marked


def names_in(node: Any) -> list[Text]:
    """One name or a list of names, as a list."""
    names = node if isinstance(node, list) else [node]
    for name in names:
        if not isinstance(name, Text):
            Checker.current().report(name, f"{name.label} takes a name or a list of names.")
    return [name for name in names if isinstance(name, Text)]


def merge(base: Any, over: Any) -> Any:
    """`over` laid on `base`. Neither is changed."""
    if isinstance(over, Removal):
        removal = Removal().like(over)
        beneath = base.was if isinstance(base, Removal) else base
        removal.was = over.was if beneath is None else beneath
        return removal
    if not isinstance(base, Fields):
        return over
    if over == "":  # A bare `name:` says nothing new.
        return base
    if not isinstance(over, Fields):
        return over
    Checker.current().count(over)
    merged = Fields(base).like(over)
    for key, value in over.items():
        merged[key] = merge(base[key], value) if key in base else value
    return merged


def arrange(node: Any, *, incomplete: bool = False, _deep: bool = False) -> Any:
    """Carries out every `after` and `before`.

    `incomplete` entries will be laid over more, so inside them one may wait for its sibling.
    """
    if not isinstance(node, Fields):
        return node
    order = list(node)
    entries = {
        key: arrange(value, incomplete=incomplete, _deep=incomplete) for key, value in node.items()
    }
    for key, entry in entries.items():
        if not isinstance(entry, Fields):
            continue
        for word, offset in (("after", 1), ("before", 0)):
            if not isinstance(anchor := entry.get(word), Text):
                continue
            others = [name for name in order if name != key]
            if _deep and anchor not in others:
                continue
            del entry[word]
            if anchor in others:
                others.insert(others.index(anchor) + offset, key)
                order = others
            else:
                message = f"There is no `{anchor}` to put `{key}` {word}.{hint(anchor, others)}"
                Checker.current().report(anchor, message)
    return Fields({key: entries[key] for key in order}).like(node)


def inherit(entries: Fields, beneath: dict[str, Fields] | None = None) -> Fields:
    """Resolves `extends` among named entries, each laid on what `beneath` holds for it."""
    if not beneath and not any(isinstance(e, Fields) and EXTENDS in e for e in entries.values()):
        return entries
    checker = Checker.current()
    resolved: dict[str, Any] = {}

    def resolve(name: str, trail: tuple[str, ...]) -> Any:
        if name in resolved:
            return resolved[name]
        entry = entries[name]
        if isinstance(entry, Removal):
            entry = entry.was
        if beneath and name in beneath:
            entry = merge(beneath[name], entry)
        if isinstance(entry, Fields) and EXTENDS in entry:
            own = Fields(entry).like(entry)
            inherited = None
            for parent in names_in(own.pop(EXTENDS)):
                if parent in (*trail, name):
                    circle = " -> ".join((*trail, name, parent))
                    checker.report(parent, f"These extend each other in a circle: {circle}.")
                elif len(trail) > MOST_DEPTH:
                    checker.report(parent, f"`extends` goes more than {MOST_DEPTH} deep here.")
                elif parent in entries:
                    inherited = merge(inherited, resolve(parent, (*trail, name)))
                else:
                    message = f"There is no `{parent}` to extend.{hint(parent, entries)}"
                    checker.report(parent, message)
            entry = merge(inherited, own)
        resolved[name] = entry
        return entry

    kept = {k: v if isinstance(v, Removal) else resolve(k, ()) for k, v in entries.items()}
    return Fields(kept).like(entries)


def settle(node: Any) -> Any:
    """Resolves `extends` at every depth and drops the removed keys, which must have been there."""
    if not isinstance(node, Fields):
        return node
    Checker.current().count(node)
    node = inherit(node)
    kept = {key: settle(value) for key, value in node.items() if not isinstance(value, Removal)}
    for key, value in node.items():
        if isinstance(value, Removal) and value.was is None:
            Checker.current().report(value, f"There is no `{key}` to remove.{hint(key, kept)}")
    return Fields(kept).like(node)


def present(entries: Fields) -> list[str]:
    """The names that are not removed, for entries that still await their last merge."""
    outline = {name: node if isinstance(node, Removal) else "" for name, node in entries.items()}
    return list(settle(Fields(outline).like(entries)))
