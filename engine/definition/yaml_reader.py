"""Turns YAML text into a tree. Only this file needs PyYAML."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from engine.definition.anchors import MERGE_KEY, Anchors, with_merged
from engine.definition.tree import MOST_DEPTH, Fields, Items, Node, Span, Text, place_at, source_of
from engine.faults import Fault, FaultError, Place

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNQUOTED_COLOR = re.compile(r"[:,\[]\s+#[0-9a-fA-F]{3,8}\b")
_UNQUOTED_TEMPLATE = re.compile(r":\s+\{[^:{}]*\}\s*[^\s,}\]#]")
_ANCHOR = re.compile(r"&\S+ +(?=[^\s#])")
_INDEX_IN_BRACES = re.compile(r"\{[^\"']*[\w)]\[")


def parse_tree(text: str, path: Path, slips: list[Fault] | None = None) -> Fields:
    """Parses YAML text, giving `path` as the place of its nodes."""
    # Text pasted from a web page has no-break spaces, which look like the ones that YAML needs.
    builder = _Builder(text.replace("\N{NO-BREAK SPACE}", " "), path)
    tree = builder.build()
    if slips is None and builder.slips:
        raise FaultError(*builder.slips)
    if slips is not None:
        slips += builder.slips
    return tree


def _after_decimal_comma(key: Text) -> bool:
    if not key[:1].isdigit():
        return False
    return bool(re.search(r"\d,$", key.place.line_text[: key.place.column - 1]))


class _Builder:
    """Builds nodes from the parser's event stream."""

    def __init__(self, text: str, path: Path) -> None:
        self.slips: list[Fault] = []
        self._anchors = Anchors()
        self._text = text
        self._path = path
        self._source = source_of(text, path)
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)

    def build(self) -> Fields:
        try:
            documents = [
                self._node(next(self._events), None, 0)
                for event in self._events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self._explained(error) from error
        except yaml.YAMLError as error:
            control = re.search(r"[\x00-\x08\x0b-\x0c\x0e-\x1f\x7f-\x9f]", self._text)
            line = self._text.count("\n", 0, control.start() if control else 0)
            message = "This line holds a control character. Save the file as UTF-8 text."
            raise FaultError.at(Place(self._path, line + 1), message) from error
        if not documents:
            raise FaultError.at(Place(self._path), "This file is empty.")
        top, *others = documents
        if others:
            raise FaultError.at(others[0].place, "A file holds one document. Remove the `---`.")
        if not isinstance(top, Fields):
            raise FaultError.at(top.place, "A file must be a map of `name: value` lines.")
        return top

    def _node(self, event: Any, key: Text | None, depth: int) -> Node:
        span, kind = self._span(event), type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, span, key, depth)
        if event.anchor:
            self._anchors.begin(event.anchor)
        if event.tag:
            raise FaultError.at(
                place_at(*span), "YAML tags are not read. Quote text that starts with `!`."
            )
        if depth > MOST_DEPTH:
            raise FaultError.at(place_at(*span), f"This is nested more than {MOST_DEPTH} deep.")
        node: Text | Items | Fields
        if kind is yaml.ScalarEvent:
            node = Text(event.value)
            node.quoted = bool(event.style)
        elif kind is yaml.SequenceStartEvent:
            node = Items([self._node(item, key, depth + 1) for item in self._until_end()])
        else:
            node = self._fields(depth)
        node.span, node.key = span, key
        if event.anchor:
            self._anchors.end(event.anchor, node)
        return node

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        column = start.column
        if event.anchor and (anchor := _ANCHOR.match(self._line(start.line), column)):
            column = anchor.end()
        return self._source, start.line, column, end.column if end.line == start.line else -1

    def _line(self, number: int) -> str:
        return "".join(self._source[1][number : number + 1])

    def _alias(self, name: str, span: Span, key: Text | None, depth: int) -> Node:
        node = self._anchors.copy(name, key, depth, place_at(*span))
        if isinstance(node, Text) and "\n" not in node:
            node.span = span  # A word that suits its anchor's field may be wrong only here.
        return node

    def _fields(self, depth: int) -> Fields:
        fields, merge_key = Fields(), None
        for event in self._until_end():
            key = self._node(event, None, depth + 1)
            if not isinstance(key, Text):
                message = "A key must be plain text. Quote text that starts with `{` or `[`."
                raise FaultError.at(key.place, message)
            key.key = key
            value = self._node(written := next(self._events), key, depth + 1)
            if key in fields:
                first = fields[key].key.place.line
                self.slips.append(Fault(f"`{key}` is already given on line {first}.", key.place))
            elif isinstance(value, Text) and not value and _after_decimal_comma(key):
                message = "Write decimals with a point: a comma starts the next field."
                self.slips.append(Fault(message, key.place))
            else:
                fields[key] = value
                if key == MERGE_KEY and not key.quoted and type(written) is not yaml.ScalarEvent:
                    merge_key = key
        return with_merged(fields, merge_key) if merge_key else fields

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _explained(self, error: yaml.MarkedYAMLError) -> FaultError:
        """Names the usual slips, which the parser reports only by their consequences."""
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        places = [place_at(self._source, mark.line, mark.column, mark.column) for mark in marks]
        # A comment swallows the rest of its line, so that shows only on a later one.
        written = (n for n in reversed(range(marks[0].line)) if self._source[1][n : n + 1] != [""])
        before = [place_at(self._source, n, 0, -1) for n in islice(written, 1)]
        for place in (*places, *(p for p in before if _UNQUOTED_COLOR.search(p.line_text))):
            line = place.line_text
            if "\t" in line[: len(line) - len(line.lstrip())]:
                return FaultError.at(place, "A tab cannot indent YAML. Use spaces.")
            if line.startswith("```"):
                return FaultError.at(place, "This line marks an example in a document. Remove it.")
            if _UNQUOTED_COLOR.search(line):
                return FaultError.at(place, "An unquoted `#` starts a comment. Quote the colour.")
            if _UNQUOTED_TEMPLATE.search(line):
                return FaultError.at(place, "Text that starts with `{` needs quotes around it.")
            if _INDEX_IN_BRACES.search(line):
                return FaultError.at(place, "Inside `{ }`, an expression with `[` needs quotes.")
        context = f" ({error.context} on line {places[-1].line})" if error.context else ""
        return FaultError.at(places[0], f"This is not valid YAML: {error.problem}{context}.")
