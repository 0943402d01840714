"""Turns keys into commands and steering."""

from engine.inputs import Command, Listener
from engine.units import ORIGIN, Point

_LEFT, _RIGHT, _UP, _DOWN = Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)
_ENTER = ("ENTER", "RETURN", "NUM_ENTER")
_COMMANDS: dict[str, Command] = {
    "ESCAPE": "back",
    "SPACE": "act",
    **dict.fromkeys(_ENTER, "act"),
    "TAB": "switch",
    "X": "secondary",
    "PLACE_X": "secondary",
    **dict.fromkeys(("BACKSPACE", "DELETE"), "delete"),
    "F3": "overlay",
    "F11": "full_screen",
    "PAGEUP": "page_up",
    "PAGEDOWN": "page_down",
    "HOME": "home",
    "END": "end",
    "NUM_PAGE_UP": "page_up",
    "NUM_PAGE_DOWN": "page_down",
    "NUM_HOME": "home",
    "NUM_END": "end",
}
_SHORTCUTS: dict[str, Command] = {"Z": "undo", "Y": "redo", "S": "save", "PLACE_S": "save"}
_DIRECTIONS = {
    **dict.fromkeys(("LEFT", "PLACE_A", "PLACE_4", "NUM_4"), _LEFT),
    **dict.fromkeys(("RIGHT", "PLACE_D", "PLACE_6", "NUM_6"), _RIGHT),
    **dict.fromkeys(("UP", "PLACE_W", "PLACE_8", "NUM_8"), _UP),
    **dict.fromkeys(("DOWN", "PLACE_S", "PLACE_2", "NUM_2"), _DOWN),
}

PLACES = {
    0x11: "PLACE_W",
    0x1E: "PLACE_A",
    0x1F: "PLACE_S",
    0x20: "PLACE_D",
    0x2D: "PLACE_X",
    0x48: "PLACE_8",
    0x4B: "PLACE_4",
    0x4D: "PLACE_6",
    0x50: "PLACE_2",
}
"""The keys that count by where they are, whatever the layout and Num Lock, by a PC's scan code."""


def symbol_at(scan_code: int) -> int:
    """The symbol that pyglet is made to report for one of `PLACES`: a user key of no real key."""
    return (0x1000 + scan_code) << 32


_NAMES = {symbol_at(code): name for code, name in PLACES.items()}


class Keyboard:
    """Handles a pyglet window's keys. Of several held directions, the latest counts."""

    def __init__(self, listener: Listener) -> None:
        from pyglet.window import key

        self._key, self._listener = key, listener
        self._held: list[str] = []

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        """A pyglet handler. With Alt or Command, keys other than Enter are the system's."""
        name = self._name_of(symbol)
        if modifiers & self._key.MOD_ACCEL and name in _SHORTCUTS:
            redoes = name == "Z" and modifiers & self._key.MOD_SHIFT
            self._listener.command("redo" if redoes else _SHORTCUTS[name])
        elif modifiers & (self._key.MOD_ALT | self._key.MOD_COMMAND):
            if name in _ENTER:
                self._listener.command("full_screen")
        elif command := _COMMANDS.get(name):
            self._listener.command(command)
        elif name in _DIRECTIONS:
            self._hold([*self._held, name])

    def on_key_release(self, symbol: int | None, _modifiers: int) -> None:
        """A pyglet handler."""
        if (name := self._name_of(symbol)) in self._held:
            self._hold([other for other in self._held if other != name])

    def on_text(self, text: str) -> None:
        """A pyglet handler."""
        self._listener.write(text)

    def let_go(self) -> None:
        """Forgets the held keys, whose release another window will get."""
        self._hold([])

    def _name_of(self, symbol: int | None) -> str:
        if symbol is None:  # On macOS, a letter that English lacks.
            return ""
        return _NAMES.get(symbol) or self._key.symbol_string(symbol)

    def _hold(self, names: list[str]) -> None:
        resumed, self._held = len(names) < len(self._held), names
        self._listener.steer(_DIRECTIONS[names[-1]] if names else ORIGIN, resumed=resumed)
