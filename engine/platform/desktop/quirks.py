"""Mends what pyglet and the C library get wrong on one system or another."""

import ctypes
import sys
from typing import Any

_TABLET_QUERY, _NO_PRESS_AND_HOLD = 0x02CC, 1  # Windows's WM_TABLET_QUERYSYSTEMGESTURESTATUS.


def forbid_press_and_hold(native: Any) -> None:
    """Windows holds a finger's press back, and makes a right click of a long one, unless told."""
    for table in ("_view_event_handlers", "_event_handlers") if sys.platform == "win32" else ():
        if isinstance(handlers := getattr(native, table, None), dict):
            handlers[_TABLET_QUERY] = lambda *_: _NO_PRESS_AND_HOLD


def mend_file_drops(native: Any) -> None:
    """On X11, pyglet 2.1 raises on a drag that offers three types or fewer, or holds no files."""
    if not hasattr(native, "_event_drag_enter"):
        return
    enter, drop = native._event_drag_enter, native._event_drag_drop

    def on_enter(event: Any) -> None:
        try:
            enter(event)
        except TypeError:
            files = native._xdnd_atoms["text/uri-list"]
            native._xdnd_format = files if files in event.xclient.data.l[2:] else None

    native._event_drag_enter = on_enter
    native._event_drag_drop = lambda event: native._xdnd_format and drop(event)


def release_free_memory() -> None:
    """Large arrays that a thread has freed stay with glibc, unless it is asked for them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
