"""The first thing that both programs of a desktop build run. It imports little, to be quick."""

import contextlib
import ctypes
import ctypes.util
import io
import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path

_ERROR_ICON = 0x10
_ALERT = ("on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run")


def start() -> None:
    """Runs a command. With no terminal to read a failure in, it is shown in a box."""
    from popdrop.__main__ import main

    if sys.platform == "linux":
        _free_children_of_our_libraries()
        _offer_spare_portaudio()
    title = Path(sys.executable).name.removesuffix(".exe")
    # On Windows this program never has a console, though `NUL` passes for one.
    if title == "popdrop" or (sys.platform != "win32" and sys.stderr.isatty()):
        main()
        return
    sys.stdout = sys.stdout or io.StringIO()  # Windows gives a program without a console none.
    said = io.StringIO()
    try:
        with contextlib.redirect_stderr(said):
            main()
    except SystemExit as ending:
        if ending.code and said.getvalue():
            _show(title, said.getvalue())
        raise
    finally:
        if sys.stderr:
            sys.stderr.write(said.getvalue())


def _free_children_of_our_libraries() -> None:
    """PyInstaller has put them first in the search. This process has read that already."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


def _offer_spare_portaudio() -> None:
    """Few desktops come with PortAudio, and sounddevice asks only `find_library` for it."""
    find = ctypes.util.find_library
    spare = next(Path(__file__).parent.glob("spare/libportaudio*"), None)

    def find_library(name: str) -> str | None:
        return find(name) or (str(spare) if spare and name == "portaudio" else None)

    ctypes.util.find_library = find_library


def _show(title: str, message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, title, _ERROR_ICON)
        return
    boxes = (
        ["osascript", *(word for line in _ALERT for word in ("-e", line)), title, message],
        ["zenity", "--error", "--no-markup", f"--title={title}", f"--text={message}"],
        ["kdialog", "--title", title, "--error", message],
        ["xmessage", "-center", f"{title}: {message}"],
    )
    if box := next((box for box in boxes if shutil.which(box[0])), None):
        subprocess.run(box, check=False)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # Where nothing forks, a worker is this program started again.
    if sys.argv[1:] == ["--draw-svg"]:
        from engine.platform.desktop.resvg import serve

        serve()
    else:
        start()
