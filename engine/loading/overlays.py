"""Modes and worlds: named overrides, as levels are, that also say what they are called."""

from typing import Annotated

from engine.definition.checker import Checker
from engine.definition.merge import arrange, inherit, present
from engine.definition.spec import Entry, settable_keys, setting
from engine.definition.tree import Fields
from engine.definition.values import OneOrMore, Paint, PictureFile
from engine.faults import hint
from engine.units import Color


class Overlay(Entry):
    """An entry whose other keys are overrides."""


class Mode(Overlay, name="modes"):
    """Another way to play, with its own save. Any other key is an override, as in a level."""

    title: str = setting("Its name in the menus.", min_length=1)
    blurb: str = setting("One line about it.", "")
    icon: PictureFile | None = setting("Its picture in the menus.", None)


class LevelGroup(Overlay, name="worlds"):
    """A run of levels. Any other key is an override for all of them, as in a level."""

    first: str = setting("The name of its first level. It lasts until the next's.", alias="from")
    title: str = setting("Its name on the map.", "")
    color: Paint = setting("Its ground on the map.", Color(0.55, 0.8, 0.45))
    sights: Annotated[tuple[PictureFile, ...], OneOrMore] = setting(
        "Square pictures that stand beside its path on the map, in turn.", ()
    )


def take_overrides(tree: Fields, kind: type[Overlay]) -> dict[str, Fields]:
    """Each entry's overrides. The tree keeps only the entries' own keys."""
    checker, own = Checker.current(), settable_keys(kind)
    if kind.keyword not in tree:
        return {}
    written = inherit(arrange(checker.map_at(tree, kind.keyword), incomplete=True))
    entries = {name: checker.map_at(written, name) for name in present(written)}
    tree[kind.keyword] = Fields({name: e.only(own) for name, e in entries.items()}).like(written)
    return {str(name): entry.omitting(*own) for name, entry in entries.items()}


def worlds_of(tree: Fields, levels: list[str]) -> list[str]:
    """The name of each level's world, or empty text for those before the first."""
    checker = Checker.current()
    starts: dict[str, str] = {}
    for name, world in checker.map_at(tree, LevelGroup.keyword).items():
        if not isinstance(first := world.get("from"), str):
            continue  # Validation says so.
        if first not in levels:
            checker.report(first, f"There is no level `{first}`.{hint(first, levels)}")
        elif starts.setdefault(first, str(name)) != name:
            checker.report(first, f"The world `{starts[first]}` starts at `{first}` too.")
    worlds = [""]
    for level in levels:
        worlds.append(starts.get(level, worlds[-1]))
    return worlds[1:]
