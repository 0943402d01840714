"""Verbs that change variables."""

from functools import partial

from engine.definition.spec import setting
from engine.definition.values import VariableName
from engine.expression.fields import Expression
from engine.expression.keys import key_in
from engine.expression.operators import kind_of
from engine.expression.scope import Scope
from engine.faults import FaultError
from engine.rules import Verb


class Set(Verb, name="set"):
    """Gives variables new values, in written order: `set: {combo: 0}`."""

    shorthand, takes_map = "values", True

    values: dict[VariableName, Expression] = setting("An expression for each variable.")

    def run(self, scope: Scope) -> None:
        """Sets each."""
        for name, value in self.values.items():
            value.converted(scope, partial(scope.world.variables.set, name))


class Add(Verb, name="add"):
    """Adds to numbers, appends to text, lists and sets, or adds to a map's numbers by key."""

    shorthand, takes_map = "amounts", True

    amounts: dict[VariableName, Expression] = setting("An expression for each variable.")

    def run(self, scope: Scope) -> None:
        """Adds to each."""
        for name, amount in self.amounts.items():
            amount.converted(scope, partial(scope.world.variables.add, name))


class Put(Verb, name="put"):
    """Stores a value under a key of a map: `put: {in: stars, key: level.name, value: 3}`."""

    variable: VariableName = setting("A map variable.", alias="in")
    key: Expression = setting("The key.")
    value: Expression = setting("The value.")

    def run(self, scope: Scope) -> None:
        """Replaces the map with one that holds the value."""
        variables = scope.world.variables
        entries = variables.values[self.variable]
        if not isinstance(entries, dict):
            message = f"`put` needs a map, and `{self.variable}` holds {kind_of(entries)}."
            raise FaultError.at(self.key.place, message)
        key = key_in(entries, self.key(scope))
        self.value.converted(scope, lambda new: variables.set(self.variable, entries | {key: new}))
