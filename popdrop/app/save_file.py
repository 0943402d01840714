"""One saved document, which survives crashes and damage."""

import contextlib
import itertools
from collections.abc import Callable
from typing import Generic, TypeVar

from engine.platform.interface import Files
from engine.storage.documents import NewerFormatError, Versioned, format_in, parse

D = TypeVar("D", bound=Versioned)


class SaveFile(Generic[D]):
    """A document, its previous copy, and whatever was found damaged. It never raises."""

    def __init__(
        self, files: Files, name: str, kind: type[D], title: str, tell: Callable[[str], None]
    ) -> None:
        self._files, self._name, self._previous = files, name, f"{name}.previous"
        self._kind, self._title, self._tell = kind, title, tell
        self._told: set[str] = set()
        self._older: tuple[int, bytes] | None = None
        """The format and content of what was read, if that had to be migrated."""

    def read(self) -> D | None:
        """The document, or its previous copy if it is damaged."""
        try:
            return self._recover()
        except NewerFormatError:
            self._tell_of_newer()
        except OSError as error:
            self._tell_once(f"{self._title} cannot be read: {error.strerror}.")
        return None

    def update(self, change: Callable[[D | None], D]) -> bool:
        """Writes what `change` makes of the document as it is on disk now, if it can."""
        try:
            with self._files.lock(self._name):
                content = change(self._recover()).model_dump_json().encode()
                self._keep_older_format()
                self._files.write(self._name, content, keep_old_as=self._previous)
        except NewerFormatError:
            self._tell_of_newer()
        except OSError as error:
            cause = error.strerror or "another window holds it"
            self._tell_once(f"{self._title} cannot be written: {cause}. The last one is kept.")
        else:
            return True
        return False

    def erase(self) -> None:
        """Deletes the document and its previous copy."""
        try:
            self._files.delete(self._previous)
            self._files.delete(self._name)
        except OSError as error:
            self._tell(f"{self._title} cannot be erased: {error.strerror}.")

    def _recover(self) -> D | None:
        document, damaged = None, []
        for name in (self._name, self._previous):
            if (content := self._files.read(name)) is None:
                continue
            try:
                document = parse(self._kind, content)
                stored = format_in(content)
                self._older = (stored, content) if stored < document.format else None
                break
            except ValueError:
                damaged.append(name)
        if damaged:
            outcome = "The copy before it is used." if document else "It starts afresh."
            self._tell_once(f"{self._title} is damaged and has been set aside. {outcome}")
        for name in damaged:
            asides = (f"{self._name}.damaged-{number}" for number in itertools.count(1))
            # If it cannot be moved, it cannot be overwritten either: both are renames.
            with contextlib.suppress(OSError):
                self._files.rename(name, next(n for n in asides if self._files.read(n) is None))
        return document

    def _keep_older_format(self) -> None:
        """Keeps what an earlier release wrote, for good: that release cannot read the new file."""
        if self._older:
            format, content = self._older
            if self._files.read(name := f"{self._name}.format-{format}") is None:
                self._files.write(name, content)

    def _tell_of_newer(self) -> None:
        self._tell_once(
            f"{self._title} comes from a newer Popdrop. It is left as it is, and nothing is saved "
            "until you update."
        )

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)
