"""What several commands take."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from engine.viewport import Viewport


class BotChoice(StrEnum):
    """The bots."""

    RANDOM = "random"
    SMART = "smart"


def _writable(path: Path | None) -> Path | None:
    """Refuses before playing what could not be written afterwards."""
    if path and not path.resolve().parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}")
    return path


def as_size(text: str | None) -> Viewport | None:
    """`WxH`."""
    if text and not re.fullmatch(r"[1-9]\d{1,3}x[1-9]\d{1,3}", text):
        raise typer.BadParameter("write it like 1080x1920", param_hint="--size")
    return Viewport(int(text.split("x")[0]), int(text.split("x")[1])) if text else None


def output(help: str, *names: str) -> object:
    """An option that names a file to write."""
    return typer.Option(*names, help=help, dir_okay=False, callback=_writable)


GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, folder or zip.")]
ModeName = Annotated[
    str, typer.Option(metavar="NAME", help="One of its modes.", show_default=False)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Record = Annotated[Path | None, output("Write a recording for `replay`.")]
Gif = Annotated[Path | None, output("Write the last minute as a GIF.")]


def _counts_from_one(level: str | None) -> str | None:
    if level is not None and re.fullmatch(r"0+|-\d+|", level):
        raise typer.BadParameter("give a level's name, or its number from 1")
    return level


def level_option(help: str) -> object:
    """An option that takes a level's number or its name."""
    return typer.Option(metavar="LEVEL", help=f"Number or name. {help}", callback=_counts_from_one)
