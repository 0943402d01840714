"""Commands that try a game out without a window."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from engine.faults import FaultError, shown
from popdrop.cli.options import (
    AsJson,
    BotChoice,
    GameName,
    Gif,
    ModeName,
    Record,
    as_size,
    level_option,
    output,
)
from popdrop.cli.reporting import FAULT, fault_json, print_json, reported, say, warn

LONGEST_BOT_GAME = 3600.0
IDLE_SECONDS = 10.0
SOLVING_SECONDS, PERFECTING_SECONDS = 120.0, 24.0


def check(
    games: Annotated[list[str], typer.Argument(metavar="GAME...", help="Ids or folders.")],
    as_json: AsJson = False,
) -> None:
    """Report every fault of some games, each with its file, line and column."""
    from popdrop.tools.check import faults_of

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
            say(*faults, f"{game}: {verdict}")
    raise typer.Exit(0 if all(fault.warning for fault in every) else FAULT)


def sim(
    game: GameName,
    level: Annotated[str | None, level_option("By default 1, or the save's.")] = None,
    mode: ModeName = "",
    seed: Annotated[int, typer.Option(help="Seeds the game and the bot.")] = 1,
    bot: Annotated[BotChoice | None, typer.Option(help="Who plays. By default, nobody.")] = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0, max=1e7, help="Limit. By default 3600, or 10 without a bot."),
    ] = None,
    as_json: AsJson = False,
    screenshot: Annotated[Path | None, output("Write the last frame as a PNG.")] = None,
    gif: Gif = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Pixels of PNG and GIF.")] = None,
    wav: Annotated[Path | None, output("Write the whole mix as a 16-bit WAV.")] = None,
    record: Record = None,
    save: Annotated[Path | None, output("Continue from this save, and write it.")] = None,
) -> None:
    """Play without a window, to the first win or loss or for a time."""
    from popdrop.app.parts import load_game
    from popdrop.app.replay import Replay
    from popdrop.app.session import Session, state_of
    from popdrop.tools.bots import make_bot, play_out
    from popdrop.tools.capture import write_pictures, write_sound
    from popdrop.tools.check import lettering_warnings
    from popdrop.tools.simulation import continued

    viewport = as_size(size)
    if seconds is None:
        seconds = LONGEST_BOT_GAME if bot else IDLE_SECONDS
    with reported(as_json):
        session = Session(load_game(game).in_mode(mode), seed=seed, record=True)
        player = make_bot(bot.value, seed) if bot else None
        number = session.game.level_number(level) if level else 0
        if save:
            with continued(session, save, number, warn):
                play_out(session, player, seconds)
        else:
            session.start(session.game.level(number or 1))
            play_out(session, player, seconds)
        for warning in lettering_warnings(session.game, session.world.definition):
            warn(warning)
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
        say(
            f"{state['outcome']} after {played:.1f} s: score {score}, {len(state['pieces'])} pieces"
        )


def solve(
    game: GameName,
    level: Annotated[str | None, level_option("By default, 1.")] = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0, max=1e7, help="Time to look. By default 120, and 24 to better a win."),
    ] = None,
    seed: Annotated[int, typer.Option(help="The first seed to try.")] = 1,
    record: Record = None,
    as_json: AsJson = False,
) -> None:
    """Look for a win: a shortest one by search, or where there is chance, by the smart bot."""
    from popdrop.app.parts import load_game
    from popdrop.tools import solving

    limits = (SOLVING_SECONDS, PERFECTING_SECONDS) if seconds is None else (seconds, seconds)
    with reported(as_json):
        loaded = load_game(game)
        verdict, won, moves = solving.solve(
            loaded, loaded.level_number(level or "1"), seed, *limits
        )
        if won and record:
            won.recording().write(record)
    if as_json:
        print_json({"solved": bool(won), "moves": moves})
    else:
        say(verdict)
    raise typer.Exit(0 if won else FAULT)


def run_scenarios(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Scenario files or games.")],
    as_json: AsJson = False,
) -> None:
    """Run scenario files, or all of a game's."""
    from engine.platform.memory import MemoryFiles
    from popdrop.app.session import state_of
    from popdrop.cli.window import open_editor
    from popdrop.tools.scenario.running import run_scenario, scenario_files

    with reported(as_json):
        files = [file for path in paths for file in scenario_files(path)]
    results = []
    for file in files:
        try:
            world, faults = run_scenario(file, partial(open_editor, journals=MemoryFiles()))
            state = state_of(world)
        except FaultError as error:
            state, faults = None, error.faults
        if not as_json:
            say(f"{'FAIL' if faults else 'ok  '} {shown(file)}")
        for fault in faults:
            warn(fault)
        results.append(
            {"file": shown(file), "faults": list(map(fault_json, faults)), "state": state}
        )
    failed = sum(bool(result["faults"]) for result in results)
    if not as_json:
        say(f"{len(results) - failed} passed, {failed} failed")
    elif files == [Path(paths[0])]:
        print_json(results[0]["state"] or {"faults": results[0]["faults"]})
    else:
        print_json(results)
    raise typer.Exit(FAULT if failed else 0)


def balance(
    game: GameName,
    level: Annotated[str | None, level_option("By default, all.")] = None,
    mode: ModeName = "",
    runs: Annotated[int, typer.Option(min=1, max=100_000, help="Seeds, from 1.")] = 10,
    bot: Annotated[BotChoice | None, typer.Option(help="One bot. By default, both.")] = None,
    seconds: Annotated[float, typer.Option(min=0, max=1e7, help="Limit for a run.")] = 900,
    as_json: AsJson = False,
) -> None:
    """Play bots over many seeds, for the win rate and the spread of scores on each level."""
    from rich.console import Console
    from rich.progress import track

    from popdrop.app.parts import load_game
    from popdrop.tools.balance import Run, play_all, summarise, table

    with reported(as_json):
        loaded = load_game(game).in_mode(mode)
        chosen = loaded.level(loaded.level_number(level)) if level else None
        levels = [chosen.level.number] if chosen else loaded.level_numbers
        bots = [bot] if bot else list(BotChoice)
        plan = [Run(n, b.value, seed) for n in levels for b in bots for seed in range(1, runs + 1)]
        results = play_all(loaded, plan, seconds)
        bar = track(results, "Playing", len(plan), console=Console(stderr=True), auto_refresh=False)
        rows = summarise(list(bar))
    if as_json:
        print_json(rows)
    else:
        say(*table(rows).splitlines())
