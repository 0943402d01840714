"""The words in saved values and in definitions."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.loading.definition import Definition

_NAMED_SECTIONS = ("prefabs", "chains", "sounds", "effects", "models")


def words_in(value: Any) -> Iterator[str]:
    """All text in a value, a map's keys included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from words_in(item)


def reworded(value: Any, new_words: Mapping[str, str]) -> Any:
    """A value with some words replaced."""
    if isinstance(value, dict):
        return {new_words.get(key, key): reworded(item, new_words) for key, item in value.items()}
    if isinstance(value, list):
        return [reworded(item, new_words) for item in value]
    return new_words.get(value, value) if isinstance(value, str) else value


def names_in(definition: Definition) -> set[str]:
    """The names of what a variable may stand for."""
    written = definition.checker.names
    rows = (row["name"] for rows in definition.rows.values() for row in rows)
    return {*rows, *(name for section in _NAMED_SECTIONS for name in written.get(section, ()))}


def words_in_actions(definition: Definition) -> set[str]:
    """Whatever a rule or a widget can write to is among these."""

    def actions(node: Any) -> Iterator[Any]:
        for key, child in node.items() if isinstance(node, dict) else ():
            yield from [child] if key in ("do", "else") else actions(child)

    return set(words_in(list(actions(definition.checker.written))))
