"""A game's own files as they are being edited: undo, the journal, and saving."""

import codecs
import contextlib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from engine.definition.reading import read_text
from engine.platform.interface import Files
from engine.storage.documents import Versioned, parse
from engine.storage.files import write_atomically

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class State(NamedTuple):
    """The text of each file, and the name of the level that is shown."""

    texts: dict[Path, str]
    level: str


class _Journal(Versioned):
    format: int = 1
    level: str
    files: dict[str, tuple[str, str]]
    """By its path in the game: the text that each was edited from, and its text now."""


class Drafts:
    """Every change goes into a journal, from which the next editor of the game goes on."""

    def __init__(self, folder: Path, files: Iterable[Path], level: str, journals: Files) -> None:
        self._folder, self._journals = folder, journals
        self._journal = f"{folder.name}-{sha256(bytes(folder)).hexdigest()[:8]}.json"
        self.saved = {file: read_text(file) for file in files}
        """The text of each file when it was last read or written."""
        self.now = State(dict(self.saved), level)
        self.undone: list[State] = []
        self.earlier: list[State] = []

    @property
    def unsaved(self) -> list[Path]:
        """The files that have been edited."""
        return [file for file, text in self.now.texts.items() if text != self.saved[file]]

    def left_unsaved(self) -> State | None:
        """What an earlier editor left in the journal. Its files count as edited from there on."""
        try:
            journal = parse(_Journal, self._journals.read(self._journal) or b"")
        except (OSError, ValueError):
            return None
        known = {self._folder / name: texts for name, texts in journal.files.items()}
        known = {file: texts for file, texts in known.items() if file in self.saved}
        self.saved |= {file: before for file, (before, _) in known.items()}
        return State(
            self.now.texts | {file: now for file, (_, now) in known.items()}, journal.level
        )

    def take(self, state: State) -> None:
        """Makes a change, which can be undone."""
        self.earlier.append(self.now)
        self.undone.clear()
        self.show(state)

    def step(self, *, back: bool) -> None:
        """Undoes or redoes a change. There must be one."""
        source, target = (self.earlier, self.undone) if back else (self.undone, self.earlier)
        target.append(self.now)
        self.show(source.pop())

    def show(self, state: State) -> None:
        """Goes to a state, leaving the history as it is."""
        self.now = state
        files = {
            file.relative_to(self._folder).as_posix(): (self.saved[file], state.texts[file])
            for file in self.unsaved
        }
        if files:
            journal = _Journal(level=state.level, files=files)
            self._journals.write(self._journal, journal.model_dump_json().encode())
        else:
            self._journals.delete(self._journal)

    def changed_outside(self) -> dict[Path, str]:
        """The files that something else has changed since, with their texts."""
        texts = {}
        for file in self.saved:
            with contextlib.suppress(OSError):
                texts[file] = _decoded(file.read_bytes())
        return {file: text for file, text in texts.items() if text != self.saved[file]}

    def accept(self, texts: dict[Path, str]) -> None:
        """Notes that some files now hold these texts."""
        self.saved |= texts

    def start_over(self, texts: dict[Path, str], state: State) -> None:
        """Goes on from outside changes. An undo would take those back unasked, so there is none."""
        self.accept(texts)
        self.earlier.clear()
        self.undone.clear()
        self.show(state)

    def save(self) -> None:
        """Writes each edited file whole or not at all, in the encoding that it has."""
        for file in self.unsaved:
            mark = _mark_of(file.read_bytes()) if file.exists() else b""
            content = mark + self.now.texts[file].encode(_MARKS.get(mark, "utf-8"))
            write_atomically(file.resolve(), content)
            self.saved[file] = self.now.texts[file]
        self.show(self.now)


def _mark_of(content: bytes) -> bytes:
    return next(filter(content.startswith, _MARKS), b"")


def _decoded(content: bytes) -> str:
    mark = _mark_of(content)
    return content.removeprefix(mark).decode(_MARKS.get(mark, "utf-8"), "replace")
