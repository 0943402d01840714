"""The window on X11, where a window manager is asked for things, if there is one."""

import ctypes
from typing import Any

from pyglet.libs.x11 import xlib

from engine.platform.desktop.keyboard import PLACES, symbol_at
from engine.platform.desktop.quirks import mend_file_drops
from engine.platform.desktop.window_place import SMALLEST, Area, WindowPlace
from engine.platform.desktop.window_system import Shape, WindowSystem

_STATE, _FULL_SCREEN = "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"
_MAXIMISED = ("_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT")
_ATOM = 4  # The type of a property that lists atoms.
_FIRST_KEY_CODE = 8  # X's key codes are a PC's scan codes plus this.


class X11Window(WindowSystem):
    """pyglet's full screen makes a new window, which has lost all that the old one was told."""

    def __init__(self, native: Any) -> None:
        super().__init__(native)
        self._display, self._id = native._x_display, native._window
        self._unmanaged_area: Area | None = None
        mend_file_drops(native)
        self._name_keys_by_place()
        native._event_handlers[xlib.FocusOut] = self._on_focus_out

    def open(self, place: WindowPlace) -> None:
        """A window manager reads the hints and the state when the window is first shown."""
        hints = xlib.XSizeHints()
        hints.flags = xlib.PMinSize
        hints.min_width, hints.min_height = SMALLEST
        if place.corner:
            hints.flags |= xlib.USPosition | xlib.PWinGravity
            hints.x, hints.y = place.corner
            hints.win_gravity = xlib.StaticGravity  # The corner is the inside's, not the frame's.
            xlib.XMoveWindow(self._display, self._id, *place.corner)
        xlib.XSetWMNormalHints(self._display, self._id, ctypes.byref(hints))
        self.native.set_size(*place.size)
        if place.maximised:
            self.native._set_atoms_property(_STATE, _MAXIMISED)
        self.native.set_visible(True)
        if not self._is_managed():  # A window manager gives the focus by its own rules.
            self.native.activate()
        elif self._has_focus():  # pyglet was not listening when it came.
            self.native.dispatch_event("on_activate")

    def shape(self) -> Shape:
        """As the window manager has noted it."""
        states = self._atoms_in(self._id, _STATE)
        if states & {self._atom(_FULL_SCREEN), self._atom("_NET_WM_STATE_HIDDEN")}:
            return "other"
        return "maximised" if states >= set(map(self._atom, _MAXIMISED)) else "normal"

    def set_full_screen(self, wanted: bool) -> None:
        """The window manager remembers what to come back to."""
        if self._is_managed():
            self._ask_for_state(_FULL_SCREEN, wanted)
        elif wanted:
            self._unmanaged_area = self.area()
            xlib.XMoveResizeWindow(self._display, self._id, *self.screen())
        elif self._unmanaged_area:
            xlib.XMoveResizeWindow(self._display, self._id, *self._unmanaged_area)

    def _ask_for_state(self, state: str, wanted: bool) -> None:
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self._id, 32
        message.message_type = self._atom(_STATE)
        message.data.l[:] = wanted, self._atom(state), 0, 1, 0  # The 1 says that an app asks.
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._display, self._root(), False, mask, ctypes.byref(event))

    def _is_managed(self) -> bool:
        return self._atom(_FULL_SCREEN) in self._atoms_in(self._root(), "_NET_SUPPORTED")

    def _has_focus(self) -> bool:
        window, fallback = xlib.Window(), ctypes.c_int()
        xlib.XGetInputFocus(self._display, ctypes.byref(window), ctypes.byref(fallback))
        return bool(window.value == self._id)

    def _root(self) -> int:
        return int(self.native._get_root())

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._display, name.encode(), False))

    def _atoms_in(self, window: int, name: str) -> set[int]:
        data, count, _ = self.native.get_single_property(window, self._atom(name), _ATOM)
        if not data:
            return set()
        atoms = set(ctypes.cast(data, ctypes.POINTER(ctypes.c_ulong))[:count])
        xlib.XFree(data)
        return atoms

    def _name_keys_by_place(self) -> None:
        look_up = self.native._event_text_symbol

        def by_place(event: Any) -> tuple[str | None, int]:
            text, symbol = look_up(event)
            code = event.xkey.keycode - _FIRST_KEY_CODE
            return text, symbol_at(code) if code in PLACES else symbol

        self.native._event_text_symbol = by_place

    def _on_focus_out(self, event: Any) -> None:
        """Releases the held keys, or pyglet would take the next press of each for a repeat.

        A window manager borrows the keyboard for a drag or a volume key. That is no loss of focus.
        """
        held, self.native.pressed_keys = getattr(self.native, "pressed_keys", ()), set()
        for symbol in held:
            self.native.dispatch_event("on_key_release", symbol, 0)
        if event.xfocus.mode != xlib.NotifyGrab:
            self.native._event_focusout(event)
