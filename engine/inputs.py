"""Everything from outside that a run depends on. These are what a recording holds."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from engine.units import Point, Spot

PointerAction = Literal["hover", "press", "drag", "release", "cancel"]
Leap = Literal["page_up", "page_down", "home", "end"]
Editing = Literal["undo", "redo", "save", "delete"]
Command = Literal[
    "act", "secondary", "switch", "back", "blur", "full_screen", "overlay", Leap, Editing
]
"""`switch` moves the focus between the board and the buttons. `secondary` is a right click."""


class Pointer(NamedTuple):
    """A finger, or a mouse with its primary button, on the board."""

    action: PointerAction
    at: Point


class Press(NamedTuple):
    """A completed press on the widget with a path. In a list, `row` tells which of its rows."""

    widget: str
    row: int | None = None


class Slide(NamedTuple):
    """The pointer is on a bar that can be dragged, at a share of its width."""

    widget: str
    row: int | None
    share: float


class Show(NamedTuple):
    """The menus have asked for one of the game's dialogs."""

    dialog: str


class Wheel(NamedTuple):
    """A turn of the mouse wheel over the board. Away from the player is negative."""

    distance: float


class Pinch(NamedTuple):
    """Two fingers have moved on the board."""

    at: Point
    """The point between them."""
    factor: float
    """How many times further apart they are."""
    shift: Point
    """How far that point has come."""


class Watch(NamedTuple):
    """A point of the world that keys or a gamepad have moved to, and that should be in sight."""

    at: Point


class Clock(NamedTuple):
    """A reading of the machine's clock."""

    now: float
    """Seconds since 1970, UTC."""
    zone: float = 0.0
    """Seconds that local time is ahead of that."""


class Secondary(NamedTuple):
    """A right click, or its key, that no button has taken."""


class Play(NamedTuple):
    """A whole move on a board, however it was made: by a finger, a key or a bot."""

    gesture: str
    """The system that carries it out."""
    owner: int
    """The id of the entity with that gesture."""
    cells: tuple[Spot, ...] = ()
    word: str = ""
    """What else it takes, such as a direction."""
    source: int = 0
    """The board that a carried piece comes from."""


class Advice(NamedTuple):
    """The answer to a request for a hint. It is an input, since it takes the time that it takes."""

    path: tuple[Point, ...] = ()
    """Where a finger would go. Empty if no move was found."""
    marks: tuple[Point, ...] = ()
    """Cells to light up."""
    hopeless: bool = False
    """Whether the level can no longer be won."""


Input = Pointer | Press | Slide | Show | Wheel | Pinch | Watch | Clock | Secondary | Play | Advice
Move = tuple[Input, ...]
"""Inputs that together make one choice of a player."""


class Offer(NamedTuple):
    """A move that bots may choose."""

    move: Move
    promise: Callable[[], float] | None = float
    """A quick guess at its worth. None for a move that only pays off through the next one."""
    reflex: bool = False
    """Whether it is made at once by its promise, and again in the next moment."""


class Push(NamedTuple):
    """One tick of a held direction."""

    direction: Point
    glide: float
    """How far an aim should move, in canvas units. It grows while the direction is held."""
    hop: bool
    """Whether what moves in steps should take one."""
    fresh: bool = False
    """Whether it has only just been pressed."""


def tap(at: Point) -> Move:
    """A press and a release on one spot."""
    return Pointer("press", at), Pointer("release", at)


class Listener:
    """What a window reports to. By itself it ignores everything."""

    def point(self, pointer: Pointer) -> None:
        """The pointer has acted."""

    def touch(self, finger: int, pointer: Pointer) -> None:
        """One of several fingers has acted."""

    def wheel(self, at: Point, distance: float) -> None:
        """The wheel has turned."""

    def steer(self, direction: Point, *, resumed: bool = False) -> None:
        """The direction that keys or a stick are held in has changed. The origin is none.

        It is `resumed` if a later key has been let go, and an earlier one is still down.
        """

    def command(self, command: Command) -> None:
        """A key or a button has been pressed, or the window has lost the focus."""

    def write(self, text: str) -> None:
        """Some characters have been typed."""

    def drop(self, file: Path) -> None:
        """A file has been dropped on the window, where the pointer has last been."""
