"""Notes where the player has put the window."""

import time

from engine.platform.desktop.window_place import WindowPlace, write_place
from engine.platform.desktop.window_system import WindowSystem
from engine.platform.interface import Files

_SETTLING_SECONDS = 0.4  # A system tells of a new size and of its cause in either order.


class PlaceKeeper:
    """Writes the window's place whenever it has come to rest at a new one."""

    def __init__(self, system: WindowSystem, files: Files, place: WindowPlace) -> None:
        self._system, self._files, self._place = system, files, place
        self._changed_at: float | None = None

    def on_move(self, *_: float) -> None:
        """A pyglet handler."""
        self._changed_at = time.perf_counter()

    on_resize = on_move

    def poll(self) -> None:
        """Notes a change that has settled."""
        if self._changed_at and time.perf_counter() > self._changed_at + _SETTLING_SECONDS:
            self.note()

    def note(self) -> None:
        """Notes a change now. A maximised window keeps the size that it would go back to."""
        if self._changed_at is None:
            return
        self._changed_at, place = None, self._place
        match self._system.shape():
            case "maximised":
                place = place._replace(maximised=True)
            case "normal":
                x, y, width, height = self._system.area()
                place = WindowPlace((width, height), (x, y))
        if place != self._place:
            self._place = place
            write_place(self._files, place)
