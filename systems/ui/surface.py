"""A world as a player meets it: what is scrolled, held and focused, and inputs on their way."""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal

from components.drag import Held
from components.widgets import Bar, Button, List
from engine.expression.functions import clamp
from engine.inputs import Input, Pointer, PointerAction, Press
from engine.units import Point, ticks_in
from engine.world import World
from systems.lens import lens_of
from systems.ui.layout import Placed, open_dialogs, reachable

GUARD_SECONDS = 0.5
"""How long a new dialog ignores presses: they were meant for what was there before it."""
_LULL_SECONDS, _GUARD_CAP_SECONDS = 0.3, 1.5  # For a key that is tapped on and on.
_BAR_REACH = Point(14, 26)  # Beyond its edges, since a bar is thinner than a finger.


@dataclass(eq=False)
class Surface:
    """A world as a pointer meets it: how its lists are scrolled, and its undelivered inputs."""

    world: World
    scroll: dict[str, float] = field(default_factory=dict)
    held: Press | None = None
    """The button that is down, so that it can be drawn so."""
    pending: list[Input] = field(default_factory=list)
    keyed: bool = False
    """Whether keys or a gamepad were used last, so that the focus shows."""
    on_buttons: bool = False
    """Whether those have left the board for the buttons."""
    cursor: Point | None = None
    """Where they point, in the world."""
    hover: Point | None = None
    """Where on the canvas a mouse, or the keys' pointer, rests with no button down."""
    focus: dict[str, Press] = field(default_factory=dict)
    """The button that they have chosen on each page."""
    fades_in: bool = True
    """Whether it is a new page, and not the last one redrawn."""
    _dialogs: list[str] = field(default_factory=list)
    _opened_at: int = 0
    _guarded_until: int = 0

    @property
    def page(self) -> str:
        """The topmost dialog, or empty text."""
        return "".join(open_dialogs(self.world)[-1:])

    @property
    def holding(self) -> bool:
        """Whether a press has picked something up, or begun a path."""
        world = self.world
        held = world.having(Held) or any(system.holds(world) for system in world.systems)
        return world.playing and bool(held)

    @property
    def carrying_by_key(self) -> bool:
        """Whether it is the keys that hold a piece."""
        return self.keyed and self.cursor is not None and self.holding

    @property
    def appearance(self) -> object:
        """Changes with whatever the pointer or the keys have changed of its look."""
        return self.held, self.keyed, self.page, dict(self.scroll), dict(self.focus)

    @property
    def guarded(self) -> bool:
        """Whether a dialog has only just opened."""
        self._notice_dialogs()
        return bool(self._dialogs) and self.world.ticks < self._guarded_until

    def lift_guard(self) -> None:
        """Lets the open dialog take presses at once."""
        self._notice_dialogs()
        self._guarded_until = 0

    def press_by_key(self, press: Press) -> None:
        """Presses a button. On a new dialog, a key that is being tapped must rest first."""
        if not self.guarded:
            self.pending.append(press)
            return
        rested = max(self._guarded_until, self.world.ticks + ticks_in(_LULL_SECONDS))
        self._guarded_until = min(rested, self._opened_at + ticks_in(_GUARD_CAP_SECONDS))

    def focused(self) -> Placed | None:
        """The button that has the focus: the one chosen, or else the default, or the first.

        A destructive one has it only once it is chosen.
        """
        if not (self.on_buttons or self.page):
            return None
        chosen = self.focus.get(self.page)
        widgets = reachable(self.world, self.scroll)
        rows = {p.rect: p.widget.focus(p.scope) for p in widgets if isinstance(p.widget, List)}

        def rank(placed: Placed, button: Button) -> tuple[bool, ...]:
            in_focus = placed.clip and placed.press.row == rows.get(placed.clip)
            return placed.press != chosen, not button.default, not placed.in_sight, not in_focus

        ranked = [
            (rank(placed, placed.widget), placed)
            for placed in widgets
            if isinstance(placed.widget, Button)
            and (placed.press == chosen or not placed.widget.destroys)
        ]
        return min(ranked, key=itemgetter(0))[1] if ranked else None

    def at_cursor(self, action: PointerAction) -> None:
        """Does what a pointer would do where the keys point."""
        if self.cursor:
            self.pending.append(Pointer(action, lens_of(self.world).to_canvas(self.cursor)))

    def take_inputs(self) -> list[Input]:
        """The inputs for the next tick."""
        self._notice_dialogs()
        inputs, self.pending = self.pending, []
        for given in inputs:
            if isinstance(given, Pointer):
                self.hover = given.at if given.action == "hover" else None
        if self._dialogs:  # No movement is heard of meanwhile.
            self.hover = None
        return inputs

    def under(self, at: Point) -> tuple[Placed | None, Placed | None]:
        """The topmost button and the topmost scrolling list at a point."""
        hits = [
            placed
            for placed in reversed(reachable(self.world, self.scroll))
            if placed.rect.holds(at) and (placed.clip is None or placed.clip.holds(at))
        ]
        button = next((hit for hit in hits if isinstance(hit.widget, Button)), None)
        lists = (hit for hit in hits if isinstance(hit.widget, List) and hit.overflow)
        return button, next(lists, None)

    def bar_under(self, at: Point) -> Placed | None:
        """The topmost bar that can be dragged at a point."""
        for placed in reversed(reachable(self.world, self.scroll)):
            near = placed.rect.holds(at, _BAR_REACH) and placed.in_sight
            if near and isinstance(placed.widget, Bar) and placed.widget.sets:
                return placed
        return None

    def press_shortcut(self, shortcut: Literal["right_click", "escape"]) -> bool:
        """Presses the reachable button that a shortcut stands for, if there is one."""
        for placed in reachable(self.world, self.scroll):
            if isinstance(placed.widget, Button) and getattr(placed.widget, shortcut):
                self.press_by_key(placed.press)
                return True
        return False

    def scroll_by(self, scrolling: Placed, distance: float) -> None:
        """Moves a list's contents up by a distance, as far as they go."""
        offset = self.scroll.get(scrolling.path, scrolling.scrolled) + distance
        self.scroll[scrolling.path] = clamp(offset, 0.0, scrolling.overflow)

    def _notice_dialogs(self) -> None:
        before, self._dialogs = self._dialogs, open_dialogs(self.world)
        for name in self._dialogs:
            if name not in before:
                self._opened_at = self.world.ticks
                self._guarded_until = self._opened_at + ticks_in(GUARD_SECONDS)
                self.focus.pop(name, None)
