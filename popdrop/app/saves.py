"""Saved games and settings: their format, and writing them in the background."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any

from engine.clock import WallClock
from engine.platform import current_platform
from engine.snapshot import Snapshot
from engine.storage.documents import Versioned
from engine.units import Point
from popdrop.app.migrations import SAVE_MIGRATIONS
from popdrop.app.save_file import SaveFile

SETTINGS = "_settings"
"""The id under which the menus' profile is kept."""


class Save(Versioned):
    """All that is kept of one game."""

    migrations = SAVE_MIGRATIONS

    format: int = 2
    level: str = ""
    """The name of the level to continue with."""
    profile: dict[str, Any] = {}
    run: dict[str, Any] = {}
    clock: WallClock = WallClock()
    counted_until: dict[str, float] = {}
    homes: dict[str, Point] = {}
    """Where the game had its named entities, to tell what a modder has moved since."""
    board: Snapshot | None = None
    """The level in progress, if there is one."""
    parked: dict[str, Snapshot] = {}
    """In a lasting game, the boards of the other levels by name."""


def reconciled(base: Any, ours: Any, theirs: Any, choose: Callable[[Any, Any], Any]) -> Any:
    """Joins two values that both started as `base`, keeping what each gained."""
    if theirs == base or theirs is None:
        return ours
    if ours == base or ours is None:
        return theirs
    if isinstance(ours, dict) and isinstance(theirs, dict):
        base = base if isinstance(base, dict) else {}
        return {
            key: reconciled(base.get(key), ours.get(key), theirs.get(key), choose)
            for key in theirs | ours
            if key in ours or theirs[key] != base.get(key)
        }
    if isinstance(ours, list) and isinstance(theirs, list):
        gained = list(theirs)
        for item in base if isinstance(base, list) else ():
            if item in gained:
                gained.remove(item)
        return ours + gained
    numbers = isinstance(ours, int | float) and isinstance(theirs, int | float)
    return choose(ours, theirs) if numbers else ours


class Saves:
    """Reads at once, and has a worker write, in order."""

    def __init__(self, worker: Executor | None = None) -> None:
        self.notices: deque[str] = deque()
        """What the player should be told."""
        self._writer = worker or current_platform().worker("saves")
        self._folder = current_platform().files()
        self._files: dict[str, SaveFile[Save]] = {}
        self._known: dict[str, dict[str, Any]] = {}
        self._waiting: dict[str, Future[None]] = {}

    def load(self, game: str, title: str, otherwise: Save | None = None) -> Save:
        """A game's save, if it has one that can be read. Call it before `store`."""
        if game not in self._files:
            name = "The settings file" if game == SETTINGS else f"The save of {title}"
            self._files[game] = SaveFile(
                self._folder, f"{game}.json", Save, name, self.notices.append
            )
        save = self._writer.submit(self._files[game].read).result() or otherwise or Save()
        self._known[game] = save.profile
        return save

    def store(self, game: str, save: Save) -> None:
        """Writes a save soon. What another window has gained meanwhile is kept."""
        if waiting := self._waiting.get(game):
            waiting.cancel()  # On a slow disk, only the newest state matters.
        self._waiting[game] = self._writer.submit(self._write, game, save)

    def erase(self, game: str) -> None:
        """Deletes a game's save."""
        self._writer.submit(self._files[game].erase).result()

    def close(self) -> None:
        """Waits until everything is written."""
        self._writer.shutdown()
        for written in self._waiting.values():
            written.result()

    def _write(self, game: str, save: Save) -> None:
        def change(on_disk: Save | None) -> Save:
            if on_disk is None:
                return save
            choose = (lambda ours, _: ours) if game == SETTINGS else max
            profile = reconciled(self._known[game], save.profile, on_disk.profile, choose)
            return save.model_copy(update={"profile": profile})

        if self._files[game].update(change):
            self._known[game] = save.profile
