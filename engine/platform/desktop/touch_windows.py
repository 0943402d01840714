"""Fingers on Windows, from pointer messages."""

import ctypes
from collections.abc import Callable
from ctypes import wintypes
from typing import Any

from pyglet.libs.win32 import _user32

from engine.inputs import PointerAction
from engine.units import Point

_ACTIONS: dict[int, PointerAction] = {
    0x245: "drag",  # WM_POINTERUPDATE
    0x246: "press",  # WM_POINTERDOWN
    0x247: "release",  # WM_POINTERUP
}
_CAPTURE_LOST = 0x24C  # WM_POINTERCAPTURECHANGED
_CANCELLED = 0x8000  # POINTER_MESSAGE_FLAG_CANCELED, as when Windows has found a touch is a palm.
_PEN = 3  # PT_PEN


def take_pointer_messages(
    native: Any,
    report: Callable[[PointerAction, int, Point], None],
    cancel: Callable[[int], None],
) -> None:
    """Reports fingers in the view's pixels."""

    def handle(message: int, details: int, place: int) -> int | None:
        """Windows makes mouse messages only of those that are answered with None."""
        finger, flags = details & 0xFFFF, details >> 16
        if _is_pen(finger):
            return None  # It hovers and has a second button, so it is better off as a mouse.
        if message == _CAPTURE_LOST or flags & _CANCELLED:
            cancel(finger)
        else:
            report(_ACTIONS[message], finger, _in_view(native, place))
        return 0

    native._view_event_handlers.update(dict.fromkeys((*_ACTIONS, _CAPTURE_LOST), handle))


def _is_pen(pointer: int) -> bool:
    kind = wintypes.DWORD()
    return bool(_user32.GetPointerType(pointer, ctypes.byref(kind))) and kind.value == _PEN


def _in_view(native: Any, place: int) -> Point:
    """The two words are signed: a screen may lie to the left of the first, or above it."""
    point = wintypes.POINT(ctypes.c_int16(place).value, ctypes.c_int16(place >> 16).value)
    _user32.ScreenToClient(native._view_hwnd, ctypes.byref(point))
    return Point(point.x, point.y)
