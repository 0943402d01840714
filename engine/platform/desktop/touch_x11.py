"""Fingers on X11, from XInput 2.

They come over a connection of their own, since pyglet discards such events on its. The server makes
no mouse clicks of the touches on a window for which somebody has selected them, unless the pointer
is grabbed. pyglet's own full screen grabs it and makes a new window, so it must stay unused.
"""

import ctypes
from collections.abc import Callable
from ctypes import POINTER, Structure, byref, c_char_p, c_double, c_int, c_ulong, c_void_p
from typing import Any

from pyglet.libs.x11 import xlib

from engine.inputs import PointerAction
from engine.units import Point

LIBRARY = "libXi.so.6"
VERSION = (2, 2)  # The first with touches.
_ACTIONS: dict[int, PointerAction] = {18: "press", 19: "drag", 20: "release"}  # XI_TouchBegin on.
_ALL_MASTER_DEVICES = 1
_TOUCH_CLASS, _DEPENDENT_TOUCH = 8, 2

Report = Callable[[PointerAction, int, Point], None]


class _EventMask(Structure):
    _fields_ = (("deviceid", c_int), ("mask_len", c_int), ("mask", c_char_p))


class _DeviceEvent(Structure):
    """The start of an XIDeviceEvent."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("extension", c_int),
        ("evtype", c_int),
        ("time", c_ulong),
        ("deviceid", c_int),
        ("sourceid", c_int),
        ("detail", c_int),
        ("root", c_ulong),
        ("event", c_ulong),
        ("child", c_ulong),
        ("root_x", c_double),
        ("root_y", c_double),
        ("event_x", c_double),
        ("event_y", c_double),
    )


class _DeviceClass(Structure):
    """The start of an XITouchClassInfo. Other classes share only `type` and `sourceid`."""

    _fields_ = (("type", c_int), ("sourceid", c_int), ("mode", c_int))


class _DeviceInfo(Structure):
    _fields_ = (
        ("deviceid", c_int),
        ("name", c_char_p),
        ("use", c_int),
        ("attachment", c_int),
        ("enabled", c_int),
        ("num_classes", c_int),
        ("classes", POINTER(POINTER(_DeviceClass))),
    )


class TouchConnection:
    """Reports the fingers on a window's view, in its pixels."""

    def __init__(self, xi: ctypes.CDLL, display: Any, native: Any, report: Report) -> None:
        self._xi, self._display, self._report = xi, display, report
        xlib.XSync(native._x_display, False)  # The server must have heard of the window.
        bits = sum(1 << kind for kind in _ACTIONS).to_bytes(4, "little")
        mask = _EventMask(_ALL_MASTER_DEVICES, len(bits), bits)
        xi.XISelectEvents(display, c_ulong(native._view), byref(mask), 1)
        xlib.XSync(display, False)

    def poll(self) -> None:
        """Reports what has happened."""
        event = xlib.XEvent()
        while xlib.XPending(self._display):
            xlib.XNextEvent(self._display, byref(event))
            if xlib.XGetEventData(self._display, byref(event.xcookie)):
                try:
                    self._take(ctypes.cast(event.xcookie.data, POINTER(_DeviceEvent)).contents)
                finally:
                    xlib.XFreeEventData(self._display, byref(event.xcookie))

    def close(self) -> None:
        """Hangs up."""
        xlib.XCloseDisplay(self._display)

    def _take(self, touch: _DeviceEvent) -> None:
        action = _ACTIONS.get(touch.evtype)
        if action and not (action == "press" and self._is_touchpad(touch.sourceid)):
            self._report(action, touch.detail, Point(touch.event_x, touch.event_y))

    def _is_touchpad(self, device: int) -> bool:
        """Some drivers report the fingers on one too, all at the place of the mouse."""
        found = self._xi.XIQueryDevice(self._display, device, byref(c_int()))
        if not found:  # It has been unplugged since.
            return False
        classes = [entry.contents for entry in found[0].classes[: found[0].num_classes]]
        dependent = any(c.type == _TOUCH_CLASS and c.mode == _DEPENDENT_TOUCH for c in classes)
        self._xi.XIFreeDeviceInfo(found)
        return dependent


def connect(native: Any, report: Report) -> TouchConnection | None:
    """None if the library or the server knows no touches."""
    try:
        xi = ctypes.CDLL(LIBRARY)
        xi.XIQueryDevice.restype = POINTER(_DeviceInfo)
    except (OSError, AttributeError):
        return None
    display = xlib.XOpenDisplay(xlib.XDisplayString(native._x_display))
    if not display:
        return None
    major, minor = map(c_int, VERSION)
    failed = xi.XIQueryVersion(display, byref(major), byref(minor))
    if failed or (major.value, minor.value) < VERSION:
        xlib.XCloseDisplay(display)
        return None
    return TouchConnection(xi, display, native, report)
