"""Variables and tables: the game's own numbers, flags, text and rows."""

import contextlib
from collections.abc import Mapping
from functools import partial
from typing import Any, Literal, Self

from pydantic import model_validator

from engine.definition.checker import Checker, worded
from engine.definition.spec import Entry, Spec, setting
from engine.definition.tree import Fields, Text, under
from engine.definition.values import Seconds, Untyped, as_flag, as_literal, as_number, declared
from engine.expression.keys import key_in
from engine.expression.operators import MOST_LENGTH, kind_of
from engine.faults import hint

ValueType = Literal["number", "flag", "text", "list", "set", "map"]
Lifetime = Literal["level", "run", "profile"]

_EMPTY: dict[ValueType, Any] = {
    "flag": False,
    "number": 0,
    "text": "",
    "list": [],
    "map": {},
    "set": [],
}
_TYPES: dict[type, ValueType] = {
    bool: "flag",
    int: "number",
    float: "number",
    str: "text",
    list: "list",
    dict: "map",
}


def storable(value: Any) -> Any:
    """A copy made only of what JSON holds, so that it comes back the same from a save."""
    budget = MOST_LENGTH

    def copy(value: Any, depth: int) -> Any:
        nonlocal budget
        budget -= 1
        if budget < 0 or depth > 20:
            raise ValueError(f"the value is over the limit of {MOST_LENGTH:,} items, 20 deep")
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            if len(value) > MOST_LENGTH:
                raise ValueError(f"the text is longer than {MOST_LENGTH:,} characters")
            return str(value)
        if isinstance(value, int | float):
            return as_number(value)
        if isinstance(value, list | tuple):
            return [copy(item, depth + 1) for item in value]
        if isinstance(value, dict):
            return {str(key): copy(item, depth + 1) for key, item in value.items()}
        raise ValueError(f"{kind_of(value)} cannot be kept; keep one of its fields")

    return copy(value, 0)


def typed(kind: ValueType, value: Any) -> Any:
    """The value as a variable or column of a type holds it."""
    if kind == "number":
        return as_number(value)
    if kind == "flag":
        return as_flag(value)
    value = str(value) if kind == "text" and isinstance(value, Text) else as_literal(value)
    if not isinstance(value := storable(value), type(_EMPTY[kind])):
        needed = "text" if kind == "text" else f"a {kind}"
        raise ValueError(f"This needs {needed}, not {worded(value)}.")
    if kind == "set":  # Kept in order of arrival: Python's sets of text differ between processes.
        return list({repr(item): item for item in value}.values())
    return value


def _sum(value: Any, amount: Any) -> Any:
    try:
        return value + amount
    except TypeError:
        raise TypeError(f"{kind_of(amount)} cannot be added to {kind_of(value)}") from None


class Regeneration(Spec):
    """A number that grows with the wall clock, also while the game is closed."""

    every: Seconds = setting("Seconds for each unit gained.", gt=0)
    up_to: float = setting("Where it stops growing. Rules may still add more.")


class Variable(Entry, name="variables"):
    """A value that rules change and expressions read. `score: 0` is short for `{start: 0}`."""

    start: Untyped = setting("Its first value.", None)
    type: ValueType = setting("What it holds. By default, what `start` is.", "number")
    scope: Lifetime = setting("Kept for one level, a run of levels, or for good.", "level")
    shared: bool = setting("With the scope `profile`: whether all modes have the same one.", False)
    min: float | None = setting("A number never falls below this.", None)
    max: float | None = setting("A number never rises above this.", None)
    names: Literal["prefabs", "sounds", "effects", "models"] | None = setting(
        "What the words in it, or a map's keys, must be. They are then checked at load.", None
    )
    regenerates: Regeneration | None = setting("Growth with the wall clock.", None)

    @model_validator(mode="before")
    @classmethod
    def _names_exist(cls, node: Any) -> Any:
        checker = Checker.current()
        if isinstance(node, Fields) and str(section := node.get("names")) in checker.names:
            start = node.get("start", ())
            for word in filter(None, [start] if isinstance(start, Text) else start):
                checker.attempt(lambda word: declared(str(section), str(word)), word)
        return node

    @model_validator(mode="after")
    def _settle_type(self) -> Self:
        if self.start is None:
            self.start = _EMPTY[self.type]
        elif "type" not in self.model_fields_set:
            self.type = _TYPES[self.start.__class__]
        self.start = self.fit(self.start)
        if self.shared and self.scope != "profile":
            raise ValueError("Only a variable with `scope: profile` can be `shared`.")
        if self.regenerates and self.type not in ("number", "flag"):
            advice = " Write its `start` without quotes." * (self.type == "text")
            raise ValueError(f"Only a number `regenerates`, not {kind_of(self.start)}.{advice}")
        return self

    def fit(self, value: Any) -> Any:
        """The value in this variable's type and bounds."""
        value = typed(self.type, value)
        if self.type != "number":
            return value
        if self.min is not None and value < self.min:
            return as_number(self.min)
        return as_number(self.max) if self.max is not None and value > self.max else value


class Variables:
    """The current values. They are replaced, never changed in place, so copies can share them."""

    def __init__(self, declared: Mapping[str, Variable]) -> None:
        self._declared = declared
        self.values = {name: variable.start for name, variable in declared.items()}
        self.edition = 0
        """Rises with every change."""
        self.played: set[str] = set()
        """The names of those that have ever been given another value."""
        self.counted_until: dict[str, float] = {}
        """For each regenerating number, the wall-clock time up to which it has been paid."""

    def set(self, name: str, value: Any) -> None:
        """Replaces a value."""
        old, self.values[name] = self.values[name], self._declared[name].fit(value)
        if self.values[name] != old:
            self.played.add(name)
        elif isinstance(old, int | float | str):  # Equal maps may differ in their order.
            return
        self.edition += 1

    def add(self, name: str, amount: Any) -> None:
        """Adds to a number or text, appends to a list or set, or adds to a map's numbers."""
        value, kind = self.values[name], self._declared[name].type
        if kind == "map":
            amounts = {key_in(value, key): more for key, more in typed("map", amount).items()}
            sums = {key: _sum(value.get(key, 0), as_number(amounts[key])) for key in amounts}
            self.set(name, value | sums)
        else:
            self.set(name, [*value, amount] if kind in ("list", "set") else _sum(value, amount))

    def adopt(self, values: Mapping[str, Any]) -> None:
        """Takes those of the values that still fit a declared variable."""
        for name, value in values.items():
            if name in self._declared:
                with contextlib.suppress(ValueError):
                    self.values[name] = self._declared[name].fit(value)
        self.edition += 1

    def lasting(self, *scopes: Lifetime) -> dict[str, Any]:
        """The values of the variables with one of these scopes."""
        return {k: value for k, value in self.values.items() if self._declared[k].scope in scopes}

    def wait_for(self, name: str, now: float) -> float:
        """Seconds until a regenerating number next grows, or 0 if it is full."""
        if name not in self._declared or not (growth := self._declared[name].regenerates):
            raise LookupError(f"`{name}` is not a variable that regenerates")
        passed = max(0.0, now - self.counted_until.get(name, now))
        return growth.every - passed if self.values[name] < growth.up_to else 0.0

    def regenerate(self, now: float) -> None:
        """Pays each regenerating number for the time that has passed."""
        for name, variable in self._declared.items():
            if not (growth := variable.regenerates):
                continue
            value, since = self.values[name], self.counted_until.get(name, now)
            gained = max(0, (now - since) // growth.every)
            if value < growth.up_to:
                self.set(name, min(growth.up_to, value + gained))
            full = self.values[name] >= growth.up_to
            self.counted_until[name] = max(now, since) if full else since + gained * growth.every


class Table(Entry, name="tables"):
    """Named, typed rows. An expression sees a list of rows, each with its `name`."""

    columns: dict[str, ValueType] = setting("The type of each column.")
    rows: dict[str, Any] = setting("The rows by name. A missing cell is zero or empty.", {})

    @model_validator(mode="after")
    def _type_cells(self) -> Self:
        self.rows = {name: self._typed_row(name, cells) for name, cells in self.rows.items()}
        return self

    def _typed_row(self, name: str, node: Any) -> dict[str, Any]:
        checker = Checker.current()
        row = {"name": name} | {column: _EMPTY[kind] for column, kind in self.columns.items()}
        for column, cell in checker.map_at(under(name, node), name).items():
            if kind := self.columns.get(column):
                row[column] = checker.attempt(partial(typed, kind), cell)
            else:
                advice = hint(column, self.columns)
                checker.report(column, f"This table has no column `{column}`.{advice}")
        return row
