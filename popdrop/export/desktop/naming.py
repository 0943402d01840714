"""Gives the program for a double click the game's name."""

import re
import sys
from pathlib import Path, PurePosixPath

from engine.loading.game import Game
from engine.storage.names import objection_to
from popdrop.app.loop import NAME
from popdrop.export.desktop.order import COMMAND, PLAYER
from popdrop.export.target import RECEIPT

_MOST_LETTERS = 50  # Of up to four bytes each, within any file system's limit.
_ICON = "icon.png"
# An entry knows no relative paths. It looks beside itself, if it is told where that is, and then
# where the build was made.
_START = 'here=$(dirname "$3"); test -x "${3:+$here/$1}" || here=$2; exec "$here/$1"'


def title_of(games: list[Game]) -> str:
    """What a build of some games is called."""
    return f"{NAME} Games" if games[1:] else games[0].title


def file_name(title: str, taken: list[str]) -> str:
    """A title as a name that every system takes, and that is not among those `taken`."""
    words = re.sub(r'[/\\:*?"<>|\x00-\x1f\x7f\ud800-\udfff]', " ", title).split()
    name = " ".join(words)[:_MOST_LETTERS].strip(". ")
    clashes = name.casefold() in (other.casefold() for other in taken)
    return (
        f"Play {name}".strip() if not name or clashes or objection_to(PurePosixPath(name)) else name
    )


def name_program(built: Path, title: str, icon: bytes, target: Path) -> str:
    """Returns the name of what to double-click."""
    name = file_name(title, [COMMAND, RECEIPT, _ICON, *(file.name for file in built.iterdir())])
    suffix = {"win32": ".exe", "darwin": ".app"}.get(sys.platform, "")
    (built / f"{PLAYER}{suffix}").rename(built / f"{name}{suffix}")
    if suffix == ".app":
        (built / COMMAND).symlink_to(f"{name}.app/Contents/MacOS/{COMMAND}")
    elif not suffix:  # A Linux program holds no icon.
        (built / _ICON).write_bytes(icon)
        (entry := built / f"{name}.desktop").write_text(_entry(title, name, target), "utf-8")
        entry.chmod(0o755)
    return f"{name}{suffix}"


def _entry(title: str, name: str, target: Path) -> str:
    """For a zip, the likeliest place is where it unpacks to."""
    home = target.absolute().with_suffix("") if target.suffix == ".zip" else target.absolute()
    values = {
        "Type": "Application",
        "Name": title,
        "Icon": str(home / _ICON),
        "Exec": f"sh -c {_argument(_START)} sh {_argument(name)} {_argument(str(home))} %k",
        "Terminal": "false",
        "Categories": "Game;LogicGame;",
    }
    lines = (f"{key}={_escaped(value)}\n" for key, value in values.items())
    return "[Desktop Entry]\n" + "".join(lines)


def _argument(word: str) -> str:
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", value.replace("\\", "\\\\"))
