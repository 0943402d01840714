"""YAML as a tree of text, lists and maps in which every node knows its place.

Scalars stay text, so `no` and `1.10` mean whatever the field that receives them declares.
Nodes subclass `str`, `list` and `dict`, so that pydantic validates them as they are and hands
them back, place included, in its errors.
"""

import re
from collections.abc import Container
from pathlib import Path
from typing import Any, Self

from engine.faults import Place

MOST_DEPTH = 60


Span = tuple[tuple[Path, list[str]], int, int, int]
"""A file with its lines; and from 0 a line, a column, and an end column or -1 for the rest."""


class Node:
    """A value as its author wrote it."""

    __slots__ = ()

    span: Span
    key: "Text | None"
    """The nearest map key above it, which messages use as its name."""

    @property
    def place(self) -> Place:
        """Where it is written. Few are ever asked, so it is worked out only then."""
        return place_at(*self.span)

    def like(self, other: "Node") -> Self:
        """Takes another node's place and name."""
        self.span, self.key = other.span, other.key  # type: ignore[misc]  # Subclasses have slots.
        return self

    @property
    def label(self) -> str:
        """What a message calls this value."""
        return f"`{self.key}`" if self.key else "This file"


class Text(str, Node):
    """A scalar."""

    __slots__ = ("key", "quoted", "span")

    quoted: bool

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)  # A pickle has no use for its place.


class Items(list[Any], Node):
    """A list of nodes."""

    __slots__ = ("key", "span")


class Fields(dict[str, Any], Node):
    """A map from `Text` to nodes, in written order."""

    __slots__ = ("key", "span")

    def only(self, keys: Container[str]) -> "Fields":
        """A copy with just these keys."""
        return Fields({key: node for key, node in self.items() if key in keys}).like(self)

    def omitting(self, *keys: str) -> "Fields":
        """A copy without these keys."""
        return self.only(self.keys() - keys)


def under(key: str, node: Any) -> Fields:
    """A map that holds a node under a key, and is placed where the node is."""
    return Fields({key: node}).like(node)


def place_of(value: object) -> Place | None:
    """Where a value was written, if it came from a file."""
    return value.place if isinstance(value, Node) else None


def place_at(source: tuple[Path, list[str]], line: int, column: int, end: int) -> Place:
    """The place of a `Span`."""
    path, lines = source
    text = lines[line] if line < len(lines) else ""
    return Place(path, line + 1, column + 1, (len(text) if end < 0 else end) - column, text)


def source_of(text: str, path: Path) -> tuple[Path, list[str]]:
    """A file with its lines, as a `Span` has it."""
    return path, re.split(r"\r\n|\r|\n", text)
