"""Commands for players."""

from pathlib import Path
from typing import Annotated, Any

import typer

from engine.advice import command_line
from engine.faults import FaultError
from popdrop import __version__
from popdrop.cli.options import (
    AsJson,
    GameName,
    Gif,
    ModeName,
    Record,
    level_option,
)
from popdrop.cli.reporting import FAULT, MACHINE, print_json, reported, say, warn


def launcher(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Portrait puzzle games made of data. Without a command, opens the launcher."""
    if version:
        say(f"popdrop {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        with reported():
            from popdrop.cli.window import open_window

            open_window(None)


def play(
    game: GameName,
    level: Annotated[str | None, level_option("Start this level.")] = None,
    seed: Annotated[int | None, typer.Option(help="Start afresh, with these dice.")] = None,
    mode: ModeName = "",
    code: Annotated[str, typer.Option(help="Play a friend's deal.", show_default=False)] = "",
    watch: Annotated[bool, typer.Option("--watch", help="Follow changes to its files.")] = False,
    record: Record = None,
) -> None:
    """Play a game in a window, from where it was left."""
    from popdrop.cli.window import open_window

    with reported():
        open_window(game, level, seed, record, watch=watch, mode=mode, code=code)


def list_games(as_json: AsJson = False) -> None:
    """List the shipped and installed games."""
    from engine.loading.game import Game
    from engine.storage.folders import built_games, game_folders, personal

    games: list[dict[str, Any]] = []
    built = built_games()
    for game_id, folder in game_folders().items():
        if built and game_id not in built and folder.parent != personal("games"):
            continue  # A desktop build has it only for others to extend.
        try:
            game = Game(folder)
            facts = {"title": game.title, "levels": len(game.level_names), "modes": game.mode_names}
            games.append({"id": game_id, **facts})
        except FaultError:
            warn(f"`{game_id}` has faults. See: {command_line('popdrop', 'check', game_id)}")
            games.append({"id": game_id, "title": game_id, "levels": 0, "modes": []})
    if as_json:
        print_json(games)
        return
    for row in games:
        length = f"{row['levels']} levels" if row["levels"] else "endless"
        say(f"{row['id']:<20} {row['title']:<24} {', '.join((length, *row['modes']))}")


def replay(
    file: Annotated[Path, typer.Argument(help="A recording.")],
    as_json: AsJson = False,
    gif: Gif = None,
) -> None:
    """Show a recording. With --json or --gif, no window opens."""
    from popdrop.app.recording import Recording
    from popdrop.app.replay import Replay, game_of
    from popdrop.app.session import state_of
    from popdrop.tools.capture import write_pictures

    with reported(as_json):
        recording = Recording.read(file)
        game = game_of(recording)
        playback = Replay(game, recording)
        if gif:
            write_pictures(Replay(game, recording), None, gif)
        if as_json or gif:
            playback.finish()
        else:
            from popdrop.app.loop import show_replay

            show_replay(playback)
    if as_json:
        print_json(state_of(playback.world))
    if discrepancy := playback.discrepancy():
        warn(discrepancy)
        raise typer.Exit(FAULT)


def doctor(as_json: AsJson = False) -> None:
    """Say what this machine has and lacks."""
    from popdrop.tools.doctor import examine

    findings = examine()
    if as_json:
        print_json([finding._asdict() for finding in findings])
    else:
        for name, ok, needed, detail in findings:
            say(f"{'ok' if ok else 'MISSING' if needed else 'absent':<8}{name:<9}{detail}")
    raise typer.Exit(MACHINE if any(f.needed and not f.ok for f in findings) else 0)


def install(archive: Annotated[Path, typer.Argument(metavar="ZIP", help="A packed game.")]) -> None:
    """Add a packed game to the launcher."""
    from popdrop.tools import packing

    with reported():
        game = packing.install(archive)
    say(f"Installed {game.title}. To play: {command_line('popdrop', 'play', game.id)}")


def uninstall(
    game: Annotated[str, typer.Argument(metavar="ID", help="An installed game.")],
) -> None:
    """Remove an installed game. Its save stays."""
    from popdrop.tools import packing

    with reported():
        kept = packing.uninstall(game)
    say(
        f"Uninstalled {game}." + f" Its files may be your work, so they are in {kept}." * bool(kept)
    )
