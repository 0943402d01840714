"""Commands that start, explain and pack a game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from engine.advice import command_line
from popdrop.cli.options import (
    AsJson,
    GameName,
    level_option,
    output,
)
from popdrop.cli.reporting import place_json, print_json, reported, say, warn


def new(
    folder: Annotated[Path, typer.Argument(help="Its name becomes the game's id.")],
    base: Annotated[
        str, typer.Option("--from", metavar="GAME", help="A game to extend, or base/game.")
    ],
) -> None:
    """Start a game of your own."""
    from popdrop.tools.scaffold import start_game

    with reported():
        start_game(folder, base)
    say(f"Edit {folder / 'game.yaml'} while you play:")
    say(f"  {command_line('popdrop', 'play', folder, '--watch')}")


def edit(
    game: GameName, level: Annotated[str | None, level_option("By default, 1.")] = None
) -> None:
    """Open the level editor. On a shipped or installed game, it works on a mod of it."""
    from popdrop.cli.window import open_window

    with reported():
        open_window(game, level, editing=True)


def explain(
    game: GameName,
    key: Annotated[str, typer.Argument(help="Keys joined by dots, such as systems.physics.")],
    level: Annotated[str, level_option("Which level.")] = "1",
    as_json: AsJson = False,
) -> None:
    """Show a value with all that it inherits, and the line that each part comes from."""
    from popdrop.app.parts import load_game
    from popdrop.tools.explain import explain_key

    with reported(as_json):
        loaded = load_game(game)
        value, parts = explain_key(loaded, key, loaded.level_number(level))
    if as_json:
        rows = [{"key": p.key, "value": p.value} | place_json(p.place) for p in parts]
        print_json({"key": key, "value": value, "parts": rows})
        return
    lines = [f"{p.key}: {json.dumps(p.value, ensure_ascii=False)}" for p in parts]
    width = min(60, max(map(len, lines), default=0))
    for line, part in zip(lines, parts, strict=True):
        say(f"{line:<{width}}  # {part.place or 'default'}")


def schema() -> None:
    """Print the JSON Schema of games and scenarios, for editors."""
    from popdrop.tools.schema import build_schema

    print_json(build_schema())


def pack(
    game: GameName,
    target: Annotated[Path | None, output("By default, ID.zip here.", "-o", "--output")] = None,
) -> None:
    """Check a game, and pack it into one file to hand to a friend."""
    from popdrop.app.parts import load_game
    from popdrop.tools import packing

    with reported():
        loaded = load_game(game)
        target = target or Path(f"{loaded.id}.zip")
        for warning in packing.pack(loaded, target):
            warn(warning)
    say(f"Packed {loaded.title} into {target}.")
