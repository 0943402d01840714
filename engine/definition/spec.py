"""Base classes of everything that data can name: one declaration gives validation and docs."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator
from pydantic_core import CoreSchema, PydanticUndefined, core_schema

from engine.definition.checker import Checker
from engine.definition.registry import BUILT_IN, Registry, owner_of
from engine.definition.tree import Fields, Node, Text, under
from engine.faults import Fault, hint

if TYPE_CHECKING:
    from engine.loading.definition import Definition

T = TypeVar("T")


def setting(doc: str, default: Any = PydanticUndefined, **constraints: Any) -> Any:
    """A field that data fills in. Without a default it is required."""
    return Field(default, description=doc, **constraints)


def state(doc: str, default: Any, **constraints: Any) -> Any:
    """A field that systems keep. Expressions read it and saves hold it; data cannot set it."""
    return Field(default, description=doc, json_schema_extra={"readOnly": True}, **constraints)


@dataclass(frozen=True)
class ConvertedBy:
    """Annotates a field whose value a function makes from what is written.

    pydantic's `PlainValidator` also builds a serialiser, which no part needs and a launch pays for.
    """

    convert: Callable[[Any], Any]

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.convert)


class Model(BaseModel):
    """Documented, typed fields that expressions can read.

    A subclass declared with `name="..."` joins the registry of its family.
    """

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False, arbitrary_types_allowed=True)

    registry: ClassVar[Registry[Any]]
    keyword: ClassVar[str] = ""
    adjusted: ClassVar[tuple[str, ...]] = ()
    """Settings that systems change in place, as they do state."""

    def __init_subclass__(cls, name: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        if name:
            cls.keyword = name
            cls.registry.register(name, cls, cls.__module__)

    @property
    def restless_fields(self) -> tuple[str, ...]:
        """Those that may change from one tick to the next."""
        return _restless_fields(type(self))

    def read(self, name: str) -> Any:
        """What `this.name` means in an expression."""
        if name not in (fields := self.__dict__):
            raise LookupError(f"`{self.keyword}` has no `{name}`.{hint(name, fields)}")
        value = fields[name]
        return list(value) if type(value) is tuple else value  # Data knows only lists.


class Spec(Model):
    """A model that is written in data. Unknown keys are faults."""

    shorthand: ClassVar[str] = ""
    """The field that a bare value stands for, as `sound: pop` stands for `sound: {name: pop}`."""

    @model_validator(mode="before")
    @classmethod
    def _keep_known_keys(cls, value: Any) -> Any:
        if not isinstance(value, Node):
            return value
        if not isinstance(value, Fields):
            if isinstance(value, Text) and not value:
                return Fields().like(value)
            return under(cls.shorthand, value) if cls.shorthand else value
        known = settable_keys(cls)
        for key in value:
            if key not in known:
                message = f"{value.label} has no field `{key}`.{_advice(key, value, known)}"
                Checker.current().report(key, message)
        return value.only(known)


def _advice(key: str, fields: Fields, known: tuple[str, ...]) -> str:
    if fields[key] == "" and not key.isidentifier():
        return " Inside `{ }`, a value with a comma needs quotes."
    return hint(key, known)


@cache
def state_fields(model: type[Model]) -> tuple[str, ...]:
    """The fields declared with `state`."""
    return tuple(name for name, info in model.model_fields.items() if info.json_schema_extra)


@cache
def _restless_fields(model: type[Model]) -> tuple[str, ...]:
    """A plug-in's systems may change any field in place."""
    is_own = owner_of(model.__module__) == BUILT_IN
    return (*state_fields(model), *model.adjusted) if is_own else tuple(model.model_fields)


@cache
def settable_keys(model: type[Model]) -> tuple[str, ...]:
    """The keys that data may write for a model."""
    fields = model.model_fields.items()
    return tuple(info.alias or name for name, info in fields if name not in state_fields(model))


@cache
def field_adapter(model: type[Model], name: str) -> TypeAdapter[Any]:
    """Validates a value for one field alone."""
    info = model.model_fields[name]
    annotation: Any = info.annotation
    if info.metadata:
        annotation = Annotated[annotation, *info.metadata]
    return TypeAdapter(annotation)


def files_in(value: Any) -> Iterator[Path]:
    """The files that some models name, at any depth."""
    if isinstance(value, Model):
        value = vars(value)
    if isinstance(value, Path):
        yield value
    elif isinstance(value, dict | list) or type(value) is tuple:
        for item in value.values() if isinstance(value, dict) else value:
            yield from files_in(item)


class Section(Spec):
    """A top-level key of a game that holds one value, such as `backdrop`."""

    registry: ClassVar[Registry[type["Section"]]] = Registry("section")


class Entry(Spec):
    """A top-level key of a game that holds named entries, such as `sounds`."""

    registry: ClassVar[Registry[type["Entry"]]] = Registry("section")
    has_folder: ClassVar[bool] = False
    """Whether entries may wait, until they are needed, in a folder named like the section."""

    def renaming(self, names: Mapping[str, str]) -> Self:
        """For a section with a folder: a copy that knows some other entries by new names."""
        return self

    @classmethod
    def from_node(cls, node: Any) -> "Entry":
        """Validates one entry. A section with several kinds of entry chooses among them here."""
        return cls.model_validate(node)

    @classmethod
    def audit(cls, definition: "Definition", names: list[Text]) -> Iterator[Fault]:
        """Finds faults between entries, in a definition that has no others."""
        return iter(())
