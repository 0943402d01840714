"""Field types that hold expressions: `Expression`, `Template`, and their relatives."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import ValidatorFunctionWrapHandler, WrapValidator

from engine.definition.checker import Checker
from engine.definition.spec import ConvertedBy
from engine.definition.tree import Fields, Items, Node, Text, place_of
from engine.definition.values import as_color, as_number, as_point, declared
from engine.definition.vocabulary import ANYTHING, Evaluate, Shape
from engine.expression.compiler import compile_expression
from engine.expression.functions import round_
from engine.expression.scope import Scope
from engine.faults import FaultError, Place
from engine.limits import cut
from engine.units import Point

T = TypeVar("T")

_MOST_WORDED = 100
_FAILURES = (FaultError, ArithmeticError, LookupError, TypeError, ValueError, RecursionError)

_SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*?)(?::(,?(?:\.\d[f%])?|0\dd))?\}|[{}]")


@dataclass(frozen=True, eq=False)
class Formula:
    """A compiled expression that remembers where it was written."""

    evaluate: Evaluate
    source: str = ""
    place: Place | None = None
    shape: Shape = ANYTHING
    reads: tuple[tuple[str, str], ...] = ()
    draws: bool = False
    """These two are as for a `Name`."""

    def __call__(self, scope: Scope) -> Any:
        """The value in a scope."""
        return self.converted(scope, _as_it_is)

    def converted(self, scope: Scope, convert: Callable[[Any], T]) -> T:
        """The value passed through `convert`, whose complaints are placed here too."""
        scope.steps, scope.restless = 0, False
        try:
            value = self.evaluate(scope)
            if scope.readings and self.place:
                scope.readings.note(self, scope, value)
            return convert(value)
        except _FAILURES as error:
            raise self._fault(error) from error

    def part(self, scope: Scope) -> Any:
        """The value as a part of another expression, whose count of work goes on."""
        try:
            return self.evaluate(scope)
        except _FAILURES as error:
            raise self._fault(error) from error

    def _fault(self, error: Exception) -> FaultError:
        if isinstance(error, FaultError):
            return error.placed(self.place)
        return FaultError.at(self.place, f"`{self.source}` failed: {_cause(error)}")

    def number(self, scope: Scope) -> float:
        """The value, which must be a number."""
        return self.converted(scope, as_number)

    def point(self, scope: Scope) -> Point:
        """The value, which must be `[x, y]`."""
        return self.converted(scope, as_point)

    def items(self, scope: Scope) -> list[Any]:
        """The value as a list: one thing is a list of one, and nothing an empty list."""
        value = self(scope)
        return list(value) if isinstance(value, list | dict) else [] if value is None else [value]


def _as_it_is(value: Any) -> Any:
    return value


def _cause(error: Exception) -> str:
    if isinstance(error, ZeroDivisionError):
        return "division by zero."
    if isinstance(error, OverflowError):
        return "the number is out of range: the limit is 1e100."
    text = str(error.args[0]) if error.args else type(error).__name__
    return text if text.endswith((".", "?")) else f"{text}."


def constant(value: Any) -> Formula:
    """A formula with a fixed value, for a field's default."""
    return Formula(lambda _: value, str(value))


def as_expression(node: Any) -> Formula:
    """Compiles text. A YAML list or map of expressions gives a list or map."""
    if isinstance(node, Items):
        items = list(map(as_expression, node))
        source = f"[{', '.join(item.source for item in items)}]"
        return _composed(
            lambda scope: [item.evaluate(scope) for item in items], source, node, items
        )
    if isinstance(node, Fields):
        pairs = {str(key): as_expression(value) for key, value in node.items()}
        source = f"{{{', '.join(f'{key}: {value.source}' for key, value in pairs.items())}}}"
        return _composed(
            lambda scope: {k: v.evaluate(scope) for k, v in pairs.items()},
            source,
            node,
            pairs.values(),
        )
    if not isinstance(node, Text):
        raise ValueError("An expression can only be written in the definition.")
    made = compile_expression(node, node)
    return Formula(made.fetch, str(node), node.place, made.shape, made.reads, made.draws)


def as_template(node: Any) -> Formula:
    """Compiles text with `{expression}` or `{expression:format}` slots."""
    if not isinstance(node, Text):
        raise ValueError("This needs text. Text that starts with `{` needs quotes around it.")
    parts: list[Formula] = []
    end = 0
    for slot in _SLOT.finditer(node):
        parts += constant(node[end : slot.start()]), _slot(slot, node)
        end = slot.end()
    parts.append(constant(node[end:]))
    words = [part.evaluate for part in parts]
    return _composed(lambda scope: "".join([word(scope) for word in words]), str(node), node, parts)


def _composed(evaluate: Evaluate, source: str, node: Node, parts: Collection[Formula]) -> Formula:
    reads = (read for part in parts for read in part.reads)
    draws = any(part.draws for part in parts)
    return Formula(evaluate, source, node.place, ANYTHING, (*dict.fromkeys(reads),), draws)


def _slot(slot: re.Match[str], template: Text) -> Formula:
    if slot[0] in ("{{", "}}"):
        return constant(slot[0][0])
    if slot[1] is None:
        raise ValueError(f"This `{slot[0]}` has no partner. Write it twice to show it.")
    compiled, style = compile_expression(slot[1], template), slot[2]

    def worded(scope: Scope) -> str:
        value = compiled.fetch(scope)
        if not style:
            return _worded(value, template)
        number = as_number(value)
        return format(round_(number) if style.endswith("d") else number, style)

    return Formula(worded, reads=compiled.reads)


def _worded(value: Any, template: Text) -> str:
    if isinstance(value, list | Point):
        items = cut(list(value), _MOST_WORDED, "items of a list in a text", template.place)
        return ", ".join(_worded(item, template) for item in items)
    if isinstance(value, float):
        return str(as_number(round(value, 2)))
    return "" if value is None else str(value)


def name_or_expression(section: str) -> ConvertedBy:
    """Annotates a field that takes a name declared in a section, or an expression for one."""

    def convert(node: Any) -> Formula:
        checker = Checker.current()
        is_word = isinstance(node, Text) and node.isidentifier()
        if is_word and node in checker.vocabulary.given:
            return as_expression(node)
        if isinstance(node, Text) and (
            node in checker.names[section] or (is_word and not checker.vocabulary.knows(node))
        ):
            return Formula(constant(declared(section, node)).evaluate, node, node.place)
        return as_expression(node)

    return ConvertedBy(convert)


def _color_or_expression(node: Any) -> Formula:
    vocabulary = Checker.current().vocabulary
    if isinstance(node, Text) and re.fullmatch(r"#?\w*", node) and not vocabulary.knows(node):
        return Formula(constant(as_color(node)).evaluate, node, place_of(node))
    return as_expression(node)


def naming(*names: str) -> WrapValidator:
    """Annotates a field whose expressions see more names."""

    def convert(node: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        with Checker.current().speaking(dict.fromkeys(names, ANYTHING)):
            return validate(node)

    return WrapValidator(convert)


def _about_it(node: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    checker = Checker.current()
    with checker.speaking({"it": checker.vocabulary.entity}):
        return validate(node)


about_it = WrapValidator(_about_it)
"""Annotates a field whose expression sees an entity as `it`."""

Expression = Annotated[Formula, ConvertedBy(as_expression)]
Judgement = Annotated[Expression, about_it]
Template = Annotated[Formula, ConvertedBy(as_template), "text with `{expressions}`"]
ColorExpression = Annotated[Formula, ConvertedBy(_color_or_expression), "a colour or an expression"]
PrefabExpression = Annotated[Formula, name_or_expression("prefabs"), "a prefab or an expression"]

ALWAYS = constant(True)
