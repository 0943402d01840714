"""The one path of mouse and finger: decides whether a gesture is for a widget or the board."""

import math
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal, NamedTuple

from components.drag import Held
from components.widgets import Button, List
from engine.expression.functions import clamp
from engine.inputs import Input, Pointer, PointerAction, Press, Wheel
from engine.units import Point, ticks_in
from engine.world import World
from systems.lens import lens_of
from systems.ui.layout import Placed, open_dialogs, reachable

SCROLL_THRESHOLD = 14
"""Units that a press may wander in a list before it is a scroll."""
GUARD_SECONDS = 0.5
"""How long a new dialog ignores presses: they were meant for what was there before it."""
_LULL_SECONDS, _GUARD_CAP_SECONDS = 0.3, 1.5  # For a key that is tapped on and on.
_ECHO_SECONDS, _ECHO_REACH = 0.35, 30  # What makes a press the second half of a double click.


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
    focus: dict[str, Press] = field(default_factory=dict)
    """The button that they have chosen on each page."""
    _dialogs: list[str] = field(default_factory=list)
    _opened_at: int = 0
    _guarded_until: int = 0

    @property
    def page(self) -> str:
        """The topmost dialog, or empty text."""
        return "".join(open_dialogs(self.world)[-1:])

    @property
    def carrying_by_key(self) -> bool:
        """Whether it is the keys that hold a piece."""
        return bool(self.keyed and self.world.having(Held))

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
        ranked = [
            ((placed.press != chosen, not placed.widget.default, not placed.in_sight), placed)
            for placed in reachable(self.world, self.scroll)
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


@dataclass
class _Gesture:
    """Whatever takes a press keeps it until the release."""

    surface: Surface
    last: Point
    on_board: bool
    button: Placed | None
    scrolling: Placed | None


class _Click(NamedTuple):
    """A press on a dialog's button, and the dialog."""

    at: Point
    surface: Surface
    page: str


class Router:
    """Turns raw pointer actions, in canvas units, into inputs of the surface in front."""

    def __init__(self) -> None:
        self._gesture: _Gesture | None = None
        self._click: _Click | None = None
        self._echo_ticks = 0

    def tick(self) -> None:
        """Lets a tick pass."""
        self._echo_ticks = max(0, self._echo_ticks - 1)

    def forget_click(self) -> None:
        """Keeps the next press from counting as the second half of a double click."""
        self._echo_ticks = 0

    @property
    def on_board(self) -> bool:
        """Whether a gesture is under way on the board."""
        return bool(self._gesture and self._gesture.on_board)

    def point(self, surface: Surface, pointer: Pointer) -> None:
        """Handles one action."""
        pointer = Pointer(pointer.action, Point(*map(float, pointer.at)))  # As a recording has it.
        if self._gesture and (self._gesture.surface is not surface or pointer.action == "press"):
            self.cancel()
        if pointer.action == "press" and not self._is_echo(surface, pointer.at):
            surface.keyed = False
            button, scrolling = surface.under(pointer.at)
            button = None if surface.guarded else button
            on_board = not (button or scrolling or open_dialogs(surface.world))
            self._gesture = _Gesture(surface, pointer.at, on_board, button, scrolling)
        if self._gesture:
            self._continue(self._gesture, pointer)
        elif pointer.action == "hover" and not (surface.page or surface.carrying_by_key):
            _deliver(surface, pointer)

    def wheel(self, surface: Surface, at: Point, distance: float) -> None:
        """Scrolls the list under the pointer, or else tells the board."""
        if scrolling := surface.under(at)[1]:
            surface.scroll_by(scrolling, distance)
        elif not open_dialogs(surface.world):
            surface.pending.append(Wheel(distance))

    def cancel(self) -> None:
        """Ends the present gesture without effect."""
        if self._gesture:
            self._continue(self._gesture, Pointer("cancel", self._gesture.last))

    def _is_echo(self, surface: Surface, at: Point) -> bool:
        """Whether a press would fall through a dialog that the press before it has just closed."""
        if not (self._click and self._echo_ticks) or math.dist(at, self._click.at) > _ECHO_REACH:
            return False
        return (surface, surface.page) != (self._click.surface, self._click.page)

    def _continue(self, gesture: _Gesture, pointer: Pointer) -> None:
        surface, button = gesture.surface, gesture.button
        if gesture.on_board:
            blocked = pointer.action == "release" and open_dialogs(surface.world)
            _deliver(surface, Pointer("cancel", pointer.at) if blocked else pointer)
        travel = gesture.last.y - pointer.at.y
        if gesture.scrolling and (button is None or abs(travel) > SCROLL_THRESHOLD):
            surface.scroll_by(gesture.scrolling, travel)
            gesture.last, gesture.button, button = pointer.at, None, None
        over = button is not None and button.rect.holds(pointer.at)
        surface.held = button.press if button and over else None
        if pointer.action in ("release", "cancel"):
            if surface.held and pointer.action == "release":
                surface.pending.append(surface.held)
                self._click = _Click(pointer.at, surface, surface.page) if surface.page else None
                self._echo_ticks = ticks_in(_ECHO_SECONDS)
            surface.held = self._gesture = None


def _deliver(surface: Surface, pointer: Pointer) -> None:
    """Of a run of movements within one tick, only the last matters."""
    pending = surface.pending
    moving = pointer.action in ("hover", "drag")
    if (
        moving
        and pending
        and isinstance(last := pending[-1], Pointer)
        and last.action == pointer.action
    ):
        pending.pop()
    pending.append(pointer)
