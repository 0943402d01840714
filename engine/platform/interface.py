"""What the engine needs from a machine. Each platform has a folder beside this file."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from engine.audio.output import SoundOutput
from engine.faults import Fault
from engine.inputs import Listener
from engine.platform.graphics import Graphics, Pixels, Texture
from engine.viewport import Viewport


class Window(Protocol):
    """Shows frames, and reports the pointer, keys and gamepads to its listener."""

    gl: Graphics
    """Another one after the machine has taken it away."""
    stale: bool
    """Whether what was shown has been spoiled."""
    resting: bool
    """Whether nothing moves, so that a few frames a second will do."""

    @property
    def viewport(self) -> Viewport:
        """The size in real pixels."""

    @property
    def visible(self) -> bool:
        """False while it is minimised or hidden."""

    def run(self, frame: Callable[[float], None], end: Callable[[], None]) -> None:
        """Has `frame` called with the time for each frame, and `end` after the last, come what may.

        It may return at once, or only then.
        """

    def stop(self) -> None:
        """Makes the present frame the last."""

    def adjust(self, title: str, *, full_screen: bool, margin: float) -> None:
        """Changes whichever of these differ."""

    def show(self, frame: Texture) -> None:
        """Puts a frame of the viewport's size on the screen."""

    def rumble(self, strength: float, seconds: float, delay: float) -> None:
        """Shakes whatever the player holds, if it can be shaken."""

    def close(self) -> None:
        """Destroys it."""


class Face(Protocol):
    """One font."""

    def has(self, character: str) -> bool:
        """Whether it has a glyph for a character."""

    def advance(self, character: str) -> float:
        """How far a character moves the pen, in ems."""

    def mask(self, character: str, pixels: int, stroke: float) -> tuple[Pixels, int, int]:
        """A glyph, thickened by a stroke in pixels, and its left and top from the pen."""


class Files(Protocol):
    """A folder of files that must last. Whatever fails raises `OSError`."""

    def read(self, name: str) -> bytes | None:
        """A file's content, if there is such a file."""

    def write(self, name: str, content: bytes, *, keep_old_as: str | None = None) -> None:
        """Replaces a file so that a crash leaves the old one or the new."""

    def rename(self, name: str, new_name: str) -> None:
        """Renames a file."""

    def delete(self, name: str) -> None:
        """Deletes a file, if it is there."""

    def names(self) -> list[str]:
        """The names of its files."""

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        """Keeps other windows from locking a name meanwhile, or until this one is killed.

        If another has it for longer than some seconds, entering raises `TimeoutError`.
        """


class Platform(Protocol):
    """A kind of machine. What it lacks raises `MachineError`; a broken file, `FaultError`."""

    can_quit: bool
    """Whether the program can close its own window."""
    has_address: bool
    """Whether a link leads to it."""
    room_for_films: float
    """Bytes that recordings of best runs may take beside the saves."""

    def window(self, title: str, listener: Listener) -> Window:
        """Opens the window."""

    def offscreen(self) -> Graphics:
        """A GL context that needs no window."""

    def picture(self, file: Path, width: int) -> Pixels:
        """A picture file at a width. Raises `NotYetError` while it is being fetched."""

    def picture_flaws(self, file: Path) -> list[Fault]:
        """Warnings of what a picture that can be read holds, but would not show."""

    def face(self, file: Path) -> Face:
        """The font in a file."""

    def system_faces(self) -> Sequence[Face]:
        """A last resort for characters that a game's fonts lack."""

    def speaker(self, tell: Callable[[str], None]) -> SoundOutput:
        """Starts the sound. If there is none to be had, it says why, once."""

    def files(self, folder: Path | None = None) -> Files:
        """Where saves are kept, or another folder."""

    def hand_out(self, name: str, content: bytes) -> str:
        """Gives the player a file to keep. Returns a sentence that says where it is."""

    def send_link(self, query: str) -> str:
        """Hands the player a link to the program, if it `has_address`. Returns what it did."""

    def ask_for(self, pattern: str, take: Callable[[Path], None]) -> str:
        """Has the player's file of some name passed on, now or later. Or says how to bring it."""

    def worker(self, name: str) -> Executor:
        """Does jobs one after another, in the background if the machine has one."""
