"""A level's variables, as rows of controls that follow their types."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from engine.faults import FaultError
from engine.loading.definition import Definition
from engine.loading.editions import shipped_name
from engine.loading.game import Game
from engine.loading.validate import top_level_keys
from engine.variables import Variable
from popdrop.editor.project import TOO_INTRICATE, Change

Kind = Literal["number", "flag", "text", "name", "more"]


class Control(NamedTuple):
    """One value: a variable's, or with a `key` that of an item of its list or map."""

    variable: str
    kind: Kind
    """`name` is a prefab's, and `more` adds an item."""
    value: Any = None
    key: str | int | None = None
    prefab: str = ""
    """What it is about, if that can be shown."""


def controls_of(game: Game, definition: Definition) -> list[Control]:
    """For what the levels set. Where they set nothing, for the game's own level variables."""
    declared = {name: v for name, v in definition.all(Variable).items() if v.scope == "level"}
    set_by_levels = {
        key for level in game.levels.values() for key in (*level, *level.get("variables", ()))
    }
    own = (name for name in declared if not _comes_with_popdrop(definition, name))
    names = [name for name in declared if name in set_by_levels]
    more = [name for name in own if name not in names and declared[name].start]
    return [c for name in names + more for c in _controls(name, declared[name], definition)]


def set_value(change: Change, control: Control, value: Any) -> None:
    """Changes what a control stands for. `None` takes an item away."""
    variable = change.definition.all(Variable)[name := control.variable]
    wanted = variable.fit(_with(variable.start, control, value))
    keys = (*change.way, "variables", name)
    if change.level and change.written(keys) is None and name not in top_level_keys():
        keys = (*change.way, name)
    elif isinstance(wanted, dict) or isinstance(change.written(keys), dict):
        keys = (*keys, "start")
    change.put(keys, wanted)
    if isinstance(wanted, dict):  # Maps merge, so inherited keys are still there.
        for key in change.definition.all(Variable)[name].start.keys() - wanted.keys():
            change.add_name((*keys, "without"), key)
    if change.definition.all(Variable)[name].start != wanted:
        raise FaultError.at(None, TOO_INTRICATE)


def _with(start: Any, control: Control, value: Any) -> Any:
    if control.kind == "more":
        return start | {value: 1} if isinstance(start, dict) else [*start, value]
    if control.key is None:
        return value
    items = dict(start if isinstance(start, dict) else enumerate(start)) | {control.key: value}
    kept = {key: item for key, item in items.items() if item is not None}
    return kept if isinstance(start, dict) else list(kept.values())


def _controls(name: str, variable: Variable, definition: Definition) -> Iterator[Control]:
    start, of_prefabs = variable.start, variable.names == "prefabs"
    if not isinstance(start, list | dict):
        yield _control(name, start, None, definition, is_name=of_prefabs)
        return
    for key, value in start.items() if isinstance(start, dict) else enumerate(start):
        if not isinstance(value, list | dict):
            yield _control(
                name, value, key, definition, is_name=of_prefabs and isinstance(key, int)
            )
    sample = next(iter(start), "")
    yield Control(
        name, "more", None if of_prefabs else 0 if isinstance(sample, int | float) else ""
    )


def _control(name: str, value: Any, key: Any, definition: Definition, *, is_name: bool) -> Control:
    kinds: dict[type, Kind] = {bool: "flag", str: "name" if is_name else "text"}
    prefab = next((word for word in (key, value) if word in definition.prefabs), "")
    return Control(name, kinds.get(type(value), "number"), value, key, prefab)


def _comes_with_popdrop(definition: Definition, variable: str) -> bool:
    place = definition.place_of("variables", variable)
    shipped = shipped_name(place.file) if place else None
    return shipped is not None and shipped.parts[0] == "data"
