"""The main loop, around an application or a replay."""

import sys
from contextlib import ExitStack, closing
from functools import partial

from engine.faults import FaultError, MachineError
from engine.inputs import Listener
from engine.units import ticks_in
from popdrop.app.application import Application
from popdrop.app.presenter import Presenter
from popdrop.app.replay import EPILOGUE_SECONDS, Replay
from popdrop.cli.reporting import CrashError
from systems.render.backdrop import try_backdrop

NAME = "Popdrop"


def perform(app: Application, *, watch: bool = False) -> None:
    """Runs in a window until the player leaves. An unexpected error saves the game."""
    try:
        with closing(Presenter(_title(app), app)) as presenter:
            _run(app, presenter, watch=watch)
    except (FaultError, MachineError):
        raise
    except Exception as error:
        app.save()
        raise CrashError(app.session.recording() if app.session else None) from error
    app.save()


def play_frame(app: Application, presenter: Presenter, ticks: int) -> None:
    """Runs the ticks that are due, and presents the result."""
    for _ in range(ticks):
        for surface, events in app.tick():
            presenter.hear(surface, events)
    presenter.apply(_title(app), app.settings)
    presenter.present(app.surfaces, app.front)


def _run(app: Application, presenter: Presenter, *, watch: bool) -> None:
    """A fault ends a game from the launcher, waits in a watched one, and else ends the program."""
    named, watcher, drawable = app.session, None, True
    with ExitStack() as exits:
        if watch and named:
            from popdrop.tools.watching import Watcher

            watcher = Watcher(app, named.game, partial(try_backdrop, presenter.window.gl))
            exits.enter_context(closing(watcher))
        for due in presenter.frames():
            if watcher and watcher.poll():
                presenter.window.stale = drawable = True
            was_halted = app.halted
            try:
                if drawable:
                    play_frame(app, presenter, due)
                else:
                    presenter.present([app.menus], app.menus)
            except FaultError as error:
                if watcher and watcher.watching:
                    watcher.complain(error)
                    drawable = app.halted and not was_halted  # Else it is drawing that fails.
                elif named and app.session is named:
                    raise
                else:
                    print(error, file=sys.stderr)
                    app.abandon(error)


def _title(app: Application) -> str:
    return f"{app.session.game.title} - {NAME}" if app.session else NAME


def show_replay(replay: Replay) -> None:
    """Plays a recording in a window, which closes a moment after its end."""
    title = f"{replay.world.definition.header.title} (replay) - {NAME}"
    left = replay.remaining + ticks_in(EPILOGUE_SECONDS)
    with closing(Presenter(title, Listener())) as presenter:
        for due in presenter.frames():
            for _ in range(due):
                events = replay.tick()
                presenter.hear(replay.surface, events)
            presenter.present([replay.surface], replay.surface)
            if (left := left - due) <= 0:
                return
