"""Opens the window, on the launcher or on a game."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from engine.codes import dare_in
from engine.loading.game import Game
from popdrop.app.application import Application
from popdrop.app.guest import Guest
from popdrop.app.loop import Loop
from popdrop.app.parts import load_parts
from popdrop.app.saves import Saves
from popdrop.app.session import Session, machine_clock


@dataclass(frozen=True)
class Launch:
    """What to open. Without a game, the launcher."""

    game: Game | None = None
    level: int = 0
    seed: int | None = None
    """With one, the game starts afresh."""
    record: Path | None = None
    install: Callable[[Path], Game] | None = None
    """What to do with a file that is dropped on the window."""
    code: str = ""
    """That of a friend's deal."""
    editor: Callable[[Game, int], Guest] | None = None
    """What opens a level in the editor."""
    editing: bool = False
    """Whether the game opens there."""

    def run(self, make_loop: Callable[[Application], Loop] = Loop) -> Loop:
        """Starts the main loop. Whether this returns before its end is up to the platform."""
        load_parts()
        with ExitStack() as starting:
            saves = starting.enter_context(closing(Saves()))
            app = Application(self._new_session, saves, self.install, self.editor)
            if self.game and self.editing:
                app.edit(self.game, self.level or 1)
            elif self.game and self.code:
                dare = dare_in(self.code, self.game)
                app.play(self.game.in_mode(dare.mode), afresh=True, dare=dare)
            elif self.game:
                app.play(self.game, self.level, afresh=self.seed is not None)
            else:
                app.show_launcher()
            if self.record and app.session:
                starting.callback(_write_recording, app.session, self.record)
            loop = starting.enter_context(closing(make_loop(app)))
            ending = starting.pop_all()
        loop.presenter.window.run(loop.frame, ending.close)
        return loop

    def _new_session(self, game: Game) -> Session:
        if self.game and game.in_mode("") is self.game.in_mode(""):
            return Session(game, seed=self.seed, clock=machine_clock, record=bool(self.record))
        return Session(game, clock=machine_clock)


def _write_recording(session: Session, file: Path) -> None:
    if session.world.ticks:
        session.recording().write(file)
