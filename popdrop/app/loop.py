"""The main loop, a frame at a time. The platform's window calls it, or anything else may."""

import sys

from engine.faults import FaultError, MachineError
from engine.inputs import Listener
from engine.units import ticks_in
from popdrop.app.application import Application
from popdrop.app.presenter import Presenter
from popdrop.app.recording import CrashError
from popdrop.app.replay import EPILOGUE_SECONDS, Replay

NAME = "Popdrop"


class Loop:
    """Ticks an application and presents it.

    A fault leaves the game for the launcher. In the game that the loop began with, it is raised.
    """

    def __init__(self, app: Application) -> None:
        self.app, self._first_session = app, app.session
        self.presenter = Presenter(self._title, app)
        self._failed = False

    def frame(self, now: float) -> None:
        """Runs the ticks that are due at a time in seconds, and shows the result."""
        self._failed = True  # Unless it gets through.
        try:
            self.advance(self.presenter.ticks_due(now))
        except FaultError as error:
            self.meet(error)
        except MachineError:
            raise
        except Exception as error:
            self.app.save()
            raise CrashError(self.app.session.recording() if self.app.session else None) from error
        self._failed = False

    def advance(self, ticks: int) -> None:
        """Runs so many ticks, and shows the result."""
        app, presenter = self.app, self.presenter
        for _ in range(ticks):
            for surface, events in app.tick():
                presenter.hear(surface, events)
        presenter.apply(self._title, app.settings)
        presenter.present(app.surfaces, app.running)
        if app.quitting:
            presenter.window.stop()

    def meet(self, error: FaultError) -> None:
        """Deals with a fault of the game in play."""
        if self._first_session and self.app.session is self._first_session:
            raise error
        print(error, file=sys.stderr)
        self.app.abandon(error)

    def close(self) -> None:
        """Saves, unless the last frame failed, and closes the window."""
        if not self._failed:
            self.app.save()
        if self.app.guest:
            self.app.guest.close()
        self.presenter.close()

    @property
    def _title(self) -> str:
        shown = self.app.guest or (self.app.session and self.app.session.game)
        return f"{shown.title} - {NAME}" if shown else NAME


def show_replay(replay: Replay) -> None:
    """Plays a recording in a window, which closes a moment after its end."""
    presenter = Presenter(f"{replay.world.definition.header.title} (replay) - {NAME}", Listener())
    left = replay.remaining + ticks_in(EPILOGUE_SECONDS)

    def frame(now: float) -> None:
        nonlocal left
        for _ in range(due := presenter.ticks_due(now)):
            events = replay.tick()
            presenter.hear(replay.surface, events)
        presenter.present([replay.surface], replay.surface)
        if (left := left - due) <= 0:
            presenter.window.stop()

    presenter.window.run(frame, presenter.close)
