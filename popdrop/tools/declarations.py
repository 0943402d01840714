"""Reads the declared fields of parts, for the JSON Schema and the reference alike."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import AfterValidator
from pydantic.fields import FieldInfo

from components.widgets import Widget
from engine.actions import Action
from engine.definition.spec import Model, state_fields
from engine.definition.values import NameIn, OneOrMore
from engine.entity import Entity
from engine.expression.fields import Formula
from engine.faults import Place
from engine.units import Color, Point

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean"]}  # YAML is read as text, so 2048 is one.
_FLAG_WORDS = [
    spell(w)
    for w in ("true", "false", "yes", "no", "on", "off")
    for spell in (str.lower, str.title, str.upper)
]
_BOUNDS = {
    "ge": ("minimum", "from"),
    "gt": ("exclusiveMinimum", "above"),
    "le": ("maximum", "up to"),
}
_MERGE_WORDS = {
    "extends": "A sibling to start from.",
    "without": "Inherited keys to remove.",
    "after": "A sibling to come after.",
    "before": "A sibling to come before.",
}


class Kind(NamedTuple):
    """What a field takes."""

    words: str
    schema: Schema
    parts: tuple[type[Model], ...] = ()
    """The models inside it."""


class Field(NamedTuple):
    """One field of a part, as data spells it."""

    name: str
    kind: Kind
    info: FieldInfo
    kept: bool
    """Whether systems keep it, so that data can only read it."""


def reference_to(name: str) -> Schema:
    """A schema that stands for one of the definitions."""
    return {"$ref": f"#/definitions/{name}"}


_PLAIN: dict[Any, Kind] = {
    str: Kind("text", _TEXT),
    bool: Kind("a flag", {"enum": [True, False, *_FLAG_WORDS]}),
    int: Kind("a whole number", {"type": "integer"}),
    float: Kind("a number", {"type": "number"}),
    Path: Kind("a file", {"type": "string"}),
    Point: Kind(
        "`[x, y]`", {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
    ),
    Color: Kind("a colour", {"type": ["string", "array"]}),
    Formula: Kind("an expression", {}),
    Entity: Kind("an entity", {}),
    Action: Kind("an action", reference_to("Action")),
    Widget: Kind("a widget", reference_to("Widget")),
}


def fields_of(model: type[Model]) -> Iterator[Field]:
    """The documented fields of a part."""
    for name, info in model.model_fields.items():
        if info.description and Place not in get_args(info.annotation):
            kind = kind_of(info.annotation, info.metadata)
            yield Field(info.alias or name, kind, info, name in state_fields(model))


def written(value: Any) -> str:
    """A default as data would write it. Nothing, and what is empty, give empty text."""
    if isinstance(value, Formula):
        return written(value.evaluate(None))  # type: ignore[arg-type]  # It is a constant.
    if isinstance(value, Color):
        return "#" + bytes(round(255 * channel) for channel in value).hex().removesuffix("ff")
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(written, value))}]" if value else ""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, int | float) else str(value or "")


def named(values: Schema, known: Schema | None = None) -> Schema:
    """A map that the merge rule applies to. A bare key is allowed, and says nothing new."""
    words = {word: {"description": meaning} for word, meaning in _MERGE_WORDS.items()}
    return {
        "type": ["object", "null"],
        "properties": words | (known or {}),
        "additionalProperties": values or {},
    }


def kind_of(annotation: Any, notes: Iterable[Any] = ()) -> Kind:
    """What a type takes, with what `Annotated` says about it."""
    if get_origin(annotation) is Annotated:
        annotation, *more = get_args(annotation)
        return kind_of(annotation, [*more, *notes])
    notes = [
        n for note in notes for n in (note.metadata if isinstance(note, FieldInfo) else [note])
    ]
    if words := next((note for note in notes if isinstance(note, str)), None):
        return Kind(words, {})
    words, schema, parts = _bare_kind_of(annotation, notes)
    for note in notes:
        if isinstance(note, AfterValidator) and isinstance(note.func, NameIn):
            words = f"a name in `{note.func.section}`"
    limits = {b: getattr(note, b) for note in notes for b in _BOUNDS if hasattr(note, b)}
    for bound, (keyword, phrase) in _BOUNDS.items():
        if bound in limits and not (bound == "ge" and "gt" in limits):
            schema = schema | {keyword: limits[bound]}
            words += f" {phrase} {limits[bound]:g}" if abs(limits[bound]) < 1e4 else ""
    return Kind(words, schema, parts)


def _bare_kind_of(annotation: Any, notes: list[Any]) -> Kind:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return Kind(", ".join(f"`{word}`" for word in inner), {"enum": list(inner)})
    if origin in (Union, UnionType):
        return kind_of(next(option for option in inner if option is not NoneType))
    if origin is dict:
        value = kind_of(inner[1])
        return Kind(f"a map, each {value.words}", named(value.schema), value.parts)
    if origin in (tuple, list, set):
        item = kind_of(inner[0])
        several: Schema = {"type": "array", "items": item.schema}
        if OneOrMore in notes:
            return Kind(f"{item.words}, or a list", {"anyOf": [several, item.schema]}, item.parts)
        fixed = origin is tuple and Ellipsis not in inner
        return Kind(f"a list{f' of {len(inner)}' * fixed}, each {item.words}", several, item.parts)
    if annotation not in _PLAIN and isinstance(annotation, type) and issubclass(annotation, Model):
        name = annotation.__name__
        return Kind(f"[{name}](#{name.lower()}-part)", reference_to(name), (annotation,))
    return _PLAIN.get(annotation, Kind("any value", {}))
