"""What takes the window over in place of a game, as the editor does."""

from pathlib import Path
from typing import Protocol

from engine.events import Event
from engine.faults import FaultError
from engine.inputs import Command
from engine.units import Point
from systems.ui.surface import Surface


class Guest(Protocol):
    """The application routes the pointer and the keys to its front, and lays its menus over it."""

    @property
    def has_left(self) -> bool:
        """Whether its user has asked to leave."""

    @property
    def title(self) -> str:
        """For the window."""

    @property
    def surfaces(self) -> list[Surface]:
        """Back to front. The last takes input."""

    @property
    def is_typing(self) -> bool:
        """Whether keys are letters for now, and do not steer."""

    def tick(self) -> list[tuple[Surface, list[Event]]]:
        """Advances it, and returns each surface's events."""

    def command(self, command: Command) -> bool:
        """Takes a key, and says whether it has used it."""

    def write(self, text: str) -> None:
        """Takes typed characters."""

    def drop(self, file: Path, at: Point) -> None:
        """Takes a file that has been dropped at a point."""

    def meet(self, error: FaultError) -> bool:
        """Takes a fault in ticking or drawing it, and says whether it can go on."""

    def close(self) -> None:
        """Ends it, losing nothing."""
