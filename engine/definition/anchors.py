"""YAML's anchors, aliases and merge keys. An alias becomes a copy, so the tree stays a tree."""

from engine.definition.tree import MOST_DEPTH, Fields, Items, Node, Text
from engine.faults import FaultError, Place, hint

MOST_COPIED_VALUES = 100_000
MOST_COPIED_CHARACTERS = 4_000_000
MERGE_KEY = "<<"


class Anchors:
    """The anchors of one file. Aliases of aliases multiply, so it counts all that it copies."""

    def __init__(self) -> None:
        self._nodes: dict[str, Node | None] = {}
        self._values = self._characters = 0

    def begin(self, name: str) -> None:
        """Notes an anchor whose value is still being read."""
        self._nodes[name] = None

    def end(self, name: str, node: Node) -> None:
        """Gives an anchor its value, unless one inside that value has taken its name."""
        if self._nodes[name] is None:
            self._nodes[name] = node

    def copy(self, name: str, key: Text | None, depth: int, alias: Place) -> Node:
        """What an alias stands for. Each part keeps the place where it is written."""
        if name not in self._nodes:
            advice = hint(name, self._nodes) or " Quote text that starts with `*`."
            message = f"There is no anchor `&{name}` further up in this file.{advice}"
            raise FaultError.at(alias, message)
        if (node := self._nodes[name]) is None:
            raise FaultError.at(alias, f"`*{name}` is inside `&{name}`, which would never end.")
        return self._copy(node, key, depth, alias)

    def _copy(self, node: Node, key: Text | None, depth: int, alias: Place) -> Node:
        self._count(node, depth, alias)
        copy: Text | Items | Fields
        if isinstance(node, Text):
            copy = Text(node)
            copy.quoted = node.quoted
        elif isinstance(node, Items):
            copy = Items(self._copy(item, key, depth + 1, alias) for item in node)
        else:
            assert isinstance(node, Fields)
            self._characters += sum(map(len, node))
            copy = Fields({k: self._copy(v, v.key, depth + 1, alias) for k, v in node.items()})
        copy.span, copy.key = node.span, key
        return copy

    def _count(self, node: Node, depth: int, alias: Place) -> None:
        self._values += 1
        self._characters += len(node) if isinstance(node, Text) else 0
        if depth > MOST_DEPTH:
            raise FaultError.at(alias, f"This is nested more than {MOST_DEPTH} deep.")
        if self._values > MOST_COPIED_VALUES or self._characters > MOST_COPIED_CHARACTERS:
            limit = f"{MOST_COPIED_VALUES:,} values or {MOST_COPIED_CHARACTERS:,} characters"
            raise FaultError.at(alias, f"This file's aliases copy more than the limit of {limit}.")


def with_merged(fields: Fields, key: Text) -> Fields:
    """A map with its merge key replaced by what that names. Own keys win, then earlier maps."""
    value = fields[key]
    sources = value if isinstance(value, Items) else [value]
    if not all(isinstance(source, Fields) for source in sources):
        raise FaultError.at(key.place, f"`{key}` takes a map, such as `*name`, or a list of them.")
    merged = Fields()
    for name, own in fields.items():
        if name is not key:
            merged[name] = own
            continue
        for inner, node in (pair for source in sources for pair in source.items()):
            if inner not in merged:
                # An overridden key keeps its turn, since rules and tiers go by their order.
                winner = fields.get(inner, node)
                merged[winner.key] = winner
    return merged
