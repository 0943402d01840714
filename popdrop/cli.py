"""The command line. Each command imports only what it needs, to start quickly."""

import re
import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.faults import FaultError, MachineError, shown
from engine.viewport import Viewport
from popdrop import __version__
from popdrop.reporting import FAULT, MACHINE, fault_json, print_json, reported, warn

if TYPE_CHECKING:
    from engine.definition.game import Game

LONGEST_BOT_GAME = 3600.0
IDLE_SECONDS = 10.0

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class BotChoice(StrEnum):
    """The bots."""

    RANDOM = "random"
    SMART = "smart"


def _writable(path: Path | None) -> Path | None:
    """Refuses before playing what could not be written afterwards."""
    if path and not path.resolve().parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}")
    return path


def _size(text: str | None) -> Viewport | None:
    if text and not re.fullmatch(r"[1-9]\d{1,3}x[1-9]\d{1,3}", text):
        raise typer.BadParameter("write it like 1080x1920", param_hint="--size")
    return Viewport(*map(int, text.split("x"))) if text else None


def _output(help: str) -> object:
    return typer.Option(help=help, dir_okay=False, callback=_writable)


GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's id or folder.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Record = Annotated[Path | None, _output("Write a recording for `replay`.")]
Gif = Annotated[Path | None, _output("Write the last minute as a GIF.")]


@app.callback(invoke_without_command=True)
def launcher(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Portrait puzzle games made of data. Without a command, opens the launcher."""
    if version:
        print(f"popdrop {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        with reported():
            _open_window(None, 0, None, None)


@app.command()
def play(
    game: GameName,
    level: Annotated[int | None, typer.Option(min=1, help="Start this level.")] = None,
    seed: Annotated[int | None, typer.Option(help="Start afresh, with these dice.")] = None,
    record: Record = None,
) -> None:
    """Play a game in a window, from where it was left."""
    from popdrop.parts import load_game

    with reported():
        _open_window(load_game(game), level or 0, seed, record)


def _open_window(game: "Game | None", level: int, seed: int | None, record: Path | None) -> None:
    from contextlib import closing

    from engine.window import NoDisplayError
    from popdrop.cards import all_cards
    from popdrop.parts import load_parts
    from popdrop.saves import Saves
    from popdrop.session import Session, local_clock
    from popdrop.stage import Stage
    from popdrop.theatre import perform

    def new_session(chosen: "Game") -> Session:
        if chosen is game:
            return Session(chosen, seed=seed, clock=local_clock, record=bool(record))
        return Session(chosen, clock=local_clock)

    load_parts()
    with closing(Saves()) as saves:
        stage = Stage(new_session, saves)
        if game:
            stage.play(game, level)
        else:
            stage.show_launcher()
        session = stage.session
        try:
            perform(stage)
        except NoDisplayError as error:
            name = shlex.quote(game.reference) if game else all_cards(None)[0]["id"]
            command = f"popdrop sim {name} --bot smart --seconds 20 --gif game.gif"
            raise MachineError(f"{error} To watch a game without one:\n  {command}") from error
        finally:
            if record and session and session.world.ticks:
                session.recording().write(record)


@app.command("list")
def list_games(as_json: AsJson = False) -> None:
    """List the shipped and installed games."""
    from engine.definition.game import Game
    from engine.folders import game_folders

    games = []
    for game_id, folder in game_folders().items():
        try:
            game = Game(folder)
            games.append({"id": game_id, "title": game.title, "levels": len(game.level_names)})
        except FaultError:
            warn(f"`{game_id}` has faults. See: popdrop check {game_id}")
            games.append({"id": game_id, "title": game_id, "levels": 0})
    if as_json:
        print_json(games)
        return
    for row in games:
        length = f"{row['levels']} levels" if row["levels"] else "endless"
        print(f"{row['id']:<20} {row['title']:<24} {length}")


@app.command()
def check(
    games: Annotated[list[str], typer.Argument(metavar="GAME...", help="Ids or folders.")],
    as_json: AsJson = False,
) -> None:
    """Report every fault of some games, each with its file, line and column."""
    from popdrop.inspection import faults_of

    with reported(as_json):
        found = {game: faults_of(game) for game in games}
    every = [fault for faults in found.values() for fault in faults]
    if as_json:
        print_json(
            {
                "faults": [fault_json(fault) for fault in every if not fault.warning],
                "warnings": [fault_json(fault) for fault in every if fault.warning],
            }
        )
    else:
        for game, faults in found.items():
            count = sum(not fault.warning for fault in faults)
            verdict = {0: "no faults", 1: "1 fault"}.get(count, f"{count} faults")
            print(*faults, f"{game}: {verdict}", sep="\n")
    raise typer.Exit(0 if all(fault.warning for fault in every) else FAULT)


@app.command()
def sim(
    game: GameName,
    level: Annotated[int, typer.Option(min=1, help="Which level.")] = 1,
    seed: Annotated[int, typer.Option(help="Seeds the game and the bot.")] = 1,
    bot: Annotated[BotChoice | None, typer.Option(help="Who plays. By default, nobody.")] = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0, max=1e7, help="Limit. By default 3600, or 10 without a bot."),
    ] = None,
    as_json: AsJson = False,
    screenshot: Annotated[Path | None, _output("Write the last frame as a PNG.")] = None,
    gif: Gif = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Pixels of PNG and GIF.")] = None,
    wav: Annotated[Path | None, _output("Write the whole mix as a 16-bit WAV.")] = None,
    record: Record = None,
) -> None:
    """Play without a window or saves, to the first win or loss or for a time."""
    from popdrop.bots import make_bot, play_out
    from popdrop.capture import write_pictures, write_sound
    from popdrop.parts import load_game
    from popdrop.replay import Replay
    from popdrop.session import Session, state_of

    viewport = _size(size)
    if seconds is None:
        seconds = LONGEST_BOT_GAME if bot else IDLE_SECONDS
    with reported(as_json):
        session = Session(load_game(game), seed=seed, record=True)
        session.start(session.game.level(level))
        play_out(session, make_bot(bot.value, seed) if bot else None, seconds)
        recording = session.recording()
        if record:
            recording.write(record)
        if screenshot or gif:
            write_pictures(Replay(session.game, recording), screenshot, gif, viewport)
        if wav:
            write_sound(Replay(session.game, recording), wav)
    state = state_of(session.world)
    if as_json:
        print_json(state)
    else:
        played, score = state["ticks"] / 60, state["variables"].get("score", 0)
        print(
            f"{state['outcome']} after {played:.1f} s: score {score}, {len(state['pieces'])} pieces"
        )


@app.command("test")
def run_scenarios(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Scenario files or games.")],
    as_json: AsJson = False,
) -> None:
    """Run scenario files, or all of a game's."""
    from popdrop.scenario import run_scenario, scenario_files
    from popdrop.session import state_of

    with reported(as_json):
        files = [file for path in paths for file in scenario_files(path)]
    results = []
    for file in files:
        try:
            world, faults = run_scenario(file)
            state = state_of(world)
        except FaultError as error:
            state, faults = None, error.faults
        if not as_json:
            print(f"{'FAIL' if faults else 'ok  '} {shown(file)}", flush=True)
        for fault in faults:
            warn(fault)
        results.append(
            {"file": shown(file), "faults": list(map(fault_json, faults)), "state": state}
        )
    failed = sum(bool(result["faults"]) for result in results)
    if not as_json:
        print(f"{len(results) - failed} passed, {failed} failed")
    elif files == [Path(paths[0])]:
        print_json(results[0]["state"] or {"faults": results[0]["faults"]})
    else:
        print_json(results)
    raise typer.Exit(FAULT if failed else 0)


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(help="A recording.")],
    as_json: AsJson = False,
    gif: Gif = None,
) -> None:
    """Show a recording. With --json or --gif, no window opens."""
    from popdrop.capture import write_pictures
    from popdrop.parts import load_game
    from popdrop.recording import Recording
    from popdrop.replay import Replay
    from popdrop.session import state_of

    with reported(as_json):
        recording = Recording.read(file)
        game = load_game(recording.game)
        playback = Replay(game, recording)
        if gif:
            write_pictures(Replay(game, recording), None, gif)
        if as_json or gif:
            playback.finish()
        else:
            from popdrop.theatre import show_replay

            show_replay(playback)
    if as_json:
        print_json(state_of(playback.world))
    if discrepancy := playback.discrepancy():
        warn(discrepancy)
        raise typer.Exit(FAULT)


@app.command()
def doctor(as_json: AsJson = False) -> None:
    """Say what this machine has and lacks."""
    from popdrop.doctor import examine

    findings = examine()
    if as_json:
        print_json([finding._asdict() for finding in findings])
    else:
        for name, ok, needed, detail in findings:
            print(f"{'ok' if ok else 'MISSING' if needed else 'absent':<8}{name:<9}{detail}")
    raise typer.Exit(MACHINE if any(f.needed and not f.ok for f in findings) else 0)


def main() -> None:
    """The `popdrop` program."""
    for stream in (
        sys.stdout,
        sys.stderr,
    ):  # A title must not crash a console that lacks its script.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    app(prog_name="popdrop")
