"""The functions of lists and maps."""

import math
from collections.abc import Callable
from typing import Any

from engine.expression.functions import Key, function
from engine.expression.keys import key_in
from engine.expression.operators import in_order, looped
from engine.expression.scope import MOST_STEPS


def _chosen(choose: Callable[..., Any], items: Any, key: Key | None) -> Any:
    if key is None:
        return in_order(choose, items)
    keys = list(map(key, items := looped(items, f"`{choose.__name__}`")))
    return items[keys.index(in_order(choose, keys))]


@function()
def min_(first: Any, *more: Any, key: Key | None = None) -> Any:
    """The least of several values, or of one list. With `key=it.x`, the one whose `x` is least."""
    return _chosen(min, [first, *more] if more else first, key)


@function()
def max_(first: Any, *more: Any, key: Key | None = None) -> Any:
    """The greatest of several values, or of one list, perhaps by a `key` as for `min`."""
    return _chosen(max, [first, *more] if more else first, key)


@function()
def sorted_(items: list[Any], key: Key | None = None) -> list[Any]:
    """The items, least first, perhaps by a `key` as for `min`. Equal ones keep their order."""
    if key is None:
        return list(in_order(sorted, items))
    items = looped(items, "`sorted`")
    ranked = in_order(sorted, [[key(item), index] for index, item in enumerate(items)])
    return [items[index] for _, index in ranked]


@function()
def count(items: list[Any]) -> int:
    """How many items there are."""
    return len(items)


@function()
def sum_(numbers: list[float]) -> float:
    """The total."""
    total = math.fsum(numbers)  # The built-in `sum` rounds differently from Python 3.12 on.
    return int(total) if total.is_integer() else total


@function()
def any_(items: list[Any]) -> bool:
    """Whether at least one item is true."""
    return any(items)


@function()
def all_(items: list[Any]) -> bool:
    """Whether every item is true."""
    return all(items)


@function()
def reversed_(items: list[Any]) -> list[Any]:
    """The items, last first."""
    return list(reversed(items))


@function()
def range_(start: int, stop: int) -> list[int]:
    """The whole numbers from `start` up to, and without, `stop`."""
    return list(range(int(start), int(stop))[: MOST_STEPS + 1])


@function()
def zip_(first: list[Any], second: list[Any]) -> list[Any]:
    """Pairs of the items of two lists, as far as the shorter goes."""
    return [list(pair) for pair in zip(first, second, strict=False)]


@function()
def enumerate_(items: list[Any]) -> list[Any]:
    """Pairs of an index from 0 and its item."""
    return [list(pair) for pair in enumerate(items)]


@function()
def flat(lists: list[Any]) -> list[Any]:
    """The items of several lists, as one."""
    return [item for part in lists for item in (part if isinstance(part, list) else [part])]


@function()
def unique(items: list[Any]) -> list[Any]:
    """The items without repeats."""
    return list({repr(list(i) if isinstance(i, tuple) else i): i for i in items}.values())


@function()
def index_of(items: list[Any], item: Any) -> int | None:
    """Where an item first is, from 0, or `none`."""
    return items.index(item) if item in items else None


@function()
def values(entries: dict[str, Any]) -> list[Any]:
    """The values of a map. Looping over the map itself gives its keys."""
    return [entries[key] for key in entries]


@function()
def items_(entries: dict[str, Any]) -> list[Any]:
    """Pairs of a map's keys and values, as in `for colour, left in items(goals)`."""
    return [[key, entries[key]] for key in entries]


@function()
def get(entries: dict[str, Any], key: Any, otherwise: Any = None) -> Any:
    """The value under a key of a map, or `otherwise`."""
    held = entries if isinstance(entries, dict) else dict(entries)
    return held.get(key_in(held, key), otherwise)
