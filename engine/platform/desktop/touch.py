"""Gives a pyglet window touch events, on X11 and Windows. Elsewhere a finger remains a mouse."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from engine.inputs import Listener, Pointer, PointerAction
from engine.units import Point

EVENTS: dict[PointerAction, str] = {
    "press": "on_touch_press",
    "drag": "on_touch_drag",
    "release": "on_touch_release",
    "cancel": "on_touch_cancel",
}
"""Each has the arguments `finger, x, y`. Like the mouse's, places are points from bottom left."""


class Touches:
    """Dispatches each finger's press, then its drags, then one release or cancel."""

    def __init__(self, native: Any) -> None:
        self._native = native
        self._places: dict[int, Point] = {}
        for event in EVENTS.values():
            if event not in native.event_types:
                native.register_event_type(event)
        self._connection: Any = None
        if sys.platform == "win32":
            from engine.platform.desktop.touch_windows import take_pointer_messages

            take_pointer_messages(native, self._report, self._cancel)
        elif sys.platform == "linux":
            from engine.platform.desktop.touch_x11 import connect

            self._connection = connect(native, self._report)

    @property
    def down(self) -> bool:
        """Whether a finger is on the screen."""
        return bool(self._places)

    def forward(self, listener: Listener, on_canvas: Callable[[float, float], Point]) -> None:
        """Has a listener hear the events."""

        def tell(action: PointerAction, finger: int, x: float, y: float) -> None:
            listener.touch(finger, Pointer(action, on_canvas(x, y)))

        self._native.push_handlers(**{name: partial(tell, act) for act, name in EVENTS.items()})

    def poll(self) -> None:
        """Fetches the touches that do not come with the window's own events."""
        if self._connection:
            self._connection.poll()

    def close(self) -> None:
        """Lets go of the touch screen."""
        if self._connection:
            self._connection.close()
            self._connection = None

    def _report(self, action: PointerAction, finger: int, pixel: Point) -> None:
        """Takes a place in pixels from the top left."""
        width, height = self._native.get_size()
        across, down = (max(1, side) for side in self._native.get_framebuffer_size())
        at = Point(pixel.x * width / across, height - pixel.y * height / down)
        if action == "press":
            self._cancel(finger)  # Its number is in use again, so its end was lost.
        elif finger not in self._places or (action == "drag" and at == self._places[finger]):
            return
        self._dispatch(action, finger, at)

    def _cancel(self, finger: int) -> None:
        if finger in self._places:
            self._dispatch("cancel", finger, self._places[finger])

    def _dispatch(self, action: PointerAction, finger: int, at: Point) -> None:
        if action in ("press", "drag"):
            self._places[finger] = at
        else:
            del self._places[finger]
        self._native.dispatch_event(EVENTS[action], finger, *at)
