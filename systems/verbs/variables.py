"""Verbs that change variables."""

from functools import partial
from typing import Any

from engine.actions import Verb
from engine.definition.spec import setting
from engine.definition.values import VariableName
from engine.expression.fields import Expression, Formula
from engine.expression.keys import key_in
from engine.expression.operators import index_in, kind_of
from engine.expression.scope import Scope
from engine.faults import FaultError


class Set(Verb, name="set"):
    """Gives variables new values, in written order: `set: {combo: 0}`."""

    shorthand, takes_map = "values", True

    values: dict[VariableName, Expression] = setting("An expression for each variable.")

    def stores(self) -> dict[str, list[Formula]]:
        """Its values."""
        return {name: [value] for name, value in self.values.items()}

    def run(self, scope: Scope) -> None:
        """Sets each."""
        for name, value in self.values.items():
            value.converted(scope, partial(scope.world.variables.set, name))


class Add(Verb, name="add"):
    """Adds to numbers, appends to text, lists and sets, or adds to a map's numbers by key."""

    shorthand, takes_map = "amounts", True

    amounts: dict[VariableName, Expression] = setting("An expression for each variable.")

    def stores(self) -> dict[str, list[Formula]]:
        """Its amounts."""
        return {name: [amount] for name, amount in self.amounts.items()}

    def run(self, scope: Scope) -> None:
        """Adds to each."""
        for name, amount in self.amounts.items():
            amount.converted(scope, partial(scope.world.variables.add, name))


class Put(Verb, name="put"):
    """Stores a value in a map or a list: `put: {in: stars, key: level.name, value: 3}`."""

    variable: VariableName = setting("A map or list variable.", alias="in")
    key: Expression = setting("The key, or the index from 0.")
    value: Expression = setting("The value.")

    def stores(self) -> dict[str, list[Formula]]:
        """Its key and its value."""
        return {self.variable: [self.key, self.value]}

    def run(self, scope: Scope) -> None:
        """Replaces the map or list with one that holds the value."""
        variables = scope.world.variables
        held = variables.values[self.variable]
        if not isinstance(held, dict | list):
            message = f"`put` needs a map or a list, and `{self.variable}` holds {kind_of(held)}."
            raise FaultError.at(self.key.place, message)
        changed: Any = held.copy()
        find = partial(key_in, held) if isinstance(held, dict) else partial(index_in, held)
        key = self.key.converted(scope, find)

        def store(value: Any) -> None:
            changed[key] = value
            variables.set(self.variable, changed)

        self.value.converted(scope, store)
