"""One saved document, which survives crashes and damage."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from engine.platform.interface import Files
from engine.storage.documents import NewerFormatError, Versioned, format_in, parse

D = TypeVar("D", bound=Versioned)

_LOCK_SECONDS = 5


class SaveFile(Generic[D]):
    """A document, its previous copy, and those that were set aside. It never raises.

    A copy that is set aside is named for the reason, and numbered: `NAME.erased-2`.
    """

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

    def previous(self) -> D | None:
        """The copy before the last, if it can be read."""
        with contextlib.suppress(NewerFormatError, OSError, ValueError):
            return parse(self._kind, self._files.read(self._previous) or b"")
        return None

    def claim(self, until: contextlib.ExitStack) -> bool:
        """Makes this window the only one that may `write`, unless another is."""
        try:
            until.enter_context(self._files.lock(self._name, 0))
        except TimeoutError:
            return False
        except OSError:  # Then writing fails too, and says why.
            pass
        return True

    def write(self, document: D) -> bool:
        """Replaces the document of a window that has claimed it, if it can."""
        return self._change(lambda _: document, contextlib.nullcontext)

    def update(self, change: Callable[[D | None], D]) -> bool:
        """Writes what `change` makes of a document that windows share, if it can."""
        return self._change(change, partial(self._files.lock, self._name, _LOCK_SECONDS))

    def keep_copy(self, label: str) -> None:
        """Copies the document to `NAME.LABEL`, over any earlier such copy."""
        with contextlib.suppress(OSError):
            if content := self._files.read(self._name):
                self._files.write(f"{self._name}.{label}", content)

    def set_aside(self, reason: str) -> bool:
        """Takes the document away, so that there is none."""
        try:
            present = [n for n in (self._name, self._previous) if n in self._files.names()]
            if present[1:]:
                self._files.delete(self._previous)
            if present:
                self._files.rename(present[0], self._next_aside(reason))
        except OSError as error:
            self._tell(f"{self._title} cannot be set aside: {error.strerror}.")
            return False
        return True

    def has_aside(self, reason: str) -> bool:
        """Whether a copy has been set aside for a reason."""
        return bool(self._last_aside(reason))

    def bring_back(self, reason: str) -> bool:
        """Puts the copy that was last set aside in the place of the document, which is kept too."""
        if (number := self._last_aside(reason)) and self.set_aside("replaced"):
            try:
                self._files.rename(f"{self._name}.{reason}-{number}", self._name)
            except OSError as error:
                self._tell(f"{self._title} cannot be brought back: {error.strerror}.")
            else:
                return True
        return False

    def _last_aside(self, reason: str) -> int:
        endings = (name.removeprefix(f"{self._name}.{reason}-") for name in self._files.names())
        return max(map(int, filter(str.isdecimal, endings)), default=0)

    def _next_aside(self, reason: str) -> str:
        return f"{self._name}.{reason}-{self._last_aside(reason) + 1}"

    def _change(
        self,
        change: Callable[[D | None], D],
        lock: Callable[[], contextlib.AbstractContextManager[object]],
    ) -> bool:
        try:
            with lock():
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
            # If it cannot be moved, it cannot be overwritten either: both are renames.
            with contextlib.suppress(OSError):
                self._files.rename(name, self._next_aside("damaged"))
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
