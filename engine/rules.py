"""Rules: `when` an event comes, `if` a condition holds, `do` these verbs."""

from collections.abc import Iterator
from itertools import permutations
from typing import Annotated, Any, Self

from pydantic import ModelWrapValidatorHandler, model_validator

from engine.actions import Steps, Verb
from engine.definition.checker import Checker
from engine.definition.merge import names_in
from engine.definition.spec import Entry, setting, state
from engine.definition.tree import Fields, Text
from engine.definition.values import OneOrMore, Tag, as_meant, name_in
from engine.definition.vocabulary import ANYTHING, Shape
from engine.entity import Entity
from engine.events import Event, Signal
from engine.expression.scope import Scope
from engine.faults import Place

__all__ = ["Rule", "Verb"]  # Plug-ins import `Verb` from here.


class Rule(Steps, Entry, name="rules"):
    """A reaction to an event. The rules for one event run in written order."""

    when: Annotated[
        tuple[Annotated[str, as_meant("events"), name_in("events")], ...], OneOrMore
    ] = setting("The event, or several. Expressions see it as `event`.")
    about: Annotated[tuple[Tag, ...], OneOrMore] = setting(
        "Tags. It runs only if the event names an entity for each, which the tag then stands for.",
        (),
        max_length=3,
    )
    place: Place | None = state("Where it is written.", None)

    @model_validator(mode="wrap")
    @classmethod
    def _with_place(cls, node: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        rule = validate(node)
        if isinstance(node, Fields):
            rule.place = (node.key or node).place
        return rule

    @classmethod
    def names_in(cls, node: Fields) -> dict[str, Shape]:
        """`event`, and the tags that it is `about`."""
        checker, when, about = Checker.current(), node.get("when"), node.get("about")
        topic = checker.meant("events", when, when) if isinstance(when, Text) else ""
        tags = names_in(about) if isinstance(about, Text | list) else ()
        subjects = dict.fromkeys(map(_name_for, tags), checker.vocabulary.entity)
        return subjects | {"event": checker.events.get(topic, ANYTHING)}

    def run(self, scope: Scope) -> bool:
        """Reacts to the event in a scope. Returns whether its condition ever held."""
        return (not self.about or self._find_subjects(scope)) and self.take(scope)

    def _find_subjects(self, scope: Scope) -> bool:
        """Names the entities that it is about. An event's `a` and `b` come in their order."""
        event, world = scope.locals["event"], scope.world
        wanted = [world.selection(tag) for tag in self.about]
        named = [e for e in dict.fromkeys(_entities_of(event)) if any(map(e.has, wanted))]
        for order in permutations(named, len(wanted)):
            world.charge(1)
            if all(map(Entity.has, order, wanted)):
                for tag, entity in reversed(list(zip(self.about, order, strict=True))):
                    scope.bind(_name_for(tag), entity)
                if vars(event).get("b") is order[0] and (a := vars(event).get("a")):
                    scope.bind("event", event.model_copy(update={"a": order[0], "b": a}))
                return True
        return False


def _name_for(tag: str) -> str:
    return str(tag).rpartition(".")[2]


def _entities_of(event: Event) -> Iterator[Entity]:
    for value in (event.values if isinstance(event, Signal) else vars(event)).values():
        yield from (v for v in (value if type(value) is list else [value]) if type(v) is Entity)
