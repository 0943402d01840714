"""Gamepads: their sticks and buttons, and rumble."""

import contextlib
import threading
from collections.abc import Sequence
from typing import Any

from engine.inputs import Command, Listener
from engine.units import ORIGIN, Point

_HEAVY = 0.5  # From this strength on, the strong motor joins in.
_DEAD_ZONE = 0.45
_BUTTONS: dict[str, Command] = {
    "a": "act",
    "b": "back",
    "start": "back",
    "x": "secondary",
    "y": "switch",
    "leftshoulder": "switch",
    "rightshoulder": "switch",
}


class Gamepads:
    """Reports every gamepad to a listener, as they come and go. A system may have none at all."""

    def __init__(self, listener: Listener) -> None:
        self.connected: list[Any] = []
        self._listener = listener
        self._direction = ORIGIN
        with contextlib.suppress(Exception):  # pyglet's backends fail in many ways; none matters.
            import pyglet.input

            self._manager: Any = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        """A pyglet handler."""
        with contextlib.suppress(Exception):
            pad.open()
            pad.push_handlers(self)
            self.connected.append(pad)

    def on_disconnect(self, pad: Any) -> None:
        """A pyglet handler. Whatever the pad was holding is let go."""
        self.connected = [other for other in self.connected if other is not pad]
        self.on_dpad_motion(pad, ORIGIN)

    def on_button_press(self, _pad: Any, button: str) -> None:
        """A pyglet handler."""
        if command := _BUTTONS.get(button):
            self._listener.command(command)

    def on_stick_motion(self, pad: Any, stick: str, tilt: Any) -> None:
        """A pyglet handler."""
        if stick == "leftstick":
            self.on_dpad_motion(pad, tilt)

    def on_dpad_motion(self, _pad: Any, tilt: Any) -> None:
        """A pyglet handler. Its y points up. Only the stronger axis counts."""
        least = max(abs(tilt.x), abs(tilt.y), _DEAD_ZONE)
        across = (tilt.x >= least) - (tilt.x <= -least)
        direction = Point(across, 0 if across else (tilt.y <= -least) - (tilt.y >= least))
        if direction != self._direction:
            self._direction = direction
            self._listener.steer(direction)


def rumble(pads: Sequence[Any], strength: float, seconds: float, delay: float = 0) -> None:
    """Shakes each pad. One that has no motors, or has been unplugged, is passed over."""
    if delay and pads:  # The gaps of a pattern are shorter than a frame.
        threading.Timer(delay, rumble, (pads, strength, seconds)).start()
        return
    for pad in pads:
        with contextlib.suppress(OSError, NotImplementedError):
            pad.rumble_play_weak(strength, seconds)
            if strength >= _HEAVY:
                pad.rumble_play_strong(strength, seconds)
