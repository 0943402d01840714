"""Has pyglet's own event loop call for frames.

Only that loop goes on while Windows or macOS drags a window, and only it lets the system see the
messages that work the title bar.
"""

import contextlib
import signal
import sys
import time
from collections.abc import Callable
from typing import Any

import pyglet

_SHORTEST_FRAME = 1 / 150  # For drivers that do not wait for the screen.
_RESTING_FRAME = 1 / 20
_SHORTEST_GAP = 0.0005  # A turn of the loop may serve one device only, so it gets a few.
_COCOA_TIMER = 0.002  # macOS asks whether a frame is due, where the others sleep until it is.


class FrameLoop:
    """Runs frames until it is stopped, or something raises."""

    def __init__(self, resting: Callable[[], bool]) -> None:
        self.cut_short = False
        """Whether the system is ending the process, and will take the window with it."""
        self._resting = resting
        self._stopping = False
        self._error: BaseException | None = None
        self._end: Callable[[], None] | None = None

    def adopt(self, native: Any) -> None:
        """Leaves the drawing of a pyglet window to the frames, and guards its handlers."""
        native.draw = lambda _seconds: None
        native.dispatch_event = self._guarded(native.dispatch_event)

    def run(self, frame: Callable[[float], None], end: Callable[[], None]) -> None:
        """Returns after the last frame and `end`, or raises what a frame or a handler raised."""
        for request in (signal.SIGINT, signal.SIGTERM):  # Leave between frames, and save.
            signal.signal(request, lambda *_: self.stop())
        self._end = end
        _outlive_lost_devices(pyglet.app.platform_event_loop)
        pyglet.clock.schedule_once(self._turn, 0, self._guarded(frame))
        try:
            pyglet.app.run(_COCOA_TIMER if sys.platform == "darwin" else None)
            if self._error:
                raise self._error
        finally:
            self._finish()

    def stop(self) -> None:
        """Makes the present frame the last."""
        self._stopping = True

    def end_now(self) -> None:
        """For when the system ends the process without letting `run` return."""
        self.cut_short = self._stopping = True
        self._finish()

    def _turn(self, _seconds: float, frame: Callable[[float], None]) -> None:
        began = time.perf_counter()
        if not self._stopping:
            frame(began)
        if self._stopping:
            pyglet.app.exit()
            return
        least = _RESTING_FRAME if self._resting() else _SHORTEST_FRAME
        wait = max(began + least - time.perf_counter(), _SHORTEST_GAP)
        pyglet.clock.get_default().update_time()  # A wait counts from the clock's last reading.
        pyglet.clock.schedule_once(self._turn, wait, frame)

    def _finish(self) -> None:
        end, self._end = self._end, None
        if end:
            end()

    def _guarded(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Windows and macOS call us from C, where an exception would be printed and dropped."""

        def call(*arguments: Any) -> Any:
            try:
                return function(*arguments)
            except BaseException as error:
                self._error = self._error or error
                self.stop()
                return None

        return call


def _outlive_lost_devices(loop: Any) -> None:
    """A gamepad that is pulled out while it is being read makes a turn of the loop raise."""
    step = loop.step

    def careful_step(timeout: float | None = None) -> None:
        with contextlib.suppress(OSError):
            step(timeout)

    loop.step = careful_step
