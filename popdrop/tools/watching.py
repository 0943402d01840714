"""`play --watch`: follows changes to a game's files while it is played."""

import sys
import threading
from pathlib import Path, PurePosixPath

from engine.faults import FaultError
from engine.loading.game import Game
from engine.storage.archive import belongs
from popdrop.app.application import Application
from popdrop.tools.check import ShaderTrial, inspect_levels, refuse_faults

_QUIET_MILLISECONDS, _LONGEST_MILLISECONDS = 60, 300  # Editors save in several steps.


class Watcher:
    """Swaps the game in play for its changed self. A faulty one never gets there."""

    def __init__(self, app: Application, game: Game, try_shader: ShaderTrial) -> None:
        self._app, self._game, self._try_shader = app, game, try_shader
        self._changed, self._closing = threading.Event(), threading.Event()
        self._good = app.session.save() if app.session else None
        self._thread = threading.Thread(target=self._watch, name="watcher", daemon=True)
        self._thread.start()

    @property
    def watching(self) -> bool:
        """Whether its game is the one in play."""
        return self._app.session is not None and self._app.session.game is self._game

    def poll(self) -> bool:
        """Reloads if a file has changed, and returns whether one had."""
        session = self._app.session
        if session is None or not self.watching:
            return False
        changed = self._changed.is_set()
        if not self._app.halted and (changed or session.world.ticks % 30 == 0):
            self._good = session.save()
        if not changed or self._good is None:
            return False
        self._changed.clear()
        try:
            game = Game(self._game.folder)
            number = min(session.world.definition.level.number, game.level_numbers[-1])
            refuse_faults(inspect_levels(game, [number], self._try_shader))
            session.reload(game, self._good)
        except FaultError as error:
            session.game = self._game
            self.complain(error)
        else:
            self._game = game
            self._app.enter(session)
            self._app.show_fault("")
        return True

    def complain(self, error: FaultError) -> None:
        """Shows faults over the game, and in full on the terminal."""
        print(error, file=sys.stderr, flush=True)
        first, *others = error.faults
        self._app.show_fault(first.brief + f"\n... and {len(others)} more." * bool(others))

    def close(self) -> None:
        """Stops watching."""
        self._closing.set()
        self._thread.join()

    def _watch(self) -> None:
        from watchfiles import watch

        for _ in watch(
            *self._game.roots,
            watch_filter=lambda _, path: belongs(PurePosixPath(Path(path).name)),
            step=_QUIET_MILLISECONDS,
            debounce=_LONGEST_MILLISECONDS,
            stop_event=self._closing,
            ignore_permission_denied=True,
        ):
            self._changed.set()
