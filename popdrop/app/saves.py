"""Saved games and settings: who may write them, and writing them in the background."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from typing import Any, TypeVar

from engine.platform import current_platform
from engine.platform.inline import InlineWorker
from engine.platform.interface import Files
from engine.platform.memory import MemoryFiles
from engine.storage.documents import Versioned
from popdrop.app.films import Films
from popdrop.app.save_file import SaveFile
from popdrop.app.save_format import Save
from popdrop.app.save_names import Identity, Owner, Owners, is_shipped

D = TypeVar("D", bound=Versioned)
T = TypeVar("T")

SETTINGS, OWNERS = "_settings", "_owners"
"""The names under which the menus' profile and the owners of saves are kept."""
_ERASED = "erased"


class SaveSlot:
    """One game's save, as a window has it open. Only the first window to open it writes it."""

    def __init__(self, name: str, file: SaveFile[Save], worker: Executor) -> None:
        self.name, self._file, self._worker = name, file, worker
        self._claim = ExitStack()
        self._written: Future[bool] | None = None
        self.owned = self._wait_for(file.claim, self._claim)
        self.save = self._wait_for(file.read) or Save()
        """The latest, whether or not it has been written."""

    def store(self, save: Save) -> Future[bool] | None:
        """Has a save written soon, if this window may."""
        self.save = save
        if self._written:
            self._written.cancel()  # On a slow disk, only the newest state matters.
        self._written = self._worker.submit(self._file.write, save) if self.owned else None
        return self._written

    def previous(self) -> Save | None:
        """The copy before the last."""
        return self._wait_for(self._file.previous)

    def keep_before_update(self) -> None:
        """Keeps the file as the game's last version left it."""
        if self.owned:
            self._worker.submit(self._file.keep_copy, "before-update")

    def set_aside_as_damaged(self) -> None:
        """Keeps the file from being overwritten."""
        if self.owned:
            self._wait_for(self._file.set_aside, "damaged")

    def replace(self, save: Save) -> bool:
        """Sets the save aside for another, and says whether it could."""
        if not (self.owned and self._wait_for(self._file.set_aside, "replaced")):
            return False
        return bool((written := self.store(save)) and written.result())

    def erase(self) -> bool:
        """Sets the save aside, and says whether it could."""
        if erased := self._wait_for(self._file.set_aside, _ERASED):
            self.save = Save()
        return erased

    def unerase(self) -> bool:
        """Brings back the save that was erased last, and says whether it could."""
        if brought := self._wait_for(self._file.bring_back, _ERASED):
            self.save = self._wait_for(self._file.read) or Save()
        return brought

    def close(self) -> None:
        """Waits until it is written, and lets another window have it."""
        self._wait_for(self._claim.close)
        if self._written:
            self._written.result()

    def _wait_for(self, job: Callable[..., T], *arguments: object) -> T:
        return self._worker.submit(job, *arguments).result()


class Saves:
    """Reads at once, and has a worker write, in order. A window has one slot open at a time."""

    def __init__(self, worker: Executor | None = None, files: Files | None = None) -> None:
        self.notices: deque[str] = deque()
        """What the player should be told."""
        self.slot: SaveSlot | None = None
        self._worker = worker or current_platform().worker("saves")
        self._folder = files or current_platform().files()
        self.films = Films(self._folder, self._worker, current_platform().room_for_films)
        self._files: dict[str, SaveFile[Any]] = {}
        self._settings = self._file(SETTINGS, Save, "The settings file")
        self._owners = self._file(OWNERS, Owners, "The list of saves")

    @classmethod
    def in_memory(cls) -> "Saves":
        """Saves that leave no trace."""
        return cls(InlineWorker(), MemoryFiles())

    def settings(self) -> dict[str, Any]:
        """The settings that are stored."""
        return (self._worker.submit(self._settings.read).result() or Save()).profile

    def store_settings(self, changed: dict[str, Any]) -> None:
        """Writes some settings soon. Another window may have changed the others."""
        self._worker.submit(
            self._settings.update, lambda old: Save(profile=(old.profile if old else {}) | changed)
        )

    def name_of(self, game: Identity) -> str:
        """The name of a game's save."""
        if is_shipped(game):
            return game.id
        owners = self._worker.submit(self._owners.read).result() or Owners()
        return owners.name_for(game, self._folder.names())

    def stored(self) -> dict[str, Owner | None]:
        """The name of each save, with its owner if that is noted."""
        owners = self._worker.submit(self._owners.read).result() or Owners()
        names = (
            file.removesuffix(".json") for file in self._folder.names() if file.endswith(".json")
        )
        return {name: owners.saves.get(name) for name in sorted(names) if name[:1] != "_"}

    def peek(self, name: str, title: str) -> Save:
        """A save as it is on disk."""
        return self._worker.submit(self._save_file(name, title).read).result() or Save()

    def was_erased(self, name: str, title: str) -> bool:
        """Whether there is an erased save to bring back."""
        return self._save_file(name, title).has_aside(_ERASED)

    def open(self, game: Identity) -> SaveSlot:
        """Opens a game's save in place of the one that is open."""
        name = self.name_of(game)
        if not is_shipped(game):
            self._worker.submit(self._owners.update, lambda o: (o or Owners()).noting(name, game))
        return self.open_named(name, game.title)

    def open_named(self, name: str, title: str) -> SaveSlot:
        """The same by the save's name."""
        self.leave()
        self.slot = SaveSlot(name, self._save_file(name, title), self._worker)
        return self.slot

    def leave(self) -> None:
        """Closes the slot that is open."""
        if self.slot:
            self.slot.close()
        self.slot = None

    def close(self) -> None:
        """Waits until everything is written."""
        self.leave()
        self._worker.shutdown()

    def _save_file(self, name: str, title: str) -> SaveFile[Save]:
        return self._file(name, Save, f"The save of {title}")

    def _file(self, name: str, kind: type[D], title: str) -> SaveFile[D]:
        """Each is made once, since it remembers what the player has been told."""
        if name not in self._files:
            file = SaveFile(self._folder, f"{name}.json", kind, title, self.notices.append)
            self._files[name] = file
        return self._files[name]
