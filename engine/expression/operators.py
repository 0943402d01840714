"""Operators as expressions have them: Python's, less whatever could grow without bound."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from engine.faults import hint
from engine.units import Point

MOST_MAGNITUDE = 1e100
MOST_LENGTH = 20_000


def _arithmetic(apply: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def checked(left: Any, right: Any) -> Any:
        for side in (left, right):
            if not isinstance(side, int | float):
                raise TypeError(f"{kind_of(side)} is not a number")
        result = apply(left, right)
        if not isinstance(result, int | float) or not abs(result) < MOST_MAGNITUDE:
            raise OverflowError
        return result

    return checked


_plus, _minus = _arithmetic(operator.add), _arithmetic(operator.sub)


def _add(left: Any, right: Any) -> Any:
    if isinstance(left, Point):
        return left.moved(right)
    if isinstance(left, str | list) and type(left) is type(right):
        if len(left) + len(right) > MOST_LENGTH:
            raise ValueError(f"the result is longer than {MOST_LENGTH:,}")
        return operator.add(left, right)
    return _plus(left, right)


def _subtract(left: Any, right: Any) -> Any:
    return left.minus(right) if isinstance(left, Point) else _minus(left, right)


def _scaling(apply: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    plain = _arithmetic(apply)

    def scale(left: Any, right: Any) -> Any:
        if isinstance(left, Point):
            return Point(plain(left.x, right), plain(left.y, right))
        return plain(left, right)

    return scale


def _power(base: float, exponent: float) -> Any:
    estimate = float(base) ** exponent  # Overflows at once where integers would grind on.
    return base**exponent if abs(estimate) < MOST_MAGNITUDE else estimate


def read(value: Any, name: str) -> Any:
    """`value.name`. Python's own attributes are out of reach."""
    if isinstance(value, dict):
        if name not in value:
            raise LookupError(f"there is no `{name}` here.{hint(name, map(str, value))}")
        return value[name]
    if isinstance(value, list | tuple) and len(value) == 2 and name in ("x", "y"):
        return value[name == "y"]
    if not hasattr(value, "read"):
        raise LookupError(f"{kind_of(value)} has no `{name}`")
    return value.read(name)


def item(container: Any, key: Any) -> Any:
    """`container[key]`. Map keys are text, as they are in a saved game."""
    if isinstance(container, dict):
        return read(container, str(key))
    if not isinstance(container, list | tuple | str):
        raise TypeError(f"{kind_of(container)} has no items")
    if isinstance(key, float) and key.is_integer():
        key = int(key)
    if isinstance(key, int) and not -len(container) <= key < len(container):
        raise LookupError(f"there is no item {key} among {len(container)}")
    return container[key]


def kind_of(value: Any) -> str:
    """What a message calls a value."""
    if value is None:
        return "nothing"
    if isinstance(value, str):
        return f"the text `{value[:40]}`"
    if isinstance(value, int | float):
        return f"the number {value}"
    noun = "map" if isinstance(value, dict) else type(value).__name__.lower()
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


BINARY: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: _add,
    ast.Sub: _subtract,
    ast.Mult: _scaling(operator.mul),
    ast.Div: _scaling(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(_power),
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda part, whole: part in whole,
    ast.NotIn: lambda part, whole: part not in whole,
}
UNARY: dict[type[ast.AST], Callable[[Any], Any]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
}
