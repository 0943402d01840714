"""Files that must last, in the browser's local storage.

Unlike IndexedDB it answers at once, so a save is written even as its tab is being closed.
"""

import contextlib
import errno
from collections.abc import Iterator

from popdrop_page import storage


class StoredFiles:
    """The web's `Files`. They must be text."""

    def read(self, name: str) -> bytes | None:
        """A file's content, if there is such a file."""
        text: str | None = storage.read(name)
        return None if text is None else text.encode(errors="replace")

    def write(self, name: str, content: bytes, *, keep_old_as: str | None = None) -> None:
        """Replaces a file whole or not at all. The old one is kept if there is room for both."""
        old = storage.read(name)
        _check(storage.write(name, content.decode(errors="replace")))
        if keep_old_as and old is not None:
            storage.write(keep_old_as, old)

    def rename(self, name: str, new_name: str) -> None:
        """Renames a file."""
        _check(storage.write(new_name, storage.read(name) or ""))
        self.delete(name)

    def delete(self, name: str) -> None:
        """Deletes a file, if it is there."""
        storage.remove(name)

    def names(self) -> list[str]:
        """The names of its files."""
        return list(storage.names())

    @contextlib.contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        """A page cannot wait."""
        if not storage.claim(name):
            raise TimeoutError
        try:
            yield
        finally:
            storage.release(name)


def _check(cause: str) -> None:
    if cause:
        raise OSError(errno.EIO, cause)
