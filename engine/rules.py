"""Rules: `when` an event comes, `if` a condition holds, `do` these verbs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from pydantic import ModelWrapValidatorHandler, model_validator

from engine.definition.checker import Checker
from engine.definition.registry import Registry
from engine.definition.spec import ConvertedBy, Entry, Spec, setting, state
from engine.definition.tree import Fields, Text, under
from engine.definition.values import OneOrMore, as_meant, name_in
from engine.definition.vocabulary import ANYTHING, Shape
from engine.events import Event
from engine.expression.compiler import compile_expression
from engine.expression.fields import ALWAYS, Expression, Formula, as_expression
from engine.expression.scope import Scope
from engine.faults import Place


class Verb(Spec):
    """One thing that a rule can do. Declare one as `class End(Verb, name="end")`."""

    registry: ClassVar[Registry[type["Verb"]]] = Registry("verb")

    takes_map: ClassVar[bool] = False
    """Whether the map after the verb is its `shorthand` field, as in `set: {score: 0}`."""
    leaves_game: ClassVar[bool] = False
    """Whether it steps out of the game being played. Bots avoid buttons that do."""

    needs: ClassVar[str] = ""
    """The system without which it does nothing."""
    raises: ClassVar[tuple[type[Event], ...]] = ()

    def run(self, scope: Scope) -> None:
        """Does it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Action:
    """A verb and the condition on it."""

    verb: Verb
    condition: Formula


def _as_action(node: Any) -> Action:
    keywords = [key for key in node if key != "if"] if isinstance(node, Fields) else []
    if len(keywords) != 1:
        raise ValueError("An action is one verb and perhaps an `if`, as in `- add: {score: 1}`.")
    kind, argument = Verb.registry.find(keywords[0]), node[keywords[0]]
    if kind.takes_map:
        argument = under(kind.shorthand, argument)
    checker = Checker.current()
    with checker.speaking({}, random=True):
        condition = checker.attempt(as_expression, node["if"]) if "if" in node else None
        return Action(kind.model_validate(argument), condition or ALWAYS)


Actions = tuple[Annotated[Action, ConvertedBy(_as_action)], ...]
"""Always a list, so that overriding `do` replaces it. A lone map would merge into the old one."""


def perform(actions: Iterable[Action], scope: Scope) -> None:
    """Runs actions in order."""
    for action in actions:
        if action.condition(scope):
            action.verb.run(scope)


def item_shape(node: Any) -> Shape:
    """What is known of the items of a list expression, whose own faults are reported elsewhere."""
    try:
        compiled = compile_expression(str(node), node)
    except ValueError:
        return ANYTHING
    return compiled.shape.item or ANYTHING


class Rule(Entry, name="rules"):
    """A reaction to an event. The rules for one event run in written order."""

    when: Annotated[
        tuple[Annotated[str, as_meant("events"), name_in("events")], ...], OneOrMore
    ] = setting("The event, or several. Expressions see it as `event`.")
    each: Expression | None = setting("A list to run over. Expressions see an item as `it`.", None)
    condition: Expression = setting("Runs only where this is true.", ALWAYS, alias="if")
    do: Actions = setting("The actions, in order.")
    place: Place | None = state("Where it is written.", None)

    @model_validator(mode="wrap")
    @classmethod
    def _with_event_in_scope(cls, node: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(node, Fields):
            return validate(node)
        checker = Checker.current()
        when = node.get("when")
        topic = checker.meant("events", when, when) if isinstance(when, Text) else ""
        event = checker.events.get(topic, ANYTHING)
        with checker.speaking({"event": event}, random=True):
            each = {"it": item_shape(node["each"])} if "each" in node else {}
            with checker.speaking(each):
                rule = validate(node)
        rule.place = (node.key or node).place
        return rule

    def run(self, scope: Scope) -> bool:
        """Reacts to the event in a scope. Returns whether its condition ever held."""
        held = False
        for inner in (
            (scope.extended(it=it) for it in self.each.items(scope)) if self.each else [scope]
        ):
            if self.condition(inner):
                perform(self.do, inner)
                held = True
            scope.world.charge(1 + len(self.do) + inner.total)
        if self.each:
            scope.world.charge(scope.total)
        return held
