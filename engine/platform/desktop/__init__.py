"""The desktop: pyglet, moderngl, resvg, Pillow, PortAudio and threads."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path

from engine.audio.output import SoundOutput
from engine.faults import Fault
from engine.inputs import Listener
from engine.platform.desktop.files import DiskFiles
from engine.platform.graphics import Graphics, Pixels
from engine.platform.interface import Face, Files, Window
from engine.storage.files import write_atomically
from engine.storage.folders import personal


class Desktop:
    """The `Platform` of Linux, Windows and macOS."""

    can_quit, has_address = True, False
    room_for_films = 1e8

    def window(self, title: str, listener: Listener) -> Window:
        """A pyglet window."""
        from engine.platform.desktop.window import PygletWindow

        return PygletWindow(title, listener, self.files())

    def offscreen(self) -> Graphics:
        """The process's one windowless context."""
        from engine.platform.desktop.graphics import headless_context

        return headless_context()

    def picture(self, file: Path, width: int) -> Pixels:
        """Through resvg or Pillow."""
        from engine.platform.desktop.pictures import decode

        return decode(file, width)

    def picture_flaws(self, file: Path) -> list[Fault]:
        """Animations, and the parts of SVG that resvg lacks."""
        from engine.platform.desktop.pictures import flaws_of

        return flaws_of(file)

    def face(self, file: Path) -> Face:
        """Through FreeType."""
        from engine.platform.desktop.fonts import FreeTypeFace

        return FreeTypeFace(file)

    def system_faces(self) -> Sequence[Face]:
        """Those of a few well-known fonts that are installed."""
        from engine.platform.desktop.fonts import system_faces

        return system_faces()

    def speaker(self, tell: Callable[[str], None]) -> SoundOutput:
        """A PortAudio stream."""
        from engine.platform.desktop.speaker import Speaker

        return Speaker(self.worker("synth"), tell)

    def files(self, folder: Path | None = None) -> Files:
        """A folder on disk."""
        return DiskFiles(folder or personal("saves"))

    def hand_out(self, name: str, content: bytes) -> str:
        """Writes it among the downloads."""
        write_atomically(file := personal("downloads") / name, content)
        return f"It is {name}, in {file.parent}."

    def send_link(self, query: str) -> str:
        """No link leads here."""
        return ""

    def ask_for(self, pattern: str, take: Callable[[Path], None]) -> str:
        """Takes the newest among the downloads."""
        folder = personal("downloads")
        if newest := max(folder.glob(pattern), key=lambda file: file.stat().st_mtime, default=None):
            take(newest)
            return ""
        return f"Drop the file on this window, or put it in {folder}."

    def worker(self, name: str) -> Executor:
        """A thread."""
        return ThreadPoolExecutor(1, name)
