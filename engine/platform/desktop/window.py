"""The window: a portrait, resizable one that reports the pointer in canvas units."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyglet

from engine.faults import MachineError, NoDisplayError
from engine.inputs import Listener, Pointer, PointerAction
from engine.platform.desktop.frame_loop import FrameLoop
from engine.platform.desktop.gamepads import Gamepads, rumble
from engine.platform.desktop.graphics import GL_ADVICE, GL_VERSION, GlGraphics, GlTexture
from engine.platform.desktop.keyboard import Keyboard
from engine.platform.desktop.place_keeper import PlaceKeeper
from engine.platform.desktop.touch import Touches
from engine.platform.desktop.window_icon import icon_pictures
from engine.platform.desktop.window_place import fitted, read_place
from engine.platform.desktop.window_system import WindowSystem, screens_of
from engine.platform.graphics import Graphics, Texture
from engine.platform.interface import Files
from engine.units import Point
from engine.viewport import Viewport

_PRIMARY, _SECONDARY = 1, 4  # pyglet's numbers.
_WHEEL_STEP = 60


def default_screen() -> Any:
    """The screen that windows open on. Raises `NoDisplayError` if there is none."""
    pyglet.options.shadow_window = False
    pyglet.options.osx_alt_loop = True  # Cocoa's own. Polling loses events on Apple silicon.
    pyglet.options.dpi_scaling = "stretch"  # Sizes in points, drawing in real pixels.
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoDisplayError("There is no display to open a window on.")
    try:
        return pyglet.display.get_display().get_default_screen()
    except Exception as error:  # Each platform has its own.
        raise NoDisplayError(f"The display cannot be opened: {error}") from error


def _system_of(native: Any) -> WindowSystem:
    if sys.platform == "win32":
        from engine.platform.desktop.window_windows import WindowsWindow as System
    elif sys.platform == "darwin":
        from engine.platform.desktop.window_mac import MacWindow as System
    else:
        from engine.platform.desktop.window_x11 import X11Window as System
    return System(native)


class PygletWindow:
    """A moderngl-window window on pyglet."""

    def __init__(self, title: str, listener: Listener, files: Files) -> None:
        screen = default_screen()
        scale = 1 if sys.platform == "darwin" else screen.get_scale()
        place = fitted(read_place(files), screens_of(screen.display), scale)
        try:
            from moderngl_window import get_local_window_cls

            self._window: Any = get_local_window_cls("pyglet")(
                title=title, gl_version=GL_VERSION, size=place.size, vsync=True, visible=False
            )
        except Exception as error:  # From pyglet, glcontext or a missing system library.
            raise MachineError(
                f"No OpenGL 3.3 window can be opened ({error}). {GL_ADVICE}"
            ) from error
        self.gl: Graphics = GlGraphics(self._window.ctx, pyglet.gl.glFlush)
        self.resting = False
        self.visible = True
        """False while it is minimised."""
        self._pads: Gamepads | None = None
        self._listener = listener
        self._primary_down = self._focused = self._was_focused = self._full_screen = False
        self._margin = 0.0
        self.stale = True
        """Whether the system has spoiled what was shown."""
        self._window.exit_key = self._window.fullscreen_key = None
        # moderngl-window forwards neither the focus nor size limits.
        self._native: Any = vars(self._window)["_window"]
        self._system, self._keyboard = _system_of(self._native), Keyboard(listener)
        self._keeper = PlaceKeeper(self._system, files, place)
        for handlers in (self, self._keyboard, self._keeper):
            self._native.push_handlers(handlers)
        self._loop = FrameLoop(lambda: self.resting)
        self._loop.adopt(self._native)
        self._touches = Touches(self._native)
        self._touches.forward(listener, self._on_canvas)
        self._system.open(place)

    @property
    def viewport(self) -> Viewport:
        """The size in real pixels."""
        return self._viewport_of(self._native.get_framebuffer_size())

    def run(self, frame: Callable[[float], None], end: Callable[[], None]) -> None:
        """Returns when the window is closed. The icon and gamepads wait for the first frame."""

        def each_frame(now: float) -> None:
            self.poll()
            frame(now)
            if self._pads is None:
                self._system.set_icon(icon_pictures())
                self._pads = Gamepads(self._listener)

        self._system.before_exit(self._loop.end_now)
        self._loop.run(each_frame, end)

    def stop(self) -> None:
        """Makes the present frame the last."""
        self._loop.stop()

    def rumble(self, strength: float, seconds: float, delay: float) -> None:
        """Shakes the gamepads."""
        rumble(self._pads.connected if self._pads else (), strength, seconds, delay)

    def adjust(self, title: str, *, full_screen: bool, margin: float) -> None:
        """Changes whichever of these differ."""
        self._margin = margin
        if title != self._window.title:
            self._window.title = title
        if full_screen != self._full_screen:
            self._note_place()
            self._full_screen = full_screen
            self._system.set_full_screen(full_screen)

    def poll(self) -> None:
        """Reports what no handler can."""
        self._touches.poll()
        # X11 takes the focus and gives it straight back when a window opens under the pointer.
        if self._was_focused and not self._focused:
            self._interrupt()
        self._was_focused = self._focused
        if not self._full_screen:
            self._keeper.poll()

    def show(self, frame: Texture) -> None:
        """Puts a frame of the viewport's size on the screen."""
        assert isinstance(frame, GlTexture)
        gl = pyglet.gl  # moderngl's own copy goes by a screen size that is stale after a resize.
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, frame.framebuffer.glo)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        area = (0, 0, *frame.size)
        gl.glBlitFramebuffer(*area, *area, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        self._native.flip()
        self.stale = False

    def close(self) -> None:
        """Destroys it."""
        self._note_place()
        if not self._loop.cut_short:  # Or it would be destroyed inside one of its own handlers.
            self._touches.close()
            self._window.close()

    def on_close(self) -> bool:
        """Leaves closing to the loop: pyglet would destroy the window in mid-frame."""
        self.stop()
        return True

    def on_mouse_motion(self, x: float, y: float, *_: Any) -> None:
        """A pyglet handler."""
        self._point("hover", x, y)

    def on_mouse_drag(self, x: float, y: float, *_: Any) -> None:
        """A pyglet handler."""
        self._point("drag" if self._primary_down else "hover", x, y)

    def on_mouse_press(self, x: float, y: float, button: int, _modifiers: int) -> None:
        """A pyglet handler. Without touch events, a finger arrives as the primary button."""
        if button == _PRIMARY:
            self._primary_down = True
            self._point("press", x, y)
        elif button == _SECONDARY:
            self._listener.command("secondary")

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        """A pyglet handler."""
        if button == _PRIMARY:
            self._primary_down = False
            self._point("release", x, y)

    def on_mouse_scroll(self, x: float, y: float, _across: float, up: float) -> None:
        """A pyglet handler."""
        x, y, up = self._system.wheel(x, y, up)
        self._listener.wheel(self._on_canvas(x, y), -up * _WHEEL_STEP)

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> bool:
        """A pyglet handler."""
        self._point("hover", x, y)
        for path in paths:
            self._listener.drop(Path(path))
        return True

    def on_expose(self) -> None:
        """A pyglet handler."""
        self.stale = True

    def on_resize(self, *_: int) -> None:
        """A pyglet handler. A window manager may wait for a frame before it goes on."""
        self.stale = True

    def on_show(self) -> None:
        """A pyglet handler."""
        self.visible = True

    def on_hide(self) -> None:
        """A pyglet handler. Not every window manager takes the focus from a minimised window."""
        self.visible = False
        self._interrupt()

    def on_activate(self) -> None:
        """A pyglet handler. The focus may come and go within one long frame, such as the first."""
        self._focused = self._was_focused = True

    def on_deactivate(self) -> None:
        """A pyglet handler."""
        self._focused = False

    def _note_place(self) -> None:
        if not self._full_screen:
            self._keeper.note()

    def _interrupt(self) -> None:
        self._primary_down = False
        self._keyboard.let_go()
        self._listener.command("blur")

    def _viewport_of(self, size: tuple[int, int]) -> Viewport:
        return Viewport(max(1, size[0]), max(1, size[1]), self._margin)

    def _point(self, action: PointerAction, x: float, y: float) -> None:
        if not (action == "hover" and self._touches.down):  # X11 moves the mouse with a finger.
            self._listener.point(Pointer(action, self._on_canvas(x, y)))

    def _on_canvas(self, x: float, y: float) -> Point:
        viewport = self._viewport_of(self._native.get_size())
        at = viewport.to_canvas(x, viewport.height - y)
        return Point(round(at.x, 1), round(at.y, 1))
