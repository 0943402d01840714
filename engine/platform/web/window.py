"""The window: a canvas that fills the page."""

import json
from collections.abc import Callable
from typing import Any

from popdrop_page import screen
from pyodide.ffi import create_proxy

from engine.inputs import Listener, Pointer
from engine.platform.graphics import Graphics, Texture
from engine.platform.web.graphics import WebGraphics, WebTexture
from engine.units import CANVAS_HEIGHT, Point
from engine.viewport import Viewport


class CanvasWindow:
    """The page tells it, with each frame, all that has happened since the last."""

    def __init__(self, listener: Listener) -> None:
        self.gl: Graphics = WebGraphics(screen.graphics)
        self.stale, self.resting, self.visible = True, False, True
        self.viewport = Viewport(1, 1)
        self._listener = listener
        self._size, self._inset, self._margin = (1, 1), 0.0, 0.0
        self._adjusted: object = None
        self._stopping = False

    def run(self, frame: Callable[[float], None], end: Callable[[], None]) -> None:
        """Returns at once. The browser calls for each frame."""

        def step(news: str, now: float | None = None) -> str:
            """Without a time there is only news: the page is being hidden, and gets no frames."""
            ending = True  # Unless it gets through.
            try:
                for event in json.loads(news):
                    self._hear(event)
                if now is not None:
                    frame(now)
                ending = self._stopping
            finally:
                if ending:
                    end()
            return "ended" if ending else "resting" if self.resting else "running"

        screen.run(create_proxy(step))

    def stop(self) -> None:
        """Makes the present frame the last."""
        self._stopping = True

    def adjust(self, title: str, *, full_screen: bool, margin: float) -> None:
        """Changes whichever of these differ."""
        if (title, full_screen, margin) != self._adjusted:
            self._adjusted, self._margin = (title, full_screen, margin), margin
            screen.adjust(title, full_screen)
            self._fit()

    def show(self, frame: Texture) -> None:
        """Puts a frame of the viewport's size on the canvas."""
        assert isinstance(frame, WebTexture)
        frame.native.show()
        self.stale = False

    def rumble(self, strength: float, seconds: float, delay: float) -> None:
        """Shakes the phone and the gamepads."""
        screen.rumble(strength, seconds, delay)

    def close(self) -> None:
        """The page stays, to say why."""

    def _hear(self, event: list[Any]) -> None:
        listener = self._listener
        match event:
            case ["point", action, x, y]:
                listener.point(Pointer(action, self._on_canvas(x, y)))
            case ["touch", finger, action, x, y]:
                listener.touch(finger, Pointer(action, self._on_canvas(x, y)))
            case ["wheel", distance, x, y]:
                listener.wheel(self._on_canvas(x, y), distance)
            case ["steer", x, y, resumed]:
                listener.steer(Point(x, y), resumed=resumed)
            case ["command", command]:
                listener.command(command)
            case ["size", width, height, inset]:
                self._size, self._inset, self.stale = (width, height), inset, True
                self._fit()
            case ["lost"]:
                self.visible = False
            case ["restored"]:
                self.gl, self.visible, self.stale = WebGraphics(screen.graphics), True, True

    def _fit(self) -> None:
        """Keeps the canvas clear of the notch and the home bar, which take `inset` pixels."""
        between = max(1.0, self._size[1] - 2 * self._inset)
        margin = max(self._margin, CANVAS_HEIGHT * self._inset / between)
        self.viewport = Viewport(*self._size, margin)

    def _on_canvas(self, x: float, y: float) -> Point:
        at = self.viewport.to_canvas(x, y)
        return Point(round(at.x, 1), round(at.y, 1))
