"""The main loop, around a stage or a replay."""

import sys
from contextlib import ExitStack, closing
from functools import partial

from engine.faults import FaultError, MachineError
from engine.inputs import Listener
from engine.units import ticks_in
from popdrop.app.application import Stage
from popdrop.app.presenter import Theatre
from popdrop.app.replay import EPILOGUE_SECONDS, Replay
from popdrop.cli.reporting import CrashError
from systems.render.backdrop import try_backdrop

NAME = "Popdrop"


def perform(stage: Stage, *, watch: bool = False) -> None:
    """Runs the stage in a window until the player leaves. An unexpected error saves the game."""
    try:
        with closing(Theatre(_title(stage), stage)) as theatre:
            _run(stage, theatre, watch=watch)
    except (FaultError, MachineError):
        raise
    except Exception as error:
        stage.save()
        raise CrashError(stage.session.recording() if stage.session else None) from error
    stage.save()


def play_frame(stage: Stage, theatre: Theatre, ticks: int) -> None:
    """Runs the ticks that are due, and presents the result."""
    for _ in range(ticks):
        for surface, events in stage.tick():
            theatre.hear(surface, events)
    theatre.apply(_title(stage), stage.settings)
    theatre.present(stage.surfaces, stage.front)


def _run(stage: Stage, theatre: Theatre, *, watch: bool) -> None:
    """A fault ends a game from the launcher, waits in a watched one, and else ends the program."""
    named, watcher, drawable = stage.session, None, True
    with ExitStack() as exits:
        if watch and named:
            from popdrop.tools.watching import Watcher

            watcher = Watcher(stage, named.game, partial(try_backdrop, theatre.window.gl))
            exits.enter_context(closing(watcher))
        for due in theatre.frames():
            if watcher and watcher.poll():
                theatre.window.stale = drawable = True
            was_halted = stage.halted
            try:
                if drawable:
                    play_frame(stage, theatre, due)
                else:
                    theatre.present([stage.menus], stage.menus)
            except FaultError as error:
                if watcher and watcher.watching:
                    watcher.complain(error)
                    drawable = stage.halted and not was_halted  # Else it is drawing that fails.
                elif named and stage.session is named:
                    raise
                else:
                    print(error, file=sys.stderr)
                    stage.abandon(error)


def _title(stage: Stage) -> str:
    return f"{stage.session.game.title} - {NAME}" if stage.session else NAME


def show_replay(replay: Replay) -> None:
    """Plays a recording in a window, which closes a moment after its end."""
    title = f"{replay.world.definition.header.title} (replay) - {NAME}"
    left = replay.remaining + ticks_in(EPILOGUE_SECONDS)
    with closing(Theatre(title, Listener())) as theatre:
        for due in theatre.frames():
            for _ in range(due):
                events = replay.tick()
                theatre.hear(replay.surface, events)
            theatre.present([replay.surface], replay.surface)
            if (left := left - due) <= 0:
                return
