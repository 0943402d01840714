"""Changes a YAML text in as few places as it can. All else stays, to the byte.

A library that loads and dumps would keep the comments, but respace and requote other lines.
"""

import re
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from popdrop.editor.outline import Keys, Part, find
from popdrop.editor.wording import Lines, Picture, after_colon, entry, inline, meaning

_LINE_END = re.compile(r"\r\n|\r|\n")
_ROW = re.compile(r"^( *)(\S.*?)[ \t]*\r?$", re.MULTILINE)


def put(text: str, keys: Keys, value: Any) -> str:
    """Sets the value at the end of a way, and makes the maps that lead there."""
    if part := find(text, keys):
        return _updated(text, keys, part, value)
    *way, key = keys
    holder = find(text, way)
    if holder and holder.kind == "alias":  # What it stands for must stay as it is.
        return put(_splice(text, holder.start, holder.end, f"{{<<: {holder.value}}}"), keys, value)
    if holder and holder.kind == "map" and holder.children:
        return _with_entry(text, holder, str(key), value)
    wrapped = Lines({str(key): value})
    return _replaced(text, holder, wrapped) if holder else put(text, way, wrapped)


def remove(text: str, keys: Keys) -> str:
    """Takes a key or an item away, if it is there."""
    if not (holder := find(text, keys[:-1])) or not (part := holder.child(keys[-1])):
        return text
    siblings, index = holder.children, holder.children.index(part)
    if len(siblings) == 1 and (holder.bracketed or holder.kind == "list"):
        return _replaced(text, holder, [] if holder.kind == "list" else {})
    start = _line_start(text, _lead(text, part, holder))
    if not holder.bracketed and not text[start : _lead(text, part, holder)].strip():
        end = _next_line(text, part.end)
        if _follows_blank(text, start) and not text[end : _next_line(text, end)].strip():
            end = _next_line(text, end)
        return _splice(text, start, end, "")
    if index + 1 < len(siblings):
        return _splice(text, part.first, siblings[index + 1].first, "")
    return _splice(text, siblings[index - 1].end if index else part.first, part.end, "")


def rename(text: str, keys: Keys, name: str) -> str:
    """Gives a key another name, if it is there."""
    key = (part := find(text, keys)) and part.key
    return _splice(text, key.start, key.end, inline(name)) if key else text


def exchange(text: str, keys: Keys, first: str, second: str) -> str:
    """Makes two entries of a map change places, with the comments on their lines."""
    parts = filter(None, (find(text, (*keys, name)) for name in (first, second)))
    (a, b), (c, d) = sorted(
        (p.first, p.end if p.in_flow else _line_end(text, p.end)) for p in parts
    )
    return text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]


def _updated(text: str, keys: Keys, part: Part, value: Any) -> str:
    if part.kind != "alias" and meaning(part.plain()) == meaning(value):
        return text
    if isinstance(value, Picture):
        return _redrawn(text, part, value) if part.style == "|" else _replaced(text, part, value)
    if value and part.children and part.kind == "map" and isinstance(value, dict):
        for key, item in value.items():
            text = put(text, (*keys, key), item)
        for key in part.plain().keys() - value.keys():
            text = remove(text, (*keys, key))
        return text
    if value and part.children and part.kind == "list" and isinstance(value, list | tuple):
        return _relisted(text, keys, part, list(value))
    return _replaced(text, part, value)


def _relisted(text: str, keys: Keys, part: Part, items: list[Any]) -> str:
    """Works from the end, so that the indices before a change stay right."""
    old, new = ([meaning(item) for item in each] for each in (part.plain(), items))
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for kind, start, end, new_start, new_end in reversed(steps):
        fresh = items[new_start:new_end] if kind != "equal" else []
        paired = min(end - start, len(fresh))
        for item in reversed(fresh[paired:]):
            text = _with_item(text, keys, start + paired, item)
        for index in reversed(range(start + paired, end if kind != "equal" else 0)):
            text = remove(text, (*keys, index))
        for index, item in enumerate(fresh[:paired], start):
            text = put(text, (*keys, index), item)
    return text


def _with_item(text: str, keys: Keys, index: int, value: Any) -> str:
    holder = find(text, keys)
    assert holder
    if not holder.children:
        return _replaced(text, holder, [value])
    neighbour = holder.children[max(0, index - 1)]
    if holder.bracketed:
        at = neighbour.end if index else neighbour.start
        return _splice(text, at, at, f", {inline(value)}" if index else f"{inline(value)}, ")
    dash = _lead(text, neighbour, holder)
    line = f"{' ' * (dash - _line_start(text, dash))}- {inline(value)}"
    if index:
        return _after_line(text, neighbour.end, [line])
    return _splice(text, at := _line_start(text, dash), at, line + _newline(text))


def _with_entry(text: str, holder: Part, key: str, value: Any) -> str:
    last = holder.children[-1]
    if holder.bracketed:
        return _splice(text, last.end, last.end, f", {inline(key)}: {inline(value)}")
    start = _line_start(text, last.first)
    spaced = _follows_blank(text, start)
    lines = entry(key, value, " " * (last.first - start))
    return _after_line(text, last.end, [""] * bool(spaced or last.first == start) + lines)


def _replaced(text: str, part: Part, value: Any) -> str:
    if part.key is None or part.in_flow:
        lead = "" if part.start < part.end else " " if text[part.start - 1] == ":" else ": "
        return _splice(text, part.start, part.end, lead + inline(value))
    indent = " " * (part.key.start - _line_start(text, part.key.start))
    rest, *more = after_colon(value, indent)
    before = re.compile(r"[ \t]*:([ \t]+&[\w-]+)?").match(text, part.key.end)
    assert before
    if not more and part.start < part.end and not _LINE_END.search(text, before.end(), part.end):
        return _splice(text, part.start, part.end, rest.lstrip())
    # A comment on the key's line stays there.
    head_end = _line_end(text, part.key.end)
    comment = re.search(
        r"\s+#.*", text[part.end if part.end <= head_end else before.end() : head_end]
    )
    written = _newline(text).join([rest + (comment[0] if comment else ""), *more])
    return _splice(text, before.end(), _line_end(text, part.end), written)


def _redrawn(text: str, part: Part, picture: Picture) -> str:
    """Rewrites only the rows that differ, each with the spacing that it had."""
    start = _next_line(text, part.start)
    found = list(
        re.compile(r"^( *)(\S.*?)[ \t]*\r?$", re.MULTILINE).finditer(text, start, part.end)
    )
    if not found:
        return _replaced(text, part, picture)
    aligned = any("  " in line[2] for line in found)
    for number, (line, row) in reversed(list(enumerate(zip_longest(found, picture.rows)))):
        if line is None:
            shift = " " * (picture.staggered and number % 2)
            indent = found[number % 2][1] if len(found) > 1 else found[0][1] + shift
            text = _after_line(text, found[-1].end(2), [indent + " ".join(row)])
        elif row is None:
            text = _splice(text, found[number - 1].end(2), line.end(2), "")
        elif tuple(line[2].split()) != row:
            text = _splice(
                text, line.start(2), line.end(2), _spaced(row, line[2] if aligned else "")
            )
    return text


def _spaced(row: tuple[str, ...], like: str) -> str:
    starts, line = [cell.start() for cell in re.finditer(r"\S+", like)], ""
    for cell, start in zip_longest(row, starts[: len(row)], fillvalue=0):
        line = (line + " " * bool(line)).ljust(int(start)) + str(cell)
    return line


def _lead(text: str, part: Part, holder: Part) -> int:
    """Where an entry's key, or an item's dash, is."""
    dashed = holder.kind == "list" and not holder.bracketed
    return text.rindex("-", 0, part.start) if dashed else part.first


def _follows_blank(text: str, line_start: int) -> bool:
    return line_start > 0 and not text[:line_start].splitlines()[-1].strip()


def _after_line(text: str, at: int, lines: list[str]) -> str:
    return _splice(text, end := _line_end(text, at), end, _newline(text).join(["", *lines]))


def _splice(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]


def _newline(text: str) -> str:
    return found[0] if (found := _LINE_END.search(text)) else "\n"


def _line_start(text: str, at: int) -> int:
    return max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) + 1


def _line_end(text: str, at: int) -> int:
    return found.start() if (found := _LINE_END.search(text, at)) else len(text)


def _next_line(text: str, at: int) -> int:
    return found.end() if (found := _LINE_END.search(text, at)) else len(text)
