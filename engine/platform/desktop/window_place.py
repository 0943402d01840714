"""Where the window is, and where it opens next time. Lengths are in the system's own units."""

import contextlib
import json
from collections.abc import Sequence
from typing import NamedTuple

from engine.platform.interface import Files
from engine.units import CANVAS_HEIGHT, CANVAS_WIDTH

SMALLEST = (360, 640)
_FILE = "_window.json"
_SCREEN_MARGIN = 100  # For the title bar and a task bar, in points.
_TITLE_BAR = 60


class Area(NamedTuple):
    """A screen, or the inside of a window. Its y points down."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is inside."""
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class WindowPlace(NamedTuple):
    """A window as it is when it is neither maximised nor full screen."""

    size: tuple[int, int]
    corner: tuple[int, int] | None = None
    """None leaves it to the system."""
    maximised: bool = False


def first_size(screen: Area, scale: float) -> tuple[int, int]:
    """The canvas's own size, or less on a low screen. `scale` is the units to a point."""
    height = max(SMALLEST[1], min(CANVAS_HEIGHT * scale, screen.height - _SCREEN_MARGIN * scale))
    return round(height * CANVAS_WIDTH / CANVAS_HEIGHT), round(height)


def fitted(place: WindowPlace | None, screens: Sequence[Area], scale: float) -> WindowPlace:
    """A place that is wholly on one of today's screens, of which the first is the main one."""
    if place is None:
        return WindowPlace(first_size(screens[0], scale))
    (width, height), corner = place.size, place.corner
    home = screen_at(corner[0] + width / 2, corner[1], screens) if corner else None
    screen = home or screens[0]
    if not (SMALLEST[0] <= width <= screen.width and SMALLEST[1] <= height <= screen.height):
        return WindowPlace(first_size(screens[0], scale), None, place.maximised)
    if not (corner and home):
        return place._replace(corner=None)
    x = max(home.x, min(corner[0], home.x + home.width - width))
    y = min(corner[1], max(home.y + home.height - height, home.y + _TITLE_BAR))
    return place._replace(corner=(x, y))


def screen_at(x: float, y: float, screens: Sequence[Area]) -> Area | None:
    """The screen that a point is on."""
    return next((screen for screen in screens if screen.holds(x, y)), None)


def read_place(files: Files) -> WindowPlace | None:
    """The place of the last run, unless there was none or its file is damaged."""
    try:
        noted = json.loads(files.read(_FILE) or b"null")
    except (OSError, ValueError, RecursionError):
        return None
    match noted:
        case {"size": [int(width), int(height)], "corner": corner, "maximised": bool(maximised)}:
            if not 0 < width < 2**15:
                return None
            match corner:
                case [int(x), int(y)] if abs(x) < 2**15:
                    return WindowPlace((width, height), (x, y), maximised)
            return WindowPlace((width, height), None, maximised)
    return None


def write_place(files: Files, place: WindowPlace) -> None:
    """Notes a place. A folder that cannot be written is for the saves to complain of."""
    with contextlib.suppress(OSError):
        files.write(_FILE, json.dumps(place._asdict()).encode())
