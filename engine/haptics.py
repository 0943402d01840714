"""Rumble, on whatever gamepads are connected."""

import contextlib
import threading
from collections.abc import Sequence
from typing import Any

_HEAVY = 0.5  # From this strength on, the strong motor joins in.


def connected_gamepads() -> list[Any]:
    """The gamepads that can be opened. A system without input devices has none."""
    pads = []
    with contextlib.suppress(Exception):  # pyglet's backends fail in many ways; none matters.
        import pyglet.input

        for pad in pyglet.input.get_controllers():
            pad.open()
            pads.append(pad)
    return pads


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
