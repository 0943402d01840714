"""Gamepads: their sticks and buttons, and rumble."""

import contextlib
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from engine.inputs import Command, Listener
from engine.units import ORIGIN, Point

_LINUX_DEVICES = Path("/dev/input")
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


def _warn(message: str) -> None:
    print(message, file=sys.stderr)


def _reason(error: Exception) -> str:
    return str(error).rstrip(".") or type(error).__name__


class Gamepads:
    """Reports every gamepad to a listener, as they come and go, and tells of each that fails."""

    def __init__(self, listener: Listener, tell: Callable[[str], None] = _warn) -> None:
        self.connected: list[Any] = []
        self._listener, self._tell = listener, tell
        self._direction = ORIGIN
        if sys.platform == "linux" and not _LINUX_DEVICES.exists():  # As in a container.
            return
        try:
            import pyglet.input

            self._manager: Any = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            pads = self._manager.get_controllers()
        except Exception as error:  # pyglet's backends fail in many ways, and play can go on.
            tell(f"Gamepads cannot be started: {_reason(error)}.")
            return
        for pad in pads:
            self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        """A pyglet handler."""
        try:
            pad.open()
        except Exception as error:
            self._tell(f"The gamepad {pad.name} cannot be opened: {_reason(error)}.")
            return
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
