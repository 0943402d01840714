"""The window on macOS."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from engine.platform.desktop.keyboard import PLACES, symbol_at
from engine.platform.desktop.window_place import SMALLEST, Area, WindowPlace
from engine.platform.desktop.window_system import Shape, WindowSystem, screens_of

_KEY_CODES = {"PLACE_W": 0x0D, "PLACE_A": 0x00, "PLACE_S": 0x01, "PLACE_D": 0x02, "PLACE_X": 0x07}


def name_keys_by_place(keymap: dict[int, int]) -> None:
    """Adds to pyglet's table of key codes, which it consults before the letter."""
    for scan_code, name in PLACES.items():
        if name in _KEY_CODES:
            keymap[_KEY_CODES[name]] = symbol_at(scan_code)


class MacWindow(WindowSystem):
    """Lengths are points. A zoomed window is only a large one, so its size says it all."""

    def __init__(self, native: Any) -> None:
        super().__init__(native)
        self._cocoa: Any = import_module("pyglet.libs.darwin.cocoapy")
        name_keys_by_place(import_module("pyglet.libs.darwin.quartzkey").keymap)

    def open(self, place: WindowPlace) -> None:
        """Without a corner, in the middle of the main screen."""
        (width, height), screen = place.size, screens_of(self.native.display)[0]
        x, y = place.corner or ((screen.width - width) // 2, (screen.height - height) // 2)
        self.native.set_minimum_size(*SMALLEST)
        self.native.set_size(width, height)
        self.native._nswindow.setFrameOrigin_(self._cocoa.NSPoint(x, screen.height - y - height))
        self.native.set_visible(True)
        self.native.activate()

    def shape(self) -> Shape:
        """Never `maximised`."""
        return "other" if self.native._nswindow.isMiniaturized() else "normal"

    def set_full_screen(self, wanted: bool) -> None:
        """Here pyglet's own keeps the size, the place and the minimum size."""
        self.native.set_fullscreen(wanted)

    def area(self) -> Area:
        """Cocoa counts from the main screen's foot, where pyglet takes the window's screen."""
        foot, (width, height) = self.native._nswindow.frame().origin, self.native.get_size()
        top = screens_of(self.native.display)[0].height - foot.y - height
        return Area(round(foot.x), round(top), width, height)

    def wheel(self, x: float, y: float, up: float) -> tuple[float, float, float]:
        """Here pyglet flips the wheel's sign as it does a mouse movement's."""
        return x, y, -up

    def before_exit(self, end: Callable[[], None]) -> None:
        """Cmd-Q, the Dock's Quit and logging out all send `terminate:`, which never returns."""
        cocoa = self._cocoa
        observer = cocoa.ObjCSubclass("NSObject", "PopdropExitObserver")

        def willTerminate_(_self: Any, _notification: Any) -> None:  # noqa: N802  It names the selector.
            end()

        observer.method("v@")(willTerminate_)
        self._observer = observer, cocoa.ObjCClass("PopdropExitObserver").alloc().init()
        cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._observer[1],
            cocoa.get_selector("willTerminate:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
