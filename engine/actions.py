"""Actions: verbs, the conditions on them, and blocks of them."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, ModelWrapValidatorHandler, model_validator

from engine.definition.checker import Checker, worded
from engine.definition.registry import Registry
from engine.definition.spec import ConvertedBy, Spec, setting
from engine.definition.tree import Fields, Items, Text, under
from engine.definition.vocabulary import ANYTHING, Shape, local_name
from engine.events import Event
from engine.expression.compiler import compile_expression
from engine.expression.fields import ALWAYS, Expression, Formula, as_expression
from engine.expression.scope import Scope

LocalName = Annotated[str, AfterValidator(local_name)]


class Verb(Spec):
    """One thing that a rule can do. Declare one as `class End(Verb, name="end")`."""

    registry: ClassVar[Registry[type["Verb"]]] = Registry("verb")

    takes_map: ClassVar[bool] = False
    """Whether the map after the verb is its `shorthand` field, as in `set: {score: 0}`."""
    leaves_game: ClassVar[bool] = False
    """Whether it steps out of the game being played. Bots avoid buttons that do."""
    is_cue: ClassVar[bool] = False
    """Whether it is only seen, heard or felt. A search leaves it out."""
    is_aid: ClassVar[bool] = False
    """Whether it helps a player, as undo does. Bots avoid buttons with it too."""

    needs: ClassVar[str] = ""
    """The system without which it does nothing."""
    raises: ClassVar[tuple[type[Event], ...]] = ()

    def run(self, scope: Scope) -> None:
        """Does it."""
        raise NotImplementedError

    def only_shows(self) -> bool:
        """Whether play goes on alike without it."""
        return self.is_cue

    def gives(self) -> dict[str, Shape]:
        """The local names that it gives to the actions after it."""
        return {}

    def stores(self) -> dict[str, list[Formula]]:
        """If all that it does is to change variables: what each is worked out from."""
        return {}


class Giving(Verb):
    """A verb with a result, which later actions can know by a name."""

    result: LocalName | None = setting("A name for its result, in later actions.", None, alias="as")

    def gives(self) -> dict[str, Shape]:
        """That name."""
        return {self.result: ANYTHING} if self.result else {}

    def run(self, scope: Scope) -> None:
        """Does it, and names the result."""
        value = self.produce(scope)
        if self.result:
            scope.bind(self.result, value)

    def produce(self, scope: Scope) -> Any:
        """Does it."""
        raise NotImplementedError


def _as_bindings(node: Any) -> dict[str, Formula]:
    if not isinstance(node, Fields):
        raise ValueError("`let` needs names and their values, as in `let: {pay: 2 * price}`.")
    checker, found = Checker.current(), {}
    with ExitStack() as stack:
        for name, value in node.items():
            checker.attempt(local_name, name)
            found[str(name)] = formula = checker.attempt(as_expression, value) or ALWAYS
            stack.enter_context(checker.speaking({str(name): formula.shape}, given=True))
    return found


Bindings = Annotated[dict[str, Formula], ConvertedBy(_as_bindings)]


class Let(Verb, name="let"):
    """Names values for the actions after it, in written order: `let: {pay: 2 * price}`."""

    shorthand, takes_map = "values", True

    values: Bindings = setting("An expression for each name.")

    def gives(self) -> dict[str, Shape]:
        """Its names."""
        return {name: value.shape for name, value in self.values.items()}

    def run(self, scope: Scope) -> None:
        """Works each out."""
        for name, value in self.values.items():
            scope.bind(name, value(scope))


@dataclass(frozen=True)
class Action:
    """A verb and the condition on it."""

    verb: Verb
    condition: Formula

    @cached_property
    def only_shows(self) -> bool:
        """Whether a search can leave it out."""
        return self.verb.only_shows()


def _as_action(node: Any) -> Action:
    if isinstance(node, Fields) and "do" in node:
        return Action(Block.model_validate(node), ALWAYS)
    keywords = [key for key in node if key != "if"] if isinstance(node, Fields) else []
    if len(keywords) != 1:
        advice = " Several, or an `else`, need a block with `do`." * bool(keywords)
        raise ValueError(
            f"An action is one verb and perhaps an `if`, as in `- add: {{score: 1}}`.{advice}"
        )
    kind, argument = Verb.registry.find(keywords[0]), node[keywords[0]]
    if kind.takes_map:
        argument = under(kind.shorthand, argument)
    condition = Checker.current().attempt(as_expression, node["if"]) if "if" in node else None
    return Action(kind.model_validate(argument), condition or ALWAYS)


def _as_actions(node: Any) -> tuple[Action, ...]:
    if not isinstance(node, Items):
        raise ValueError(f"{node.label} needs a list, not {worded(node)}.")
    checker, actions = Checker.current(), []
    with ExitStack() as stack:
        stack.enter_context(checker.speaking({}, random=True))
        for item in node:
            if action := checker.attempt(_as_action, item):
                actions.append(action)
            given = action.verb.gives() if action else _names_meant(item)
            stack.enter_context(checker.speaking(given, given=True))
    return tuple(actions)


def _names_meant(node: Any) -> dict[str, Shape]:
    """The names that a faulty action would give, so that their uses are not blamed as well."""
    maps = node.items() if isinstance(node, Fields) else ()
    given = (v if key == "let" else [v.get("as")] for key, v in maps if isinstance(v, Fields))
    return {str(name): ANYTHING for names in given for name in names if name}


Actions = Annotated[tuple[Action, ...], ConvertedBy(_as_actions)]
"""Always a list, so that overriding `do` replaces it. A lone map would merge into the old one."""


def perform(actions: Iterable[Action], scope: Scope) -> None:
    """Runs actions in order. The names that they give end with them."""
    outer, hurried = scope.locals, scope.world.hurried
    for action in actions:
        verb = action.verb
        if hurried and action.only_shows:
            continue
        if action.condition(scope):
            verb.run(scope)
        else:
            for name in verb.gives().keys() - scope.locals.keys():
                scope.bind(name, None)
    scope.locals = outer


def verbs_in(actions: Iterable[Action]) -> Iterator[Verb]:
    """The verbs of some actions, with those inside blocks."""
    for action in actions:
        if isinstance(block := action.verb, Block):
            yield from verbs_in((*block.do, *block.otherwise))
        else:
            yield action.verb


def shape_of(node: Any) -> Shape:
    """What is known of an expression's value. Its own faults are reported elsewhere."""
    try:
        return compile_expression(str(node), node).shape if isinstance(node, Text) else ANYTHING
    except ValueError:
        return ANYTHING


def item_shape(node: Any) -> Shape:
    """What is known of the items of a list expression."""
    return shape_of(node).item or ANYTHING


class Steps(Spec):
    """Actions under a condition, perhaps for each item of a list. Rules and blocks are such."""

    let: Bindings = setting("Named values. If it is written after `each`, it sees `it`.", {})
    each: Expression | None = setting("A list to run over. Expressions see an item as `it`.", None)
    condition: Expression = setting("Runs only where this is true.", ALWAYS, alias="if")
    do: Actions = setting("The actions, in order.")
    otherwise: Actions = setting("The actions where it is not true.", (), alias="else")

    _lets_first: bool = True

    @model_validator(mode="wrap")
    @classmethod
    def _with_names_in_scope(cls, node: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(node, Fields):
            return validate(node)
        checker, early = Checker.current(), dict[str, Any]()
        with ExitStack() as stack:
            stack.enter_context(checker.speaking(cls.names_in(node), random=True))
            for key in filter(("let", "each").__contains__, node):
                if key == "let":
                    early[key] = checker.attempt(_as_bindings, node[key]) or {}
                    names = {name: value.shape for name, value in early[key].items()}
                else:
                    early[key] = each = checker.attempt(as_expression, node[key])
                    names = {"it": (each and each.shape.item) or ANYTHING}
                stack.enter_context(checker.speaking(names, given=True))
            steps = validate(node.omitting(*early))
        vars(steps).update(early)
        steps._lets_first = next(iter(early), "") == "let"
        return steps

    @classmethod
    def names_in(cls, node: Fields) -> dict[str, Shape]:
        """The names that are there before `let` and `each`."""
        return {}

    def only_shows(self) -> bool:
        """Whether all its actions do, but for those that name values."""
        return all(a.only_shows or type(a.verb) is Let for a in (*self.do, *self.otherwise))

    def take(self, scope: Scope) -> bool:
        """Runs in a scope of its own. Returns whether the condition ever held."""
        held, charge = False, scope.world.charge
        if lets_first := self.let and self._lets_first:
            self._bind(scope)
        for inner in (
            (scope.extended(it=it) for it in self.each.items(scope)) if self.each else [scope]
        ):
            if not lets_first:
                self._bind(inner)
            holds = bool(self.condition(inner))
            perform(self.do if holds else self.otherwise, inner)
            held |= holds
            charge(1 + len(self.do) + inner.total)
        if self.each:
            charge(scope.total)
        return held

    def _bind(self, scope: Scope) -> None:
        for name, value in self.let.items():
            scope.bind(name, value(scope))


class Block(Steps, Verb):
    """An action that holds others: `- {if: ..., do: [...], else: [...]}`."""

    def run(self, scope: Scope) -> None:
        """Runs them."""
        self.take(scope.extended())
