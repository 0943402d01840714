"""The one path of mouse and finger: decides whether a gesture is for a widget or the board."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from engine.expression.functions import clamp
from engine.inputs import Pointer, Slide, Wheel
from engine.units import Point, ticks_in
from systems.ui.layout import Placed, open_dialogs
from systems.ui.scrolling import Momentum, gearing
from systems.ui.surface import Surface

SCROLL_THRESHOLD = 14
"""Units that a press may wander in a list before it is a scroll."""
_ECHO_SECONDS, _ECHO_REACH = 0.35, 30  # What makes a press the second half of a double click.


@dataclass
class _Gesture:
    """Whatever takes a press keeps it until the release."""

    surface: Surface
    last: Point
    on_board: bool
    button: Placed | None
    scrolling: Placed | None
    bar: Placed | None
    gearing: float
    momentum: Momentum | None
    """A finger's scrolling has it."""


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
        self._flung: _Gesture | None = None

    def tick(self) -> None:
        """Lets a tick pass."""
        if (
            (flung := self._flung)
            and flung.scrolling
            and flung.momentum
            and (moved := flung.momentum.tick())
        ):
            flung.surface.scroll_by(flung.scrolling, moved)
        self._echo_ticks = max(0, self._echo_ticks - 1)

    def forget_click(self) -> None:
        """Keeps the next press from counting as the second half of a double click."""
        self._echo_ticks = 0

    @property
    def on_board(self) -> bool:
        """Whether a gesture is under way on the board."""
        return bool(self._gesture and self._gesture.on_board)

    def point(self, surface: Surface, pointer: Pointer, *, finger: bool = False) -> None:
        """Handles one action."""
        pointer = Pointer(pointer.action, Point(*map(float, pointer.at)))  # As a recording has it.
        if self._gesture and (self._gesture.surface is not surface or pointer.action == "press"):
            self.cancel()
        if pointer.action == "press" and not self._is_echo(surface, pointer.at):
            self._flung = self._gesture = self._begin(surface, pointer.at, finger=finger)
        if self._gesture:
            self._continue(self._gesture, pointer)
        elif pointer.action == "hover" and not (surface.page or surface.carrying_by_key):
            _deliver(surface, pointer)

    def wheel(self, surface: Surface, at: Point, distance: float) -> None:
        """Scrolls the list under the pointer, or else tells the board."""
        if scrolling := surface.under(at)[1]:
            self._flung = None
            surface.scroll_by(scrolling, distance)
        elif not open_dialogs(surface.world):
            surface.pending.append(Wheel(distance))

    def cancel(self) -> None:
        """Ends the present gesture without effect."""
        self._flung = None
        if self._gesture:
            self._continue(self._gesture, Pointer("cancel", self._gesture.last))

    def _begin(self, surface: Surface, at: Point, *, finger: bool) -> _Gesture:
        surface.keyed = False
        button, scrolling = surface.under(at)
        gear = gearing(scrolling, at) if scrolling else -1.0
        catches = scrolling and self._flung and self._flung.momentum and self._flung.momentum.fast
        bar = None if button or surface.guarded else surface.bar_under(at)
        if surface.guarded or catches or gear > 0:
            button = None
        on_board = not (button or scrolling or bar or open_dialogs(surface.world))
        momentum = Momentum() if finger and gear < 0 else None
        return _Gesture(
            surface, at, on_board, button, None if bar else scrolling, bar, gear, momentum
        )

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
        if (bar := gesture.bar) and pointer.action != "cancel":
            share = 0.5 + (pointer.at.x - bar.rect.centre.x) / max(1.0, bar.rect.size.x)
            surface.pending.append(Slide(*bar.press, clamp(share, 0.0, 1.0)))
        travel = pointer.at.y - gesture.last.y
        if gesture.scrolling and (button is None or abs(travel) > SCROLL_THRESHOLD):
            surface.scroll_by(gesture.scrolling, travel * gesture.gearing)
            gesture.last, gesture.button, button = pointer.at, None, None
            if gesture.momentum:
                gesture.momentum.follow(-travel)
                if pointer.action == "release":
                    gesture.momentum.let_go()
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
