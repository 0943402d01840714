"""Operators as expressions have them: Python's, less whatever could grow without bound."""

import ast
import operator
from collections.abc import Callable, Sized
from functools import cmp_to_key
from typing import Any

from engine.expression.keys import key_in, same_maps
from engine.faults import hint
from engine.units import Color, Point

MOST_MAGNITUDE = 1e100
MOST_LENGTH = 20_000

_NUMBER, _SEQUENCE = (int, float), (list, tuple)  # `int | float` would be built at each use.
_NOUNS: dict[type, str] = {dict: "map", tuple: "list", Color: "colour"}


def _arithmetic(apply: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def checked(left: Any, right: Any) -> Any:
        if not (isinstance(left, _NUMBER) and isinstance(right, _NUMBER)):
            raise TypeError(
                f"{kind_of(right if isinstance(left, _NUMBER) else left)} is not a number"
            )
        result = apply(left, right)
        if not isinstance(result, _NUMBER) or not abs(result) < MOST_MAGNITUDE:
            raise OverflowError
        return result

    return checked


_plus, _minus = _arithmetic(operator.add), _arithmetic(operator.sub)
_times, _over = _arithmetic(operator.mul), _arithmetic(operator.truediv)


def _shifted(left: Any, right: Any, times: int) -> Point:
    """One of the two is a point. The other may be a list of two numbers."""
    try:
        x, y = left
        return Point(x + right[0] * times, y + right[1] * times)
    except (LookupError, TypeError, ValueError):
        other = kind_of(right if type(left) is Point else left)
        raise TypeError(f"a point is moved by `[x, y]`, two numbers, not by {other}") from None


def _add(left: Any, right: Any) -> Any:
    if type(left) is Point or type(right) is Point:
        return _shifted(left, right, 1)
    if type(left) is type(right) and isinstance(left, (str, list)):
        if len(left) + len(right) > MOST_LENGTH:
            raise ValueError(f"the result is longer than {MOST_LENGTH:,}")
        return operator.add(left, right)
    return _plus(left, right)


def _subtract(left: Any, right: Any) -> Any:
    stored = type(left) is list and len(left) == 2 and type(right) is list  # As variables keep one.
    if type(left) is Point or type(right) is Point or stored:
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
    if type(whole) is not dict:
        return part in whole
    # The maps of components may have ids for keys.
    return (type(part) in (str, int) and part in whole) or key_in(whole, part) in whole


def refusal(op: ast.cmpop, left: Any, right: Any) -> str:
    """Why a comparison has failed."""
    if isinstance(op, ast.In | ast.NotIn):
        return f"`in` cannot look for {kind_of(left)} in {kind_of(right)}"
    return _unordered(left, right)


def _unordered(left: Any, right: Any) -> str:
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        for a, b in zip(left, right, strict=False):
            if a != b:
                return _unordered(a, b)
    return f"{kind_of(left)} is neither less nor more than {kind_of(right)}"


def in_order(choose: Callable[..., Any], items: Any) -> Any:
    """`min`, `max` or `sorted` of some items."""
    try:
        return choose(items)
    except ValueError:
        raise ValueError(f"`{choose.__name__}` needs at least one item") from None
    except TypeError:
        # Once more, slowly, to find the two that are to blame.
        return choose(looped(items, f"`{choose.__name__}`"), key=cmp_to_key(_order))


def _order(left: Any, right: Any) -> int:
    try:
        return int(left > right) - int(left < right)
    except TypeError:
        raise TypeError(_unordered(left, right)) from None


def looped(items: Any, by: str) -> list[Any]:
    """The items of a list, the keys of a map or the letters of a text."""
    try:
        return list(items)
    except TypeError:
        raise TypeError(f"{by} needs a list, not {kind_of(items)}") from None


def unpacked(names: list[str], parts: Any) -> dict[str, Any]:
    """One item of a `for a, b in`, by those names."""
    if not isinstance(parts, list | tuple) or len(parts) != len(names):
        found = f"one of {len(parts)}" if isinstance(parts, list | tuple) else kind_of(parts)
        advice = " For the pairs of a map, write `items(map)`." * isinstance(parts, str)
        wanted = f"`for {', '.join(names)}` needs lists of {len(names)}"
        raise TypeError(f"{wanted}, not {found}.{advice}")
    return dict(zip(names, parts, strict=True))


def bound(value: Any) -> int | None:
    """One of the numbers in `items[start:stop:step]`."""
    return None if value is None else _whole(value)


def _whole(value: Any) -> int:
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise TypeError(f"items are counted by whole numbers, not by {kind_of(value)}")


def _power(base: float, exponent: float) -> Any:
    estimate = float(base) ** exponent  # Overflows at once where integers would grind on.
    return base**exponent if abs(estimate) < MOST_MAGNITUDE else estimate


def read(value: Any, name: str) -> Any:
    """`value.name`. Python's own attributes are out of reach."""
    if isinstance(value, dict):
        if name not in value:
            raise LookupError(f"there is no `{name}` here.{hint(name, map(str, value))}")
        return value[name]
    if isinstance(value, _SEQUENCE) and len(value) == 2 and name in ("x", "y"):
        return value[name == "y"]
    if not hasattr(value, "read"):
        advice = " Did you mean `count(...)`?" if name in ("length", "size", "count") else ""
        raise LookupError(f"{kind_of(value)} has no `{name}`.{advice}")
    return value.read(name)


def item(container: Any, key: Any) -> Any:
    """`container[key]`. Map keys are text, as they are in a saved game."""
    if isinstance(container, dict):
        if type(key) is str and key in container:
            return container[key]
        if type(key) is slice:
            raise TypeError("a map has no order, so `[start:stop]` cannot cut it")
        text = key_in(container, key)
        if text in container or isinstance(key, str | int | float):
            return read(container, text)
        missing = f"`[{key.x:g}, {key.y:g}]`" if type(key) is Point else kind_of(key)
        raise LookupError(f"this map does not have {missing} as a key")
    if not isinstance(container, (list, tuple, str)):
        raise TypeError(f"{kind_of(container)} has no items")
    if type(key) is slice:
        if key.step == 0:
            raise ValueError("the step in `[start:stop:step]` cannot be 0")
        return list(container[key]) if isinstance(container, tuple) else container[key]
    return container[index_in(container, key)]


def index_in(items: Sized, key: Any) -> int:
    """The index of an item that is there."""
    index = key if type(key) is int else _whole(key)
    if not -len(items) <= index < len(items):
        raise LookupError(f"there is no item {index} among {len(items)}")
    return index


def kind_of(value: Any) -> str:
    """What a message calls a value."""
    if value is None:
        return "nothing"
    if isinstance(value, str):
        return f"the text `{value[:40]}`"
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    if isinstance(value, int | float):
        return f"the number {value}" if abs(value) < MOST_MAGNITUDE else "a number out of range"
    noun = _NOUNS.get(type(value)) or type(value).__name__.lower()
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
