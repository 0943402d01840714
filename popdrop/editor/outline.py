"""Where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

Keys = Sequence[str | int]
"""The way to a value: keys of maps, and indices of lists."""

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_ANCHOR = re.compile(r"&[\w-]+[ \t]*")


@dataclass
class Part:
    """A stretch of the text, less its anchor and any space after it."""

    kind: Literal["text", "list", "map", "alias"]
    start: int
    end: int
    in_flow: bool
    """Whether it lies between brackets."""
    bracketed: bool = False
    value: str = ""
    style: str = ""
    key: "Part | None" = None
    children: list["Part"] = field(default_factory=list)

    @property
    def first(self) -> int:
        """Where it starts, with its key."""
        return (self.key or self).start

    def child(self, key: str | int) -> "Part | None":
        """An item of a list, or a value of a map."""
        if isinstance(key, int):
            return self.children[key] if self.kind == "list" and key < len(self.children) else None
        return next((part for part in self.children if part.key and part.key.value == key), None)

    def plain(self) -> Any:
        """What it holds, with scalars as text."""
        if self.kind == "map":
            return {part.key.value: part.plain() for part in self.children if part.key}
        return [part.plain() for part in self.children] if self.kind == "list" else self.value


def find(text: str, keys: Keys) -> Part | None:
    """The value at the end of a way, if it is written there."""
    part: Part | None = _outline(text)
    for key in keys:
        part = part and part.child(key)
    return part


@lru_cache(maxsize=32)
def _outline(text: str) -> Part:
    lines = [0, *(match.end() for match in _LINE_END.finditer(text))]
    events: Iterator[Any] = yaml.parse(text.replace("\N{NO-BREAK SPACE}", " "), Loader=_LOADER)

    def offset(mark: Any) -> int:
        return int(lines[mark.line] + mark.column) if mark.line < len(lines) else len(text)

    def read(event: Any, *, in_flow: bool) -> Part:
        start, end = offset(event.start_mark), offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Part("alias", start, end, in_flow, value=text[start:end])
        if event.anchor and (anchor := _ANCHOR.match(text, start)):
            start = min(end, anchor.end())
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(text[start:end].rstrip())
            return Part("text", start, end, in_flow, value=event.value, style=event.style or "")
        is_map, bracketed = isinstance(event, yaml.MappingStartEvent), bool(event.flow_style)
        part = Part("map" if is_map else "list", start, end, in_flow, bracketed)
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            child = read(inner, in_flow=bracketed)
            if is_map:
                key, child = child, read(next(events), in_flow=bracketed)
                child.key = key
                if child.start == child.end:  # The parser puts an empty value anywhere after it.
                    colon = re.compile(r"[ \t]*:([ \t]+&[\w-]+)?").match(text, key.end)
                    child.start = child.end = colon.end() if colon else key.end
            part.children.append(child)
        part.end = offset(inner.end_mark) if bracketed else part.children[-1].end
        return part

    top = next(event for event in events if isinstance(event, yaml.NodeEvent))
    return read(top, in_flow=False)
