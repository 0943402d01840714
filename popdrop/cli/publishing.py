"""Commands that take games to a browser, or to a desktop without Python."""

import contextlib
import signal
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zipfile import ZipFile

import typer

from engine.advice import command_line
from engine.faults import FaultError, Place
from popdrop.cli.reporting import reported, say, warn

if TYPE_CHECKING:
    from engine.loading.game import Game

_USUAL_PORT = 8642


def export(
    games: Annotated[list[str], typer.Argument(metavar="GAME...", help="Ids, folders or zips.")],
    target: Annotated[
        Path, typer.Option("-o", "--output", help="A folder, or a name that ends in .zip.")
    ],
    web: Annotated[bool, typer.Option("--web", help="Write a static site.")] = False,
    desktop: Annotated[
        bool, typer.Option("--desktop", help="Write a program for this kind of system.")
    ] = False,
) -> None:
    """Write games as a site that plays in any browser, or as a program that needs no Python."""
    if web == desktop:
        raise typer.BadParameter("give one of the two", param_hint="--web or --desktop")
    if desktop:
        with reported():
            program = _export_program(games, target)
        say(f"Exported to {target}. To play, double-click {program}.")
        return
    with reported():
        _export(games, target)
    say(f"Exported to {target}. To try it: {command_line('popdrop', 'serve', target)}")


def serve(
    what: Annotated[str, typer.Argument(metavar="GAME_OR_FOLDER", help="An export, or a game.")],
    port: Annotated[int, typer.Option(help="0 takes any that is free.")] = _USUAL_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Open it to the local network.")] = False,
) -> None:
    """Show an export in a browser on this machine, or with --lan on a phone."""
    from popdrop.export.front import PAGE
    from popdrop.export.server import ExportServer, qr_code
    from popdrop.export.target import files_of_export

    with (
        reported(),
        tempfile.TemporaryDirectory() as scratch,
        contextlib.suppress(KeyboardInterrupt),
    ):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the scratch goes.
        folder = (
            Path(what) if Path(what).is_dir() and files_of_export(Path(what)) else Path(scratch)
        )
        if not files_of_export(Path(what)):
            _export([what], folder)
        elif PAGE not in files_of_export(Path(what)):
            message = "This is a desktop build. A browser needs an export with --web."
            raise FaultError.at(Place(Path(what)), message)
        elif folder != Path(what):
            with ZipFile(what) as packed:
                packed.extractall(folder)
        with ExportServer(
            folder, port=port, lan=lan, listed=lambda: files_of_export(folder)
        ) as server:
            say(f"Serving at {server.url}  Ctrl-C stops it.")
            for url in server.lan_urls[:1]:
                say(f"On a phone in the same network: {' or '.join(server.lan_urls)}")
                sys.stdout.write(f"{qr_code(url)}\n")
                sys.stdout.flush()
            if lan and not server.lan_urls:
                warn("This machine is in no network, so no phone can reach it.")
            server.serve_forever()


def _export(names: list[str], target: Path) -> None:
    from popdrop.export.site import build_site
    from popdrop.export.target import is_zip, write_site

    write_site(build_site(_vetted(names, target, web=True), movable=is_zip(target)), target)


def _export_program(names: list[str], target: Path) -> str:
    from popdrop.export.desktop.build import write_program

    return write_program(_vetted(names, target, web=False), target)


def _vetted(names: list[str], target: Path, *, web: bool) -> "list[Game]":
    from popdrop.app.parts import load_game
    from popdrop.export.site import vet
    from popdrop.export.target import refuse_other_things

    refuse_other_things(target)
    games = list({game.folder: game for game in map(load_game, names)}.values())
    for warning in vet(games, web=web):
        warn(warning)
    return games
