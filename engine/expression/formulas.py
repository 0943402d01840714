"""A game's own formulas: expressions with a name, and perhaps parameters."""

import re
from dataclasses import replace
from typing import Any

from engine.definition.checker import Checker
from engine.definition.spec import Entry, setting
from engine.definition.tree import Text
from engine.definition.values import Untyped
from engine.definition.vocabulary import ANYTHING, Evaluate, Name, Vocabulary, local_name
from engine.expression.fields import Formula, as_expression
from engine.expression.scope import Scope

_MOST_NESTING = 12
_PLAIN = frozenset((str, int))
_HEAD = re.compile(r"([^()]*?)\s*(?:\(([^()]*)\))?")


class NamedFormula(Entry, name="formulas"):
    """An expression that others use by name: `broke: gold < 10`, or `price(item): 8 * item.tier`.

    It sees the game's names and its own parameters, and always gives what holds right now.
    """

    shorthand = "gives"

    gives: Untyped = setting("The expression, written straight after the name.")

    @classmethod
    def from_node(cls, node: Any) -> "NamedFormula":
        """It has been compiled with the vocabulary, before all that uses it."""
        return cls.model_construct(gives=node)


class Macro:
    """One formula. It is compiled when it is first used, so they may be written in any order."""

    def __init__(self, head: Text, body: Any) -> None:
        if not (parts := _HEAD.fullmatch(head)):
            raise ValueError(f"`{head}` must be a name, or like `price(item, count)`.")
        self.name = local_name(parts[1])
        self.parameters = [local_name(p.strip()) for p in (parts[2] or "").split(",") if p.strip()]
        if len(set(self.parameters)) < len(self.parameters):
            raise ValueError(f"`{head}` has a parameter twice.")
        self.head, self._body = head, body
        self._compiled: Name | None = None

    def compiled(self, vocabulary: Vocabulary) -> Name:
        """Its `fetch` needs a scope whose local names are its parameters."""
        if self._compiled:
            return self._compiled
        if self.name in vocabulary.inside:
            raise ValueError(f"`{self.name}` uses itself, which a formula cannot.")
        if len(vocabulary.inside) >= _MOST_NESTING:
            raise ValueError(f"Formulas use each other more than {_MOST_NESTING} deep here.")
        checker = Checker.current()
        game = vocabulary.outermost or vocabulary
        own = game.extended(dict.fromkeys(self.parameters, ANYTHING), random=True)
        outer = checker.vocabulary
        checker.vocabulary = replace(own, inside=(*vocabulary.inside, self.name))
        try:
            formula = checker.attempt(as_expression, self._body)
        finally:
            checker.vocabulary = outer
        if formula is None:  # Its fault is noted, and needs no echo at each use.
            self._compiled = Name(_nothing)
        else:
            reads = tuple(read for read in formula.reads if read[0] not in self.parameters)
            fetch = formula.part if formula.draws else _recalled(formula)
            self._compiled = Name(fetch, formula.shape, reads, formula.draws)
        return self._compiled


def _recalled(formula: Formula) -> Evaluate:
    """Works it out once for the same numbers and words, until what it has read may have changed."""

    def fetch(scope: Scope) -> Any:
        arguments = scope.locals.values()
        if not _PLAIN.issuperset(map(type, arguments)):
            return formula.part(scope)
        known, key = scope.world.recalled(), (formula, *arguments)
        if key in known:
            return known[key]
        outer, scope.restless = scope.restless, False
        value = formula.part(scope)
        if not scope.restless:
            known[key] = value
        scope.restless |= outer
        return value

    return fetch


def _nothing(scope: Scope) -> None:
    return None
