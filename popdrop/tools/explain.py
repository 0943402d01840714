"""Looks a key up in a resolved definition, and tells where each part of its value came from."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from engine.definition.spec import Model, state_fields
from engine.definition.tree import Fields, place_of
from engine.definition.values import as_literal
from engine.faults import FaultError, Place, hint
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.prefab import Prefab
from popdrop.tools.declarations import written


class Part(NamedTuple):
    """One value. A default has no place."""

    key: str
    value: Any
    place: Place | None


def explain_key(game: Game, key: str, level: int) -> tuple[Any, list[Part]]:
    """The value under a dotted key, and its parts. A key may start at an entry's own name."""
    definition = game.level(level)
    node, model = _tree_of(game, definition), _models_of(definition)
    words = key.replace("/", ".").split(".")
    if words[0] not in node:
        words[:0] = [
            name for name, part in node.items() if isinstance(part, dict) and words[0] in part
        ][:1]
    if len(words) > 3 and (words[0], words[2]) == ("chains", "tiers"):
        words[:3] = ["prefabs"]
    for count, word in enumerate(words):
        inner, fields = _entries(node), _fields(model)
        if word not in inner and word not in fields:
            where = f"`{'.'.join(words[:count])}`" if count else f"`{game.id}`"
            raise FaultError.at(None, f"{where} has no `{word}`.{hint(word, {**inner, **fields})}")
        node, model = inner.get(word), fields.get(word)
    parts = list(_parts(".".join(words), node, model))
    if node is None:
        return parts[0].value if len(parts) == 1 else None, parts or [Part(key, None, None)]
    return as_literal(node), parts


def _tree_of(game: Game, definition: Definition) -> Any:
    tree = definition.checker.written
    prefabs = tree["prefabs"]

    def some(names: tuple[str, ...]) -> Fields:
        return Fields({name: prefabs[name] for name in names})

    chains = Fields({name: Fields(tiers=some(tiers)) for name, tiers in definition.chains.items()})
    more = {"chains": chains, "entities": some(definition.scenery), "levels": Fields(game.levels)}
    return {"prefabs": prefabs} | tree | more


def _models_of(definition: Definition) -> Any:
    systems = {kind.keyword: settings for kind, settings in definition.systems.items()}
    prefabs = {"prefabs": definition.prefabs, "entities": definition.prefabs}
    return {"systems": systems, **prefabs, **definition.entries, **definition.sections}


def _entries(node: Any) -> Mapping[str, Any]:
    if isinstance(node, list):
        return {str(index): item for index, item in enumerate(node)}
    return node if isinstance(node, dict) else {}


def _fields(model: Any) -> Mapping[str, Any]:
    if isinstance(model, Prefab):
        return {**_fields(model.basics), **{k.keyword: v for k, v in model.components.items()}}
    if isinstance(model, Model):
        declared, kept = type(model).model_fields, state_fields(type(model))
        return {info.alias or k: getattr(model, k) for k, info in declared.items() if k not in kept}
    return model if isinstance(model, dict) else {}


def _parts(key: str, node: Any, model: Any) -> Iterator[Part]:
    plain = isinstance(node, list) and not any(isinstance(item, dict) for item in node)
    if node is None:
        if not isinstance(model, dict | Model) and (default := written(model)):
            yield Part(key, model if isinstance(model, int | float) else default, None)
    elif plain or (isinstance(node, str) and (node or not _fields(model))):
        yield Part(key, as_literal(node), place_of(node))
    else:
        inner, fields = _entries(node), _fields(model)
        unset = fields.keys() - model.model_fields_set if isinstance(model, Model) else ()
        for name in (*inner, *(name for name in fields if name in unset and name not in inner)):
            yield from _parts(f"{key}.{name}", inner.get(name), fields.get(name))
