"""Commands that a message tells a person to type, in the form that their system takes."""

import re
import shlex
import shutil
import sys
from typing import Literal

Need = Literal["opengl", "portaudio", "binutils"]

_BARE_ON_WINDOWS = re.compile(r"[\w.:/\\~+-]+")
_INSTALL_COMMANDS: dict[str, dict[Need, str]] = {
    "apt": {
        "opengl": "apt install libegl1 libgl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri",
        "portaudio": "apt install libportaudio2",
        "binutils": "apt install binutils",
    },
    "dnf": {
        "opengl": "dnf install mesa-libEGL mesa-libGL mesa-dri-drivers",
        "portaudio": "dnf install portaudio",
        "binutils": "dnf install binutils",
    },
    "pacman": {
        "opengl": "pacman -S mesa",
        "portaudio": "pacman -S portaudio",
        "binutils": "pacman -S binutils",
    },
    "zypper": {
        "opengl": "zypper install Mesa-libEGL1 Mesa-libGL1 Mesa-dri",
        "portaudio": "zypper install libportaudio2",
        "binutils": "zypper install binutils",
    },
}


def command_line(*words: object) -> str:
    """A line for a POSIX shell, or on Windows for cmd.exe and PowerShell."""
    quote = _quoted_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(word)) for word in words)


def _quoted_for_windows(word: str) -> str:
    """No name there holds a quote. A backslash before the closing one would escape it."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def to_install(need: Need) -> str:
    """A last sentence, with the space before it. Nothing, without a known package manager."""
    for manager, commands in _INSTALL_COMMANDS.items() if sys.platform == "linux" else ():
        if shutil.which(manager):
            return f" To install it: sudo {commands[need]}"
    return ""
