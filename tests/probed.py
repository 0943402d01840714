"""Drives `window_probe.py` on a desktop, and reads what it has heard."""

import json
import subprocess
import sys
from pathlib import Path

from tests import window_probe
from tests.desktop import eventually


class Probed:
    def __init__(self, screen):
        self.screen, self._notes = screen, screen.home / window_probe.NOTES
        self._notes.unlink(missing_ok=True)
        python = screen.wine.python if hasattr(screen, "wine") else [sys.executable]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        line = [*python, "-m", window_probe.__name__]
        options = {"env": screen.env, "cwd": Path(__file__).parents[1], "text": True}
        screen.program = screen.exits.enter_context(subprocess.Popen(line, **options, **pipes))
        screen.exits.callback(screen.program.kill)

        def drawn():
            assert screen.program.poll() is None, screen.program.communicate()
            return self.heard("size")

        eventually(drawn)
        screen.window = eventually(lambda: screen.xdo("search", "--onlyvisible", "--name", "Popdrop")).split()[-1]  # fmt: skip
        self.await_focus()

    def heard(self, kind):
        """The details of each note of a kind."""
        lines = self._notes.read_text().split("\n")[:-1] if self._notes.exists() else []
        return [tuple(rest) for first, *rest in map(json.loads, lines) if first == kind]

    def commands(self):
        return [command for (command,) in self.heard("command")]

    def size(self):
        """Of the last frame."""
        return self.heard("size")[-1]

    def await_size(self, size):
        eventually(lambda: self.size() == size)

    def await_focus(self):
        eventually(lambda: self.screen.xdo("getactivewindow").strip() == self.screen.window)

    def type(self, *keys):
        """Presses keys, by name or by X's code. Returns the directions and commands that came."""
        steered, commanded = len(self.heard("steer")), len(self.commands())
        self.screen.xdo("key", *keys, "Escape")
        eventually(lambda: "back" in self.commands()[commanded:])
        return [way for way in self.heard("steer")[steered:] if any(way)], self.commands()[commanded:-1]  # fmt: skip
