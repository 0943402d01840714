"""Works out, before validation, which names a game's expressions may use."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from keyword import iskeyword
from typing import Any, get_args, get_origin

from engine.definition.checker import HIDDEN, Checker
from engine.definition.tree import Fields
from engine.definition.vocabulary import ANYTHING, Evaluate, Name, Shape, Vocabulary
from engine.entity import Entity
from engine.events import Event, texts_of
from engine.expression.formulas import Macro, NamedFormula
from engine.expression.functions import FUNCTIONS
from engine.expression.scope import Scope
from engine.prefab import Component, Data
from engine.units import TICK


def _record(noun: str, fields: Iterable[Any]) -> Shape:
    return Shape(noun, dict.fromkeys(map(str, fields), ANYTHING))


def _time(scope: Scope) -> float:
    scope.restless = True
    return scope.world.ticks * TICK


_BUILT_IN = {
    "level": Name(
        lambda scope: vars(scope.world.definition.level),
        _record("`level`", ("number", "name", "count", "previous", "world", "mode")),
    ),
    "outcome": Name(lambda scope: scope.world.outcome),
    "time": Name(_time),
}
_RESERVED = {"event", "it", "row", "index", "shown", "true", "false", "none"}


def _entity_shape(components: Mapping[str, type[Component]]) -> Shape:
    """The facts and components that an entity may have."""
    parts = {
        keyword: ANYTHING if kind is Data else _record(f"`{keyword}`", kind.model_fields)
        for keyword, kind in components.items()
    }
    return Shape("An entity", dict.fromkeys(Entity.FACTS, ANYTHING) | parts)


def event_shapes(declared: Fields) -> dict[str, Shape]:
    """The fields of the built-in events, and of the game's own, which hide those."""
    checker = Checker.current()
    entity = checker.vocabulary.entity
    shapes = {
        keyword: Shape(
            f"The event `{keyword}`",
            {name: _shape_of(info.annotation, entity) for name, info in kind.model_fields.items()},
        )
        for keyword, kind in Event.registry.seen_by(checker.preference).items()
    }
    for name, node in declared.items():
        if name in Event.registry:
            shapes[HIDDEN + name] = shapes[name]
            checker.hide("events", name)
        fields = node
        if isinstance(node, Fields):
            fields = [*node.get("fields", ()), *filter(None, texts_of(node))]
        shapes[name] = _record(f"The event `{name}`", fields)
    return shapes


def _shape_of(annotation: Any, entity: Shape) -> Shape:
    if Entity not in (annotation, *get_args(annotation)):
        return ANYTHING
    return Shape(item=entity) if get_origin(annotation) is list else entity


def game_vocabulary(written: Mapping[str, Fields], entities: Iterable[str]) -> Vocabulary:
    """The built-in names, and the game's variables, tables, entities and formulas."""
    checker = Checker.current()
    components = Component.registry.seen_by(checker.preference)
    entity = _entity_shape(components)
    names: dict[str, Name] = {}

    def declare(name: Any, fetcher: Callable[[str], Evaluate], shape: Shape = ANYTHING) -> None:
        if not name.isidentifier():
            checker.report(name, f"`{name}` cannot be a name: use letters, digits and `_`.")
        elif name in _RESERVED or iskeyword(name):
            checker.report(name, f"`{name}` is a built-in name. Choose another.")
        elif name in names:
            checker.report(name, f"`{name}` already names a variable or a table.")
        else:
            names[str(name)] = Name(fetcher(str(name)), shape)
            if name in _BUILT_IN:
                names[HIDDEN + name] = _BUILT_IN[name]
                checker.hide("names", name)

    for name in written["variables"]:
        declare(name, lambda name: lambda scope: scope.world.variables.values[name])
    for name, table in written["tables"].items():
        columns = table.get("columns", ()) if isinstance(table, Fields) else ()
        rows = Shape(item=_record(f"A row of `{name}`", ("name", *columns)))
        declare(name, lambda name: lambda scope: scope.world.definition.rows[name], rows)
    for name in entities:
        declare(name, lambda name: lambda scope: scope.world.named(name), entity)
    return Vocabulary(_BUILT_IN | names, entity, formulas=_formulas(written, names))


def _formulas(written: Mapping[str, Fields], taken: Collection[str]) -> dict[str, Macro]:
    checker = Checker.current()
    formulas: dict[str, Macro] = {}
    for head, body in written[NamedFormula.keyword].items():
        if not (formula := checker.attempt(partial(Macro, body=body), head)):
            continue
        name = formula.name
        if name in _RESERVED or name in _BUILT_IN:
            checker.report(head, f"`{name}` is a built-in name. Choose another.")
        elif name in formulas:
            checker.report(head, f"There is already a formula `{formulas[name].head}`.")
        elif name in taken:
            checker.report(head, f"`{name}` already names a variable, a table or an entity.")
        else:
            formulas[name] = formula
            if name in FUNCTIONS:
                checker.hide("names", name, written=head)
    return formulas
