"""Writes docs/reference.md from the declarations: `.venv/bin/python scripts/reference.py`."""

import inspect
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from components.widgets import Widget
from engine.actions import Verb
from engine.definition.spec import Entry, Model, Section
from engine.events import Event
from engine.expression.functions import FUNCTIONS
from engine.loading.definition import Header
from engine.prefab import Basics, Component
from engine.system import System
from popdrop.app.parts import load_parts
from popdrop.tools.declarations import Field, fields_of, written

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"
INTRODUCTION = """# Reference

Every part that data can name. `scripts/reference.py` writes this page from the code.
[The format](format.md) tells how the parts fit together.

[Systems](#systems) | [Components](#components) | [Events](#events) | [Verbs](#verbs) |
[Functions](#functions) | [Widgets](#widgets) | [Sections](#sections) | [Inner parts](#inner-parts)

A field in **bold** is required. One marked *short* can stand for the whole map, as `sound: pop`
does for `sound: {name: pop}`. A *kept* field is the system's own: expressions read it, and a
definition cannot set it."""


def page() -> str:
    """The whole reference."""
    load_parts()
    inner: dict[str, type[Model]] = {}

    def chapter(
        title: str, parts: Mapping[str, Any], inherited: Iterable[str] = ()
    ) -> Iterator[str]:
        yield f"## {title}"
        for name, part in parts.items():
            model = part.Settings if issubclass(part, System) else part
            fields = [f for f in fields_of(model) if part is Widget or f.name not in inherited]
            inner.update((p.__name__, p) for field in fields for p in field.kind.parts)
            yield from (f"### {name}", inspect.cleandoc(part.__doc__ or ""), _facts(part))
            yield _table(fields, model)

    def by_name(registry: Mapping[str, Any]) -> dict[str, Any]:
        return {f"`{name}`": registry[name] for name in sorted(registry)}

    sections = {k: v for k, v in (Entry.registry | Section.registry).items() if v is not Widget}
    blocks = [
        INTRODUCTION,
        *chapter("Systems", by_name(System.registry)),
        *chapter("Components", {"Any prefab": Basics} | by_name(Component.registry)),
        *chapter("Events", by_name(Event.registry)),
        *chapter("Verbs", by_name(Verb.registry)),
        "## Functions",
        "\n".join(("| Call | Gives |", "|---|---|", *map(_function, sorted(FUNCTIONS)))),
        *chapter("Widgets", {"Any widget": Widget} | by_name(Widget.types), Widget.model_fields),
        *chapter("Sections", {"The top level": Header} | by_name(sections)),
    ]
    for _ in range(2):  # Inner parts have inner parts.
        last = list(chapter("Inner parts", {f"{name} part": inner[name] for name in sorted(inner)}))
    return "\n\n".join(filter(None, blocks + last)) + "\n"


def _facts(part: Any) -> str:
    needs = getattr(part, "needs", ())
    lists = {
        "Phase": [part.phase.name.lower()] if issubclass(part, System) else [],
        "Needs": [needs] if needs and isinstance(needs, str) else needs,
        "Reads": [kind.keyword for kind in getattr(part, "reads", ())],
        "Raises": [kind.keyword for kind in getattr(part, "raises", ())],
        "System": [name for name, s in System.registry.items() if part in (*s.reads, *s.raises)],
    }
    named = (
        f"{title}: {', '.join(f'`{n}`' for n in names)}." for title, names in lists.items() if names
    )
    return " ".join(named)


def _table(fields: list[Field], model: type[Model]) -> str:
    if issubclass(model, Event):
        head, rows = (
            "| Field | Holds |\n|---|---|",
            [f"| `{f.name}` | {f.info.description} |" for f in fields],
        )
    else:
        head = "| Field | Takes | Default | Means |\n|---|---|---|---|"
        rows = [_row(field, getattr(model, "shorthand", "")) for field in fields]
    return "\n".join((head, *rows)) if rows else ""


def _row(field: Field, shorthand: str) -> str:
    name, kind, info, kept = field
    if kept:
        return f"| `{name}` | *kept* | | {info.description} |"
    label = (f"**`{name}`**" if info.is_required() else f"`{name}`") + " *short*" * (
        name == shorthand
    )
    default = "" if info.is_required() else written(info.default)
    return f"| {label} | {kind.words} | {default and f'`{default}`'} | {info.description} |"


def _function(name: str) -> str:
    function = FUNCTIONS[name]
    usage = ", ".join(
        f"{p.name}..." if p.kind is p.VAR_POSITIONAL else p.name + "?" * (p.default is not p.empty)
        for p in function.signature.parameters.values()
    )
    only = " In rules and pools only." * function.random
    return f"| `{name}({usage})` | {inspect.getdoc(function.body)}{only} |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
