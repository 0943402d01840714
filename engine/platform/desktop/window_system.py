"""What differs from one window system to the next. Each has a `window_*.py` of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Literal

from engine.platform.desktop.window_place import Area, WindowPlace, screen_at

Shape = Literal["normal", "maximised", "other"]
"""`other` is full screen or minimised, which say nothing of where the window belongs."""


def screens_of(display: Any) -> list[Area]:
    """The screens of a pyglet display, the main one first."""
    screens = [display.get_default_screen(), *display.get_screens()]
    return [Area(screen.x, screen.y, screen.width, screen.height) for screen in screens]


class WindowSystem(ABC):
    """Takes a pyglet window that is still hidden, and mends what pyglet gets wrong there."""

    def __init__(self, native: Any) -> None:
        self.native = native

    @abstractmethod
    def open(self, place: WindowPlace) -> None:
        """Shows the window, with its minimum size."""

    @abstractmethod
    def shape(self) -> Shape:
        """How the window is shown just now."""

    @abstractmethod
    def set_full_screen(self, wanted: bool) -> None:
        """Fills the screen that the window is on, or brings it back as it was."""

    def area(self) -> Area:
        """The inside of the window."""
        return Area(*self.native.get_location(), *self.native.get_framebuffer_size())

    def screen(self) -> Area:
        """The screen that the middle of the window is on."""
        area, screens = self.area(), screens_of(self.native.display)
        return screen_at(area.x + area.width / 2, area.y + area.height / 2, screens) or screens[0]

    def set_icon(self, pictures: Sequence[Any]) -> None:
        """Takes the icon in several sizes."""
        self.native.set_icon(*pictures)

    def wheel(self, x: float, y: float, up: float) -> tuple[float, float, float]:
        """Brings what pyglet says of the wheel to the pointer's units, and to the usual sign."""
        return x, y, up

    def before_exit(self, end: Callable[[], None]) -> None:  # noqa: B027
        """Has `end` called if the system ends the process with no signal and no `on_close`."""
