"""Lays one file or level over the game so far."""

from typing import Any

from engine.definition.merge import Removal, merge
from engine.definition.tree import Fields


def lay_over(base: Fields, layer: Fields) -> Fields:
    """The merge rule, by which a `without` in a chain's `each` also reaches the inherited tiers.

    Tiers lie on top of `each`, so they would otherwise bring back what it removes.
    """
    for chain in _map_at(layer, "chains"):
        shared, tiers = ("chains", chain, "each"), ("chains", chain, "tiers")
        for path, written in _removals(_map_at(layer, *shared)):
            for tier in _map_at(base, *tiers):
                was = _map_at(base, *tiers, tier, *path[:-1]).get(path[-1])
                if was is not None and not isinstance(was, Removal):
                    removal = Removal().like(written)
                    removal.was = was
                    base = _replaced(base, (*tiers, tier, *path), None)
                    layer = _replaced(layer, (*shared, *path), removal)
    merged: Fields = merge(base, layer)
    return merged


def _map_at(node: Any, *path: str) -> dict[str, Any]:
    for key in path:
        node = node.get(key) if isinstance(node, Fields) else None
    return node if isinstance(node, Fields) else {}


def _removals(node: dict[str, Any]) -> list[tuple[tuple[str, ...], Removal]]:
    """Each removal in a map, at any depth, with the keys that lead to it."""
    found: list[tuple[tuple[str, ...], Removal]] = []
    for key, value in node.items():
        if isinstance(value, Removal):
            found.append(((key,), value))
        elif isinstance(value, Fields):
            found += (((key, *path), removal) for path, removal in _removals(value))
    return found


def _replaced(node: Fields, path: tuple[str, ...], value: Removal | None) -> Fields:
    """A copy with another value at the end of a path, or with none."""
    key, copy = path[0], Fields(node).like(node)
    if len(path) > 1:
        copy[key] = _replaced(node[key], path[1:], value)
    elif value is None:
        del copy[key]
    else:
        copy[key] = value
    return copy
