"""Everything from outside that a run depends on. These are what a recording holds."""

from typing import Literal, NamedTuple

from engine.units import Point

PointerAction = Literal["hover", "press", "drag", "release", "cancel"]


class Pointer(NamedTuple):
    """A finger, or a mouse with its primary button, on the board."""

    action: PointerAction
    at: Point


class Press(NamedTuple):
    """A completed press on the widget with a path. In a list, `row` tells which of its rows."""

    widget: str
    row: int | None = None


class Clock(NamedTuple):
    """A reading of the wall clock, in seconds since 1970, local time."""

    now: float


Input = Pointer | Press | Clock
Move = tuple[Input, ...]
"""Inputs that together make one choice of a player."""


def tap(at: Point) -> Move:
    """A press and a release on one spot."""
    return Pointer("press", at), Pointer("release", at)


class Listener:
    """What a window reports to. By itself it ignores everything."""

    def point(self, pointer: Pointer) -> None:
        """The pointer has acted."""

    def secondary(self) -> None:
        """The right mouse button was pressed."""

    def wheel(self, at: Point, distance: float) -> None:
        """The wheel has turned."""

    def back(self) -> None:
        """Escape was pressed."""

    def blur(self) -> None:
        """The window has lost the focus."""

    def toggle_full_screen(self) -> None:
        """F11 was pressed."""
