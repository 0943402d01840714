"""Tries each thing that Popdrop needs from the machine."""

import platform
import queue
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple

from engine.faults import MachineError
from engine.platform import current_platform
from engine.platform.inline import InlineWorker
from engine.storage.folders import personal
from popdrop import __version__
from popdrop.app.recording import physics_version

_SOUND_SECONDS = 10


class Finding(NamedTuple):
    """The result of one trial."""

    name: str
    ok: bool
    needed: bool
    """Whether playing is impossible without it."""
    detail: str


def examine() -> list[Finding]:
    """Runs every trial."""
    trials: list[tuple[str, bool, Callable[[], str]]] = [
        ("Popdrop", True, lambda: f"{__version__}, Python {platform.python_version()}"),
        ("Physics", True, physics_version),
        ("OpenGL", True, _graphics),
        ("Display", True, _display),
        ("Sound", False, _sound),
        ("Gamepad", False, _gamepads),
        ("Saves", False, _saves),
    ]
    findings = []
    for name, needed, trial in trials:
        try:
            findings.append(Finding(name, True, needed, trial()))
        except MachineError as error:
            findings.append(Finding(name, False, needed, str(error)))
    return findings


def _graphics() -> str:
    from systems.render.renderer import Renderer

    gl = current_platform().offscreen()
    renderer = Renderer(gl)
    list(renderer.frames.warm())  # Compiles the shaders.
    renderer.release()
    return gl.description


def _display() -> str:
    from engine.platform.desktop.window import default_screen

    screen = default_screen()
    return f"{screen.width} x {screen.height} pixels"


def _sound() -> str:
    from engine.platform.desktop.speaker import Speaker

    answers: queue.SimpleQueue[str] = queue.SimpleQueue()
    with closing(Speaker(InlineWorker(), answers.put)) as speaker:
        for _ in range(_SOUND_SECONDS * 20):
            if speaker.playing:
                return speaker.name
            with suppress(queue.Empty):
                raise MachineError(answers.get(timeout=0.05))
    raise MachineError("PortAudio does not answer. Restart the sound system, or the machine.")


def _gamepads() -> str:
    from engine.inputs import Listener
    from engine.platform.desktop.gamepads import Gamepads

    failures: list[str] = []
    pads = Gamepads(Listener(), failures.append).connected
    if failures:
        raise MachineError(" ".join(failures))
    if pads:
        return ", ".join(str(pad.name) for pad in pads)
    raise MachineError("None is connected. Only rumble needs one.")


def _saves() -> str:
    folder = personal("saves")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        advice = "Set POPDROP_HOME to a folder that you can write."
        raise MachineError(f"{folder} cannot be written: {error.strerror}. {advice}") from error
    return str(folder)
