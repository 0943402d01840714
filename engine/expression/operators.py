"""Operators as expressions have them: Python's, less whatever could grow without bound."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from engine.expression.keys import key_in, same_maps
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
_times, _over = _arithmetic(operator.mul), _arithmetic(operator.truediv)


def _shifted(point: Any, by: Any, times: int) -> Point:
    """One of the two is a point. The other may be a list of two numbers."""
    for side, most in ((point, 2), (by, MOST_LENGTH)):
        if type(side) is not Point and not (
            isinstance(side, list | tuple)
            and 2 <= len(side) <= most
            and isinstance(side[0], int | float)
            and isinstance(side[1], int | float)
        ):
            raise TypeError(f"a point is moved by `[x, y]`, two numbers, not by {kind_of(side)}")
    return Point(point[0] + by[0] * times, point[1] + by[1] * times)


def _add(left: Any, right: Any) -> Any:
    if type(left) is Point or type(right) is Point:
        return _shifted(left, right, 1)
    if isinstance(left, str | list) and type(left) is type(right):
        if len(left) + len(right) > MOST_LENGTH:
            raise ValueError(f"the result is longer than {MOST_LENGTH:,}")
        return operator.add(left, right)
    return _plus(left, right)


def _subtract(left: Any, right: Any) -> Any:
    if type(left) is Point or type(right) is Point:
        return _shifted(left, right, -1)
    return _minus(left, right)


def _multiply(left: Any, right: Any) -> Any:
    if type(left) is Point:
        return Point(_times(left.x, right), _times(left.y, right))
    if type(right) is Point:
        return Point(_times(left, right.x), _times(left, right.y))
    return _times(left, right)


def _divide(left: Any, right: Any) -> Any:
    if type(left) is Point:
        return Point(_over(left.x, right), _over(left.y, right))
    return _over(left, right)


def _signed(apply: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def signed(value: Any) -> Any:
        try:
            return apply(value)
        except TypeError:
            if type(value) is Point:
                return Point(apply(value.x), apply(value.y))
            raise TypeError(f"{kind_of(value)} is not a number") from None

    return signed


def _equal(left: Any, right: Any) -> Any:
    return left == right or (type(left) is dict and type(right) is dict and same_maps(left, right))


def _within(part: Any, whole: Any) -> bool:
    if isinstance(whole, dict):  # Those of components may have ids for keys.
        return key_in(whole, part) in whole or (isinstance(part, int) and part in whole)
    return part in whole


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
        return read(container, key_in(container, key))
    if not isinstance(container, list | tuple | str):
        raise TypeError(f"{kind_of(container)} has no items")
    if isinstance(key, float) and key.is_integer():
        key = int(key)
    if isinstance(key, int) and not -len(container) <= key < len(container):
        raise LookupError(f"there is no item {key} among {len(container)}")
    return list(container)[key] if type(container) is Point else container[key]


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
    ast.Mult: _multiply,
    ast.Div: _divide,
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(_power),
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: not _equal(left, right),
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: _within,
    ast.NotIn: lambda part, whole: not _within(part, whole),
}
UNARY: dict[type[ast.AST], Callable[[Any], Any]] = {
    ast.USub: _signed(operator.neg),
    ast.UAdd: _signed(operator.pos),
    ast.Not: operator.not_,
}
_PLAIN: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}


def comparison(op: ast.cmpop, right: ast.expr) -> Callable[[Any, Any], Any]:
    """What a comparison does. Against a written number or text, Python's own is right and quick."""
    if isinstance(right, ast.Constant) and type(op) in _PLAIN:
        return _PLAIN[type(op)]
    return BINARY[type(op)]
