"""A versioned JSON document on disk that survives crashes, damage and a second writer."""

import contextlib
import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from engine.storage.files import write_atomically

_LOCK_SECONDS = 5


class Stored(BaseModel, defer_build=True, allow_inf_nan=False):
    """Data that is written to a file and must be validated when it comes back."""


class Versioned(Stored):
    """A document whose `format` defaults to the newest that this release knows."""

    format: int


D = TypeVar("D", bound=Versioned)


class NewerFormatError(Exception):
    """A document comes from a later release."""


def parse(kind: type[D], content: bytes) -> D:
    """Reads a document. Raises `NewerFormatError`, or `ValueError` if it is damaged."""
    try:
        data = json.loads(content)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    version = Versioned.model_validate(data).format
    if version > kind.model_fields["format"].default:
        raise NewerFormatError
    return kind.model_validate(data)


class SaveFile(Generic[D]):
    """One document, its previous copy, and whatever was found damaged. It never raises."""

    def __init__(self, path: Path, kind: type[D], name: str, tell: Callable[[str], None]) -> None:
        self._path = path
        self._previous = path.with_name(f"{path.name}.previous")
        self._kind = kind
        self._name = name
        self._tell = tell
        self._told: set[str] = set()

    def read(self) -> D | None:
        """The document, or its previous copy if it is damaged."""
        try:
            return self._recover() if self._path.parent.is_dir() else None
        except NewerFormatError:
            self._tell_of_newer()
        except OSError as error:
            self._tell_once(f"{self._name} cannot be read: {error.strerror}.")
        return None

    def update(self, change: Callable[[D | None], D]) -> bool:
        """Writes what `change` makes of the document as it is on disk now, if it can."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock():
                content = change(self._recover()).model_dump_json().encode()
                write_atomically(self._path, content, keep_old_as=self._previous)
        except NewerFormatError:
            self._tell_of_newer()
        except OSError as error:
            cause = error.strerror or "another window holds it"
            self._tell_once(f"{self._name} cannot be written: {cause}. The last one is kept.")
        else:
            return True
        return False

    def erase(self) -> None:
        """Deletes the document and its previous copy."""
        try:
            self._previous.unlink(missing_ok=True)
            self._path.unlink(missing_ok=True)
        except OSError as error:
            self._tell(f"{self._name} cannot be erased: {error.strerror}.")

    def _lock(self) -> contextlib.AbstractContextManager[object]:
        from filelock import FileLock  # Slow to import, and no first frame needs it.

        return FileLock(self._path.with_name(f".{self._path.name}.lock"), timeout=_LOCK_SECONDS)

    def _recover(self) -> D | None:
        document, damaged = None, []
        for path in (self._path, self._previous):
            try:
                document = parse(self._kind, path.read_bytes())
                break
            except FileNotFoundError:
                continue
            except ValueError:
                damaged.append(path)
        if damaged:
            outcome = "The copy before it is used." if document else "It starts afresh."
            self._tell_once(f"{self._name} is damaged and has been set aside. {outcome}")
        for path in damaged:
            names = (f"{self._path.name}.damaged-{number}" for number in itertools.count(1))
            # If it cannot be moved, it cannot be overwritten either: both are renames here.
            with contextlib.suppress(OSError):
                path.rename(next(p for p in map(path.with_name, names) if not p.exists()))
        return document

    def _tell_of_newer(self) -> None:
        self._tell_once(
            f"{self._name} comes from a newer Popdrop. It is left as it is, and nothing is saved "
            "until you update."
        )

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)
