"""Says in a modder's words why a call has failed. Nothing here runs until one has."""

import inspect
import math
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from engine.expression.operators import kind_of

_FOREIGN = {
    "`count`": "len length size",
    "`floor`": "int trunc",
    "`text`": "str string tostring format",
    "`between`": "random rand uniform randint randrange",
    "`pick`": "choice choose",
    "`sample`": "shuffle",
    "`sorted`": "sort",
    "`reversed`": "reverse",
    "`distance`": "dist hypot",
    "`ceil`": "ceiling",
    "`sum`": "total",
    "`x ** 0.5`": "sqrt",
    "`x ** y`": "pow power",
    "`x % y`": "mod",
    "`item in items`": "contains includes has",
    "`[key for key in map]`": "keys",
    "`[x for x in items if ...]`": "filter map list",
    "`a if condition else b`": "iif",
}


def foreign_hint(word: str) -> str:
    """A sentence to append to a message, if other languages have the word for something of ours."""
    ours = (ours for ours, theirs in _FOREIGN.items() if word.lower() in theirs.split())
    return next((f" Did you mean {found}?" for found in ours), "")


def _is_number(value: Any) -> bool:
    return isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))


def _is_point(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2 and all(map(_is_number, value))


def _all(value: Any, test: Callable[[Any], bool]) -> bool:
    return isinstance(value, list | tuple) and all(map(test, value))


_NEEDS: dict[Any, tuple[str, Callable[[Any], bool]]] = {
    float: ("a number", _is_number),
    int: ("a number", _is_number),
    str: ("text", lambda value: isinstance(value, str)),
    list: ("a list", lambda value: isinstance(value, list | tuple)),
    dict: ("a map", lambda value: isinstance(value, dict)),
    NoneType: ("", lambda value: value is None),
    tuple[float, float]: ("a point", _is_point),
    list[float]: ("a list of numbers", lambda value: _all(value, _is_number)),
    dict[str, float]: (
        "a map of numbers",
        lambda value: isinstance(value, dict) and _all([*value.values()], _is_number),
    ),
    list[dict[str, Any]]: (
        "a table",
        lambda value: _all(value, lambda row: isinstance(row, dict) and "name" in row),
    ),
}


def misfit(function: str, signature: inspect.Signature, arguments: list[Any]) -> str:
    """What is wrong with the first argument that is not as its parameter declares, if any is."""
    for parameter, value in zip(signature.parameters.values(), arguments, strict=False):
        declared = parameter.annotation
        kinds = get_args(declared) if isinstance(declared, UnionType) else (declared,)
        found = [_NEEDS.get(kind) or _NEEDS.get(get_origin(kind)) for kind in kinds]
        needs = [need for need in found if need]
        if len(needs) == len(kinds) and not any(fits(value) for _, fits in needs):
            wanted = " or ".join(noun for noun, _ in needs if noun)
            return f"`{function}` needs {wanted} as its `{parameter.name}`, not {_described(value)}"
    return ""


def _described(value: Any) -> str:
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        for odd in (item for item in items if not _is_number(item)):
            return f"{kind_of(value)} with {kind_of(odd)} in it"
        return f"{kind_of(value)} of {len(value)}"
    return kind_of(value)
