"""A tree as plain lists, places included, so that an export needs no YAML parser."""

from pathlib import Path
from typing import Any

from engine.definition.tree import Fields, Items, Text, source_of

_PLAIN, _QUOTED, _ITEMS, _FIELDS = range(4)


def packed(node: Any) -> list[Any]:
    """A node as its kind, its content and its span."""
    if isinstance(node, Text):
        return [_QUOTED if node.quoted else _PLAIN, str(node), *node.span[1:]]
    if isinstance(node, Items):
        return [_ITEMS, list(map(packed, node)), *node.span[1:]]
    return [_FIELDS, [list(map(packed, pair)) for pair in node.items()], *node.span[1:]]


def unpacked(top: list[Any], text: str, path: Path) -> Fields:
    """The tree of a text, from what `packed` made of it."""
    source = source_of(text, path)

    def build(entry: list[Any], key: Text | None) -> Any:
        kind, content, line, column, end = entry
        node: Text | Items | Fields
        if kind == _FIELDS:
            node = Fields()
            for written, value in content:
                name = build(written, None)
                name.key, node[name] = name, build(value, name)
        elif kind == _ITEMS:
            node = Items([build(item, key) for item in content])
        else:
            node = Text(content)
            node.quoted = kind == _QUOTED
        node.span, node.key = (source, line, column, end), key
        return node

    tree: Fields = build(top, None)
    return tree
