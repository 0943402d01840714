"""Slips that leave a definition valid, but not doing what its author meant.

These read the tree as it is written, so they are found in the same run as any other fault.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from components.updates import Upgraded
from components.widgets import Button, Dialog, Line, List, Panel, Slot, Stack, Widget
from engine.actions import Verb
from engine.definition.checker import HIDDEN, Checker
from engine.definition.tree import Fields, Text, place_of
from engine.events import Event, Started
from engine.faults import Fault
from engine.loading.editions import shipped_name
from engine.prefab import Component
from engine.system import System
from engine.units import CANVAS_CENTRE, ORIGIN
from systems.ui.boxes import Rect, anchored

LEAST_TOUCH = 60
"""Units across which a fingertip is sure to hit: about 8 mm on a phone."""

_ON_BOARDS = ("tap", "swap", "trace", "carry", "gravity", "lines")
_HELD_BY = {
    "rail": "supply",
    "cannon": "supply",
    "hand": "supply",
    **dict.fromkeys(("drag", *_ON_BOARDS), "grid"),
    "glass": "container",
}


def maps_in(node: Any) -> Iterator[Fields]:
    """The maps of a tree, at any depth."""
    if isinstance(node, Fields):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from maps_in(child)


def words_in(node: Any) -> Iterator[Text]:
    """The scalars of a tree, at any depth."""
    if isinstance(node, Text):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from words_in(child)


def idle_parts(checker: Checker) -> Iterator[Fault]:
    """Components, verbs and maps whose system is not listed, and rules that can never run."""
    written = checker.written
    systems = written.get("systems")
    known, verbs = (
        System.registry.seen_by(checker.preference),
        Verb.registry.seen_by(checker.preference),
    )
    listed = {k: s for k, s in known.items() if isinstance(systems, dict) and k in systems}
    yield from _unread_components(checker, known, listed)
    yield from _idle_board_systems(checker, listed)
    yield from idle_maps(checker)
    own = written.get("events", ())
    built_in: set[type[Event]] = {
        Started,
        Upgraded,
        *(event for system in listed.values() for event in system.raises),
    }
    raised: set[str] = set()
    holders = maps_in([written.get("rules"), written.get("widgets")])
    actions = (action for holder in holders for action in _actions_in(holder))
    for key, argument in (pair for action in actions for pair in action.items()):
        if (verb := verbs.get(key)) is None:
            continue
        if verb.needs and verb.needs not in listed:
            yield Fault(
                f"`{key}` does nothing without the system `{verb.needs}`. List it.", place_of(key)
            )
        built_in.update(verb.raises)
        if key in ("emit", "end"):
            named = words_in(
                argument.get(verb.shorthand) if isinstance(argument, dict) else argument
            )
            raised.update(HIDDEN * (key == "end" and word in own) + word for word in named)
    raised.update(HIDDEN * (kind.keyword in own) + kind.keyword for kind in built_in)
    for name, rule in written.get("rules", {}).items():
        for event in words_in(rule.get("when") if isinstance(rule, dict) else None):
            shipped = shipped_name(event.place.file)
            shared = shipped and shipped.parts[0] == "data"  # A base serves many games.
            topic = checker.meant("events", event, event)
            if topic in checker.events and topic not in raised and not shared:
                message = f"Rule `{name}` waits for `{event}`, which nothing emits."
                yield Fault(message + ("" if event in own else _source_of(event)), event.place)


def idle_maps(checker: Checker) -> Iterator[Fault]:
    """Maps in a game without a `grid`."""
    written, systems = checker.written, checker.written.get("systems")
    for maps in ("map", "maps"):
        if written.get(maps) and not (isinstance(systems, dict) and "grid" in systems):
            yield Fault("A `map` needs the system `grid`. List it.", written[maps].key.place)


def _actions_in(holder: Fields) -> Iterator[Fields]:
    lists = (holder.get(key) for key in ("do", "else"))
    return (a for found in lists if isinstance(found, list) for a in found if isinstance(a, Fields))


def _unread_components(
    checker: Checker, known: Mapping[str, type[System]], listed: Collection[str]
) -> Iterator[Fault]:
    components = Component.registry.seen_by(checker.preference)
    for prefab in checker.written.get("prefabs", {}).values():
        for key in prefab if isinstance(prefab, Fields) else ():
            readers = [name for name, s in known.items() if components.get(key) in s.reads]
            if readers and not set(readers) & set(listed):
                message = f"No listed system reads `{key}`. Add `{readers[0]}` to `systems`."
                yield Fault(message, prefab[key].key.place)
            elif key in _HELD_BY and _HELD_BY[key] not in prefab:
                yield Fault(f"`{key}` needs a `{_HELD_BY[key]}` beside it.", prefab[key].key.place)


def _idle_board_systems(checker: Checker, listed: Mapping[str, type[System]]) -> Iterator[Fault]:
    prefabs = [p for p in checker.written.get("prefabs", {}).values() if isinstance(p, Fields)]
    for key in checker.written.get("systems", ()):
        is_built_in = key in _ON_BOARDS and listed.get(key) is System.registry[key]
        if is_built_in and not shipped_name(key.place.file) and all(key not in p for p in prefabs):
            message = f"`{key}` does nothing until a `{key}:` stands beside a `grid` too."
            yield Fault(message, key.place, warning=True)


def _source_of(event: str) -> str:
    for name, system in System.registry.items():
        if any(kind.keyword == event for kind in system.raises):
            return f" The system `{name}` raises it."
    return ""


def awkward_widgets(
    widgets: Mapping[str, Widget], parent: Rect | None = None, *, loose: bool = False
) -> Iterator[Fault]:
    """Warns of widgets off the canvas, or too small to touch. `loose` ones have no one place."""
    for name, widget in widgets.items():
        at, (width, height) = anchored(parent, widget, widget.size), widget.size
        if isinstance(widget, Button | Slot) and min(width, height) < LEAST_TOUCH:
            message = f"`{name}` is too small to touch. Make it {LEAST_TOUCH} units each way."
            yield Fault(message, widget.place, warning=True)
        # A panel may reach past the canvas, to fill the window beside it.
        reach = -0.5 if isinstance(widget, Panel) else 0.5
        if (
            not loose
            and not isinstance(widget, Line)
            and not (isinstance(widget, Panel | Dialog) and widget.size == ORIGIN)
        ):
            x, y = at.minus(CANVAS_CENTRE)
            if (
                abs(x) + reach * width > CANVAS_CENTRE.x + 1
                or abs(y) + reach * height > CANVAS_CENTRE.y + 1
            ):
                message = f"`{name}` is off the canvas, which is 540 x 960, or partly so."
                yield Fault(message, widget.place, warning=True)
        moves = loose or isinstance(widget, List | Stack)
        yield from awkward_widgets(widget.children, Rect(at, widget.size), loose=moves)
