"""More desktops that take `touch(kind, x, y, finger)`, as `TouchDesktop` does."""

import subprocess
import time
from pathlib import Path

from tests.desktop import PATIENCE, ManagedDesktop, TouchDesktop, eventually
from tests.wine import WineDesktop, windows_path


class ManagedTouchDesktop(TouchDesktop, ManagedDesktop):
    """Under openbox, which grabs each press of the pointer before it hands it on."""


class WineTouchDesktop(WineDesktop):
    """Wine makes no pointer messages of touches, so another Windows program posts them."""

    # A message, and its flags: 1 is new, 2 in range, 4 in contact and 0x8000 cancelled.
    BEGIN, MOVE, END = (0x246, 7), (0x245, 6), (0x247, 0)
    CANCELLED, CAPTURE_LOST = (0x247, 0x8000), (0x24C, 0)

    def launch(self, *arguments, **options):
        super().launch(*arguments, **options)
        script = windows_path(Path(__file__).with_name("wine_fingers.py"))
        line = [*self.wine.python, script, self.xdo("getwindowname", self.window).rstrip("\n")]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.hand = self.exits.enter_context(subprocess.Popen(line, env=self.env, text=True, **pipes))  # fmt: skip

    def touch(self, kind, x, y, finger=1):
        print(*kind, finger, x, y, file=self.hand.stdin, flush=True)
        assert self.hand.stdout.readline(), self.hand.stderr.read()
        time.sleep(0.05)

    def quit(self):
        """Wine's desktop holds the game's pipes for as long as any program uses it."""
        self.hand.communicate(timeout=PATIENCE)
        return super().quit()


def toggle_full_screen(screen):
    """Presses F11, and waits until the game is shown at its new size."""
    was_full = screen.size() == screen.screen
    screen.xdo("key", "F11")
    eventually(lambda: (screen.size() == screen.screen) != was_full)
    eventually(lambda: (screen.pixels()[:, -20:].mean() > 20) != was_full)
