"""The real window with no game in it. Run as a program, it notes all that it hears in a file."""

import json
import os
import sys
from pathlib import Path

from engine.inputs import Listener
from engine.platform import current_platform

NOTES = "heard.jsonl"


class Notary(Listener):
    def __init__(self, file):
        self.file, self.full_screen, self.size = file, False, None

    def note(self, *fact):
        print(json.dumps(fact), file=self.file, flush=True)

    def point(self, pointer):
        if pointer.action == "press":
            self.note("press", *pointer.at)

    def wheel(self, at, distance):
        self.note("wheel", *at, distance)

    def steer(self, direction, resumed=False):
        self.note("steer", *direction)

    def command(self, command):
        self.note("command", command)
        self.full_screen ^= command == "full_screen"
        if command == "overlay":
            raise LookupError("F3 was pressed.")


def main():
    with (Path(os.environ["POPDROP_HOME"]) / NOTES).open("w") as file:
        notary = Notary(file)
        window = current_platform().window("Popdrop", notary)
        picture = window.gl.texture((1, 1))
        if sys.platform == "win32":
            from pyglet.gl.wglext_arb import wglGetSwapIntervalEXT

            notary.note("swap interval", wglGetSwapIntervalEXT())

        def frame(_now):
            window.adjust("Popdrop", full_screen=notary.full_screen, margin=0)
            window.resting = not window.stale
            if window.stale:
                window.show(picture)
            if (size := (window.viewport.width, window.viewport.height)) != notary.size:
                notary.size = size
                notary.note("size", *size)

        def end():
            notary.note("end")
            window.close()

        window.run(frame, end)


if __name__ == "__main__":
    main()
