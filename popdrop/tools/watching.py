"""`play --watch`: follows changes to a game's files while it is played."""

import sys
import threading
from functools import partial
from pathlib import Path, PurePosixPath

from engine.faults import FaultError
from engine.loading.game import Game
from engine.storage.names import belongs
from popdrop.app.application import Application
from popdrop.app.loop import Loop
from popdrop.app.session import Session
from popdrop.tools.check import inspect_levels, refuse_faults
from systems.render.backdrop import try_backdrop

_QUIET_MILLISECONDS, _LONGEST_MILLISECONDS = 60, 300  # Editors save in several steps.


class WatchingLoop(Loop):
    """Swaps the game in play for its changed self. A faulty one never gets there."""

    def __init__(self, app: Application) -> None:
        super().__init__(app)
        assert app.session
        self._game, self._good = app.session.game, app.session.save()
        self._drawable = True
        self._was_halted = False
        self._changed, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._watch, name="watcher", daemon=True)
        self._thread.start()

    def advance(self, ticks: int) -> None:
        """Reloads if a file has changed. A game that cannot be drawn waits behind its fault."""
        if (session := self._watched) and self._has_changed(session):
            self._reload(session)
            self.presenter.window.stale = self._drawable = True
        self._was_halted = self.app.halted
        if self._drawable:
            super().advance(ticks)
        else:
            self.presenter.present([self.app.menus], self.app.menus)

    def meet(self, error: FaultError) -> None:
        """Shows a fault of the watched game, and waits for the next change."""
        if not self._watched:
            super().meet(error)
            return
        self._complain(error)
        self._drawable = self.app.halted and not self._was_halted  # Else it is drawing that fails.

    def close(self) -> None:
        """Stops watching too."""
        self._closing.set()
        self._thread.join()
        super().close()

    @property
    def _watched(self) -> Session | None:
        session = self.app.session
        return session if session and session.game is self._game else None

    def _has_changed(self, session: Session) -> bool:
        """Also keeps a recent state from before any fault."""
        changed = self._changed.is_set()
        if not self.app.halted and (changed or session.world.ticks % 30 == 0):
            self._good = session.save()
        return changed

    def _reload(self, session: Session) -> None:
        self._changed.clear()
        try:
            game = Game(self._game.folder).in_mode(self._game.mode)
            number = game.nearest_level(session.world.definition.level.number)
            try_shader = partial(try_backdrop, self.presenter.window.gl)
            refuse_faults(inspect_levels(game, [number], try_shader))
            session.reload(game, self._good)
        except FaultError as error:
            session.game = self._game
            self._complain(error)
        else:
            self._game = game
            self.app.enter(session)
            self.app.show_fault("")

    def _complain(self, error: FaultError) -> None:
        """Shows faults over the game, and in full on the terminal."""
        print(error, file=sys.stderr, flush=True)
        first, *others = error.faults
        self.app.show_fault(first.brief + f"\n... and {len(others)} more." * bool(others))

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
