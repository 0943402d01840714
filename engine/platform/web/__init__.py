"""The browser: a canvas, WebGL2, Web Audio and local storage, with no threads.

Each class here is a thin shell round a JavaScript one in `page/`, which the page offers as the
module `popdrop_page`.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
from popdrop_page import pictures, transfer
from pyodide.ffi import create_once_callable

from engine.audio.output import SoundOutput
from engine.faults import Fault, FaultError, MachineError, NotYetError, Place
from engine.inputs import Listener
from engine.platform.graphics import Graphics, Pixels
from engine.platform.inline import InlineWorker
from engine.platform.interface import Face, Files, Window
from engine.platform.web.files import StoredFiles
from engine.platform.web.fonts import CanvasFace
from engine.platform.web.sound import WebAudio
from engine.platform.web.window import CanvasWindow
from engine.storage.files import write_atomically
from engine.storage.folders import personal


class Web:
    """The `Platform` of an exported page."""

    can_quit, has_address = False, True
    room_for_films = 1e6  # Of the five million characters that a site gets.

    def window(self, title: str, listener: Listener) -> Window:
        """The page's canvas."""
        return CanvasWindow(listener)

    def offscreen(self) -> Graphics:
        """There is none."""
        raise MachineError("A page draws only on its canvas.")

    def picture(self, file: Path, width: int) -> Pixels:
        """Drawn by the browser. It has decoded a game's art already, and fetches any other."""
        if (height := pictures.height(str(file), width)) < 0:
            raise NotYetError
        if not height:
            raise FaultError.at(Place(file), "This browser cannot read this picture.")
        pictures.draw(str(file), width, height, pixels := np.empty((height, width, 4), np.uint8))
        return pixels

    def picture_flaws(self, file: Path) -> list[Fault]:
        """The export has looked for those."""
        return []

    def face(self, file: Path) -> Face:
        """Loaded with the page."""
        return CanvasFace(file)

    def system_faces(self) -> Sequence[Face]:
        """Whatever the browser falls back on."""
        return [CanvasFace(None)]

    def speaker(self, tell: Callable[[str], None]) -> SoundOutput:
        """Web Audio. It is heard from the first touch."""
        return WebAudio()

    def files(self, folder: Path | None = None) -> Files:
        """The browser's local storage, which has no other folders."""
        return StoredFiles()

    def hand_out(self, name: str, content: bytes) -> str:
        """A download."""
        transfer.download(name, content.decode())
        return f"It is {name}, among your downloads."

    def send_link(self, query: str) -> str:
        """By the phone's own sheet, or else by the clipboard."""
        return str(transfer.sendLink(query))

    def ask_for(self, pattern: str, take: Callable[[Path], None]) -> str:
        """The browser's own way to choose a file."""

        def chosen(name: str, text: str) -> None:
            write_atomically(file := personal("downloads") / name, text.encode(), sync=False)
            take(file)

        transfer.choose(Path(pattern).suffix, create_once_callable(chosen))
        return ""

    def worker(self, name: str) -> Executor:
        """There are no threads."""
        return InlineWorker()
