"""The keys of maps, which are text, as they are in a saved game.

A cell, a point and a list of the same two numbers are one key. Each is stored under its own
spelling, which saves and the hashes of recordings hold, and is found under any.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from engine.units import Point

_NUMBER = r"(-?\d+(?:\.\d+)?(?:e[-+]\d+)?)"
_PAIR = re.compile(rf"(?:\[|\(|Point\(x=){_NUMBER}, (?:y=)?{_NUMBER}[\])]")
_SPELLINGS = ("[{}, {}]", "({}, {})", "Point(x={}, y={})")


def key_in(entries: Mapping[Any, Any], key: Any) -> str:
    """The text under which a map holds a key, or else would store it."""
    if type(key) is str and not key.endswith(("]", ")")):
        return key
    is_cell = type(key) is Point and type(key.x) is int and type(key.y) is int
    text = str(tuple(key) if is_cell else key)
    if text in entries or not (pair := _PAIR.fullmatch(text)):
        return text
    xs, ys = map(_numerals, pair.groups())
    others = (spelling.format(x, y) for spelling in _SPELLINGS for x in xs for y in ys)
    return next((other for other in others if other in entries), text)


def as_map(pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
    """A map in which a later value replaces an earlier one with the same key."""
    entries: dict[str, Any] = {}
    for key, value in pairs:
        entries[key_in(entries, key)] = value
    return entries


def same_maps(left: dict[str, Any], right: dict[str, Any]) -> bool:
    """Whether two maps are equal, however their keys are spelled."""
    return len(left) == len(right) and right == {key_in(right, k): v for k, v in left.items()}


def _numerals(text: str) -> tuple[str, ...]:
    number = float(text)
    if number == 0:
        return "0", "0.0", "-0.0"
    return (str(int(number)), str(number)) if number.is_integer() else (text,)
