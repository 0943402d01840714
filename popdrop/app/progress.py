"""What the settings do to a player's progress: erase it, bring it back, export and import it."""

from collections.abc import Callable
from pathlib import Path

from engine.faults import FaultError
from engine.platform import current_platform
from popdrop.app.save_format import Save
from popdrop.app.saves import Saves, SaveSlot
from popdrop.app.transfer import FILE_PATTERN, Entry, gather, read_progress, take_in


class ProgressDesk:
    """Tells the menus what has happened through `signal`, which raises one of their events."""

    def __init__(self, saves: Saves, signal: Callable[..., None]) -> None:
        self._saves, self._signal = saves, signal
        self._offered: list[tuple[Entry, Save]] = []

    def erase(self, slot: SaveSlot, *, undo: bool) -> bool:
        """Erases a save, or undoes that, and says whether it could."""
        if not slot.owned:
            self._tell("Another window has this game's save. Close that first.")
            return False
        return slot.unerase() if undo else slot.erase()

    def export(self) -> None:
        """Gives the player one file of all saves."""
        try:
            self._tell(
                f"Your progress is exported. {current_platform().hand_out(*gather(self._saves))}"
            )
        except OSError as error:
            self._tell(f"Your progress cannot be exported: {error.strerror}.")

    def choose_import(self) -> None:
        """Asks for such a file."""
        if advice := current_platform().ask_for(FILE_PATTERN, self.offer):
            self._tell(advice)

    def offer(self, file: Path) -> None:
        """Asks whether to import a file."""
        try:
            self._offered = read_progress(file)
        except FaultError as error:
            self._tell(error.faults[0].brief)
        except OSError as error:
            self._tell(f"{file.name} cannot be read: {error.strerror}.")
        else:
            self._signal("import_offered", file=file.name, games=len(self._offered))

    def take_offer(self) -> None:
        """Imports that file. No save is open afterwards."""
        offered, self._offered = self._offered, []
        self._tell(take_in(self._saves, offered))

    def _tell(self, text: str) -> None:
        self._saves.notices.append(text)
