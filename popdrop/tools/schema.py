"""The JSON Schema of games and scenarios, for editors.

Any file may be a fragment that others complete, so no field is required. `check` sees the whole.
"""

import inspect

from components.widgets import Widget
from engine.actions import Block, Verb
from engine.definition.spec import Entry, Section, Spec
from engine.loading.definition import Header
from engine.loading.overlays import Overlay
from engine.prefab import Basics, Component, Data
from engine.system import System
from engine.variables import Variable
from popdrop.app.parts import load_parts
from popdrop.tools.declarations import Schema, fields_of, named, reference_to
from popdrop.tools.scenario.steps import Scenario

SCHEMA_FILE = "popdrop.schema.json"
_NAMES: Schema = {"type": ["string", "array"], "items": {"type": "string"}}


def build_schema() -> Schema:
    """The schema, from the declarations of all parts, those of plug-ins included."""
    load_parts()
    builder = _Builder()
    game = builder.sections()
    shared = {key: reference_to(f"section-{key}") for key in game}
    level = named({}, shared) | {"description": "Overrides. A variable's name sets its start."}
    for key, kind in Entry.registry.items():
        if issubclass(kind, Overlay):
            game[key] = named(named({}, shared | builder.properties(kind)))
    files = {
        "extends": _NAMES | {"description": "Games, or shared definitions, to build on."},
        "include": _NAMES | {"description": "More files of this game."},
        "levels": named(level),
    }
    scenario = {
        key: schema | {"description": f"In a scenario file. {schema['description']}"}
        for key, schema in builder.properties(Scenario).items()
        if key not in game
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Popdrop game or scenario",
        **_closed(shared | files | scenario),
        "definitions": builder.definitions | {f"section-{k}": v for k, v in game.items()},
    }


def _closed(properties: Schema) -> Schema:
    return named({}, properties) | {"additionalProperties": False}


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def sections(self) -> dict[str, Schema]:
        verbs = {name: self.part(verb) for name, verb in Verb.registry.items()}
        components = {name: self.part(kind) for name, kind in Component.registry.items()}
        systems = {
            name: _closed(self.properties(kind.Settings)) | {"description": inspect.getdoc(kind)}
            for name, kind in System.registry.items()
        }
        widget = {k: v for kind in Widget.types.values() for k, v in self.properties(kind).items()}
        self.definitions |= {
            "Action": _closed(self.properties(Block) | verbs),
            "Prefab": _closed(self.properties(Basics) | components),
            "Widget": _closed(widget | {"type": {"enum": list(Widget.types)}}),
        }
        prefabs = named(reference_to("Prefab"))
        entries = {
            name: named(reference_to("Widget") if kind is Widget else self.part(kind))
            for name, kind in Entry.registry.items()
        }
        return {
            **self.properties(Header),
            "systems": _closed(systems),
            "prefabs": prefabs,
            "entities": prefabs,
            "chains": named(_closed({"each": reference_to("Prefab"), "tiers": prefabs})),
            **entries,
            **{name: self.part(kind) for name, kind in Section.registry.items()},
        }

    def part(self, model: type[Spec]) -> Schema:
        properties = self.properties(model)
        if model is Data or getattr(model, "takes_map", False):
            schema = named({})
        elif model.shorthand or model is Variable:
            info = model.model_fields.get(key := model.shorthand or "start")
            bare = properties[(info and info.alias) or key]
            schema = {"if": {"type": ["object", "null"]}, "then": _closed(properties), "else": bare}
        else:
            schema = _closed(properties)
        return schema | {"description": inspect.getdoc(model)}

    def properties(self, model: type[Spec]) -> dict[str, Schema]:
        found = {}
        for name, kind, info, kept in fields_of(model):
            for part in kind.parts:
                if part.__name__ not in self.definitions and issubclass(part, Spec):
                    self.definitions[part.__name__] = {}  # A part may hold itself.
                    self.definitions[part.__name__] = self.part(part)
            if not kept:  # Beside `$ref`, this draft ignores all else.
                schema = {"allOf": [kind.schema]} if "$ref" in kind.schema else kind.schema
                found[name] = schema | {"description": info.description}
        return found
