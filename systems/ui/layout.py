"""Works out which widgets are there and where. The router, the bots and the renderer share it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from components.widgets import Button, Dialog, Dialogs, List, Stack, Widget
from engine.entity import entities_in, slots
from engine.expression.functions import clamp
from engine.expression.scope import Scope
from engine.faults import FaultError
from engine.inputs import Press
from engine.limits import cut
from engine.store import derived
from engine.units import ORIGIN, Point
from engine.world import World
from systems.lens import lens_of
from systems.ui.boxes import Rect, anchored, size_of, stacked

MOST_ROWS, MOST_WIDGETS = 2000, 20_000


@dataclass(eq=False)
class Placed:
    """A visible widget at its place on the canvas."""

    path: str
    """Its name after those of the widgets around it, as in `result/play_again`."""
    widget: Widget
    rect: Rect
    scope: Scope
    clip: Rect | None = None
    """The window of the scrolling list that it is in."""
    children: list["Placed"] = field(default_factory=list)
    overflow: float = 0.0
    """How far a list can scroll."""
    scrolled: float = 0.0

    @property
    def name(self) -> str:
        """Its own name."""
        return self.path.rpartition("/")[2]

    @property
    def press(self) -> Press:
        """The input that presses it."""
        return Press(self.path, self.scope.locals.get("index"))

    @property
    def usable(self) -> bool:
        """Whether it is a button that works right now."""
        return isinstance(self.widget, Button) and bool(self.widget.enabled(self.scope))

    @property
    def in_sight(self) -> bool:
        """Whether its middle is within the window of the list that it is in, if any."""
        return self.clip is None or self.clip.holds(self.rect.centre)

    def walk(self) -> Iterator["Placed"]:
        """Itself and all inside it, in drawing order."""
        yield self
        for child in self.children:
            yield from child.walk()


def lay_out(
    world: World, scroll: Mapping[str, float] | None = None, *, whole: bool = False
) -> list[Placed]:
    """The visible top-level widgets, then the open dialogs, the topmost last.

    With `scroll`, rows that are out of sight are left out, unless the `whole` is wanted.
    """
    return lay_out_some(
        standing_names(world) + open_dialogs(world), Scope(world), scroll, whole=whole
    )


@derived()
def standing_names(world: World) -> list[str]:
    """The names of the top-level widgets that are not dialogs."""
    return [name for name, w in world.definition.all(Widget).items() if not isinstance(w, Dialog)]


def lay_out_some(
    names: list[str], scope: Scope, scroll: Mapping[str, float] | None, *, whole: bool = False
) -> list[Placed]:
    """Those of some top-level widgets that are visible."""
    widgets = scope.world.definition.all(Widget)
    layout = _Layout(scroll or {}, whole or scroll is None)
    return layout.place({name: widgets[name] for name in names}, "", None, scope, None)


def open_dialogs(world: World) -> list[str]:
    """The names of the open dialogs, the topmost last."""
    widgets = world.definition.all(Widget)
    return [name for name in world.shared(Dialogs).open if isinstance(widgets.get(name), Dialog)]


def reachable(
    world: World, scroll: Mapping[str, float] | None = None, *, whole: bool = False
) -> list[Placed]:
    """The widgets that take input, in drawing order: the top dialog's, if one is open."""
    dialogs = lay_out_some(open_dialogs(world), Scope(world), scroll, whole=whole)
    roots = dialogs[-1:] or lay_out(world, scroll, whole=whole)
    return [placed for root in roots for placed in root.walk()]


def _shifted(centre: Point, widget: Widget, scope: Scope) -> Point:
    return centre.moved(widget.shift.point(scope)) if widget.shift else centre


@dataclass
class _Layout:
    scroll: Mapping[str, float]
    whole: bool
    count: int = 0

    def place(
        self,
        widgets: Mapping[str, Widget],
        prefix: str,
        parent: Rect | None,
        scope: Scope,
        clip: Rect | None,
        stack: Stack | None = None,
    ) -> list[Placed]:
        shown = {name: widget for name, widget in widgets.items() if widget.visible(scope)}
        sizes = [size_of(widget, scope) for widget in shown.values()]
        if stack and parent:
            places = zip(shown.values(), stacked(stack, parent, sizes), strict=True)
            centres = [at.moved(widget.at) for widget, at in places]
        else:
            centres = list(map(partial(anchored, parent), shown.values(), sizes))
        visible = [
            Placed(prefix + name, widget, Rect(_shifted(centre, widget, scope), size), scope, clip)
            for (name, widget), centre, size in zip(shown.items(), centres, sizes, strict=True)
        ]
        self.count += 1 + len(widgets)
        if self.count > MOST_WIDGETS:
            where = next((widget.place for widget in widgets.values()), None)
            raise FaultError.at(where, f"Lists here make more than {MOST_WIDGETS:,} widgets.")
        for placed in visible:
            if isinstance(placed.widget, List):
                self._fill(placed, placed.widget)
            elif children := placed.widget.children:
                stack = placed.widget if isinstance(placed.widget, Stack) else None
                placed.children = self.place(
                    children, f"{placed.path}/", placed.rect, scope, clip, stack
                )
        return visible

    def _pin(self, placed: Placed, widget: List) -> None:
        world, rows = placed.scope.world, widget.rows.converted(placed.scope, entities_in)
        lens, places = lens_of(world), slots(rows)

        def view() -> object:
            return lens_of(world), world.transforms.now.take(places, axis=0).tobytes()

        if placed.scope.readings:
            placed.scope.readings.watch(view)
        for index, row in enumerate(rows):
            at, scope = (
                lens.to_canvas(row.transform.at),
                placed.scope.extended(row=row, index=index),
            )
            placed.children += self.place(
                widget.children, f"{placed.path}/", Rect(at, ORIGIN), scope, None
            )

    def _fill(self, placed: Placed, widget: List) -> None:
        if widget.pinned:
            self._pin(placed, widget)
            return
        rows = cut(widget.rows.items(placed.scope), MOST_ROWS, "rows in a list", widget.rows.place)
        columns = widget.columns or max(1, len(rows))
        (width, height), (centre, size) = widget.cell, placed.rect
        total = math.ceil(len(rows) / columns) * height
        top, clip = centre.y - total / 2, placed.clip
        if widget.scrolls:
            placed.overflow = max(0.0, total - size.y)
            focused = (widget.focus.number(placed.scope) // columns + 0.5) * height - size.y / 2
            wanted = self.scroll.get(placed.path, focused)
            placed.scrolled = clamp(wanted, 0.0, placed.overflow)
            top, clip = centre.y - size.y / 2 - placed.scrolled, placed.rect
        for index, row in enumerate(rows):
            line, column = divmod(index, columns)
            at = Point(centre.x + (column - (columns - 1) / 2) * width, top + (line + 0.5) * height)
            in_sight = not widget.scrolls or placed.rect.holds(at, Point(width / 2, height / 2))
            if self.whole or in_sight:
                scope = placed.scope.extended(row=row, index=index)
                placed.children += self.place(
                    widget.children, f"{placed.path}/", Rect(at, widget.cell), scope, clip
                )
