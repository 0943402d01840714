"""Opens the window, on the launcher or on a game."""

import shlex
from contextlib import closing
from pathlib import Path

from engine.faults import MachineError
from engine.loading.game import Game
from engine.platform.desktop.window import NoDisplayError
from popdrop.app.application import Application
from popdrop.app.catalogue import all_cards
from popdrop.app.loop import perform
from popdrop.app.parts import load_game, load_parts
from popdrop.app.saves import Saves
from popdrop.app.session import Session, local_clock


def open_window(
    name: str | None,
    level: int = 0,
    seed: int | None = None,
    record: Path | None = None,
    *,
    watch: bool = False,
) -> None:
    """Runs until the player leaves."""
    game = load_game(name) if name is not None else None

    def new_session(chosen: Game) -> Session:
        if chosen is game:
            return Session(chosen, seed=seed, clock=local_clock, record=bool(record))
        return Session(chosen, clock=local_clock)

    load_parts()
    with closing(Saves()) as saves:
        app = Application(new_session, saves)
        if game:
            app.play(game, level)
        else:
            app.show_launcher()
        session = app.session
        try:
            perform(app, watch=watch)
        except NoDisplayError as error:
            shown = shlex.quote(game.reference) if game else all_cards(None)[0]["id"]
            command = f"popdrop sim {shown} --bot smart --seconds 20 --gif game.gif"
            raise MachineError(f"{error} To watch a game without one:\n  {command}") from error
        finally:
            if record and session and session.world.ticks:
                session.recording().write(record)
