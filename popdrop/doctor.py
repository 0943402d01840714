"""Tries each thing that Popdrop needs from the machine."""

import platform
import tempfile
from collections.abc import Callable
from typing import NamedTuple

from engine.faults import MachineError
from engine.folders import personal
from popdrop import __version__
from popdrop.recording import physics_version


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
    from engine.gl.context import headless_context
    from systems.render.renderer import Renderer

    gl = headless_context()
    renderer = Renderer(gl)
    list(renderer.frames.warm())  # Compiles the shaders.
    renderer.release()
    return f"{gl.info['GL_VERSION']} on {gl.info['GL_RENDERER']}"


def _display() -> str:
    from engine.window import default_screen

    screen = default_screen()
    return f"{screen.width} x {screen.height} pixels"


def _sound() -> str:
    from engine.audio.device import open_stream
    from engine.audio.mixer import Mixer

    stream, name = open_stream(Mixer().mix)
    stream.close()
    return name


def _gamepads() -> str:
    from engine.gamepads import Gamepads
    from engine.inputs import Listener

    if pads := Gamepads(Listener()).connected:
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
