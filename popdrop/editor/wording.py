"""Values as YAML, written as a person would."""

import json
import re
from typing import Any, NamedTuple

from engine.definition.merge import Removal
from engine.definition.tree import Text
from engine.definition.values import as_literal

_WORDS = re.compile(r"[^\W\d][\w./-]*( [\w./-]+)*")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_NOT_TEXT = {"true", "false", "yes", "no", "null", "none"}


class Lines(dict[str, Any]):
    """A map that is written a key to a line, and not between brackets."""


class Picture(NamedTuple):
    """A level's map: rows of cells, of which every second may be shifted."""

    rows: tuple[tuple[str, ...], ...]
    staggered: bool = False

    def lines(self) -> list[str]:
        """Its rows as text."""
        return [" " * (self.staggered and n % 2) + " ".join(row) for n, row in enumerate(self.rows)]


def as_written(node: Any, depth: int = 0) -> Any:
    """What a level's tree holds, ready to be written elsewhere."""
    if isinstance(node, list):
        return [as_written(item, 9) for item in node]
    if isinstance(node, dict):
        gone = [str(key) for key, value in node.items() if isinstance(value, Removal)]
        kept = {str(k): as_written(v, depth + 1) for k, v in node.items() if k not in gone}
        return (Lines if depth < 2 else dict)(kept | ({"without": gone} if gone else {}))
    if isinstance(node, Text) and node.key == "map":
        rows = [line for line in node.splitlines() if line.strip()]
        staggered = any(line.startswith(" ") for line in rows)
        return Picture(tuple(tuple(line.split()) for line in rows), staggered)
    return as_literal(node) if _NUMBER.fullmatch(node) or node in ("true", "false") else str(node)


def inline(value: Any) -> str:
    """A value on one line."""
    if isinstance(value, Picture):
        return json.dumps("\n".join(value.lines()) + "\n", ensure_ascii=False)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, str):
        bare = _WORDS.fullmatch(value) and value.lower() not in _NOT_TEXT
        return value if bare else json.dumps(value, ensure_ascii=False)
    return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value)


def after_colon(value: Any, indent: str) -> list[str]:
    """What follows the colon of a key with an indent: the rest of its line, and more lines."""
    inner = indent + "  "
    if isinstance(value, Picture):
        return [" |", *(inner + line for line in value.lines())]
    if isinstance(value, Lines) and value:
        return ["", *(line for key, item in value.items() for line in entry(key, item, inner))]
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        return ["", *(f"{inner}- {inline(item)}" for item in value)]
    return [f" {inline(value)}"]


def entry(key: str, value: Any, indent: str) -> list[str]:
    """The lines of a key and its value."""
    rest, *more = after_colon(value, indent)
    return [f"{indent}{inline(key)}:{rest}", *more]


def meaning(value: Any) -> Any:
    """The same for values that a game takes as the same, however they are written."""
    if isinstance(value, Picture):
        return " / ".join(" ".join(row) for row in value.rows)
    if isinstance(value, dict):
        return tuple(sorted((str(key), repr(meaning(item))) for key, item in value.items()))
    if isinstance(value, list | tuple):
        return meaning(value[0]) if len(value) == 1 else tuple(map(meaning, value))
    if isinstance(value, str) and "\n" in value:
        return " / ".join(" ".join(line.split()) for line in value.splitlines() if line.strip())
    text = value if isinstance(value, str) else json.dumps(value)
    return float(text) if _NUMBER.fullmatch(text) else text
