"""The window on Windows."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from ctypes import wintypes
from typing import Any

from engine.platform.desktop.keyboard import PLACES, symbol_at
from engine.platform.desktop.quirks import forbid_press_and_hold
from engine.platform.desktop.window_place import SMALLEST, WindowPlace
from engine.platform.desktop.window_system import Shape, WindowSystem, screens_of

# Windows's own names and numbers.
_WM_ENDSESSION, _WM_SETICON = 0x16, 0x80
_KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)  # WM_KEYDOWN and WM_KEYUP, without and with Alt.
_GWL_STYLE, _GCLP_HICON, _GCLP_HICONSM = -16, -14, -34
_WS_OVERLAPPEDWINDOW, _WS_MAXIMIZE = 0x00CF0000, 0x01000000
_SWP_NOSIZE, _SWP_NOMOVE, _SWP_NOZORDER, _SWP_FRAMECHANGED = 0x1, 0x2, 0x4, 0x20


class _WindowPlacement(ctypes.Structure):
    _fields_ = (
        ("length", wintypes.UINT),
        ("flags", wintypes.UINT),
        ("showCmd", wintypes.UINT),
        ("ptMinPosition", wintypes.POINT),
        ("ptMaxPosition", wintypes.POINT),
        ("rcNormalPosition", wintypes.RECT),
    )


def _library(name: str) -> Any:
    """A copy of our own, as pyglet has set the types of the shared one's functions."""
    return vars(ctypes)["WinDLL"](name)


class WindowsWindow(WindowSystem):
    """pyglet's full screen hides the window, which pauses the game, and forgets its size."""

    def __init__(self, native: Any) -> None:
        super().__init__(native)
        self._user32, self._handle = _library("user32"), wintypes.HWND(native._hwnd)
        self._placement = _WindowPlacement(ctypes.sizeof(_WindowPlacement))
        forbid_press_and_hold(native)
        self._name_keys_by_place()
        native.context.set_vsync(True)  # pyglet turns it off for all but its own full screen.
        if not getattr(sys, "frozen", False):  # Or the task bar shows Python's icon.
            _library("shell32").SetCurrentProcessExplicitAppUserModelID("Popdrop")

    def open(self, place: WindowPlace) -> None:
        """Without a corner, in the middle: Windows would put a tall window's foot off screen."""
        native, screen = self.native, screens_of(self.native.display)[0]
        (width, height), middle = place.size, (screen.width // 2, screen.height // 2)
        corner = place.corner or (middle[0] - width // 2, middle[1] - height // 2)
        native.set_minimum_size(*SMALLEST)
        native.set_location(*corner)  # First, as coming to another screen may scale the window.
        outer = native._client_to_window_size_dpi(width, height)
        self._user32.SetWindowPos(self._handle, None, 0, 0, *outer, _SWP_NOMOVE | _SWP_NOZORDER)
        native.set_location(*corner)  # That screen's frame may be thicker.
        if place.maximised:
            native.maximize()
        native.set_visible(True)

    def shape(self) -> Shape:
        """As Windows has it."""
        if self._user32.IsIconic(self._handle):
            return "other"
        return "maximised" if self._user32.IsZoomed(self._handle) else "normal"

    def set_full_screen(self, wanted: bool) -> None:
        """Takes the frame off, and covers the screen."""
        user32, handle, placement = self._user32, self._handle, ctypes.byref(self._placement)
        style = user32.GetWindowLongW(handle, _GWL_STYLE)
        changed = _SWP_FRAMECHANGED | _SWP_NOZORDER
        if wanted:
            screen = self.screen()
            user32.GetWindowPlacement(handle, placement)
            bare = style & ~(_WS_OVERLAPPEDWINDOW | _WS_MAXIMIZE)
            user32.SetWindowLongW(handle, _GWL_STYLE, bare)
            user32.SetWindowPos(handle, None, *screen, changed)
        else:
            user32.SetWindowLongW(handle, _GWL_STYLE, style | _WS_OVERLAPPEDWINDOW)
            user32.SetWindowPlacement(handle, placement)
            user32.SetWindowPos(handle, None, 0, 0, 0, 0, changed | _SWP_NOMOVE | _SWP_NOSIZE)

    def set_icon(self, pictures: Sequence[Any]) -> None:
        """Gives it to the window too: one that is showing does not notice its class's new icon."""
        super().set_icon(pictures)
        read = getattr(self._user32, "GetClassLongPtrW", None) or self._user32.GetClassLongW
        read.restype = wintypes.LPARAM
        for is_large, index in enumerate((_GCLP_HICONSM, _GCLP_HICON)):
            icon = wintypes.LPARAM(read(self._handle, index))
            self._user32.SendMessageW(self._handle, _WM_SETICON, wintypes.WPARAM(is_large), icon)

    def wheel(self, x: float, y: float, up: float) -> tuple[float, float, float]:
        """Here pyglet gives pixels, and points for all else."""
        return x / self.native._mouse_scale, y / self.native._mouse_scale, up

    def before_exit(self, end: Callable[[], None]) -> None:
        """When the player signs out, or Windows restarts."""

        def on_end_session(_message: int, is_ending: int, _reason: int) -> int:
            if is_ending:
                end()
            return 0

        self.native._event_handlers[_WM_ENDSESSION] = on_end_session

    def _name_keys_by_place(self) -> None:
        handle = self.native._event_key

        def by_place(message: int, virtual_key: int, details: int) -> Any:
            code = details >> 16 & 0x1FF  # With the bit that tells the arrows from the number pad.
            # pyglet makes a user key of a virtual key that it does not know.
            return handle(
                message, symbol_at(code) >> 32 if code in PLACES else virtual_key, details
            )

        self.native._event_handlers.update(dict.fromkeys(_KEY_MESSAGES, by_place))
