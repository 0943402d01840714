"""Files that must last, in a folder on disk."""

from contextlib import AbstractContextManager
from pathlib import Path

from engine.storage.files import patiently, write_atomically


class DiskFiles:
    """The desktop's `Files`. The folder is made when it is first written to."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str) -> bytes | None:
        """A file's content, if there is such a file."""
        try:
            return patiently((self._folder / name).read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes, *, keep_old_as: str | None = None) -> None:
        """Writes beside the file, syncs, and renames."""
        old = self._folder / keep_old_as if keep_old_as else None
        write_atomically(self._folder / name, content, keep_old_as=old)

    def rename(self, name: str, new_name: str) -> None:
        """Renames a file."""
        patiently(lambda: (self._folder / name).replace(self._folder / new_name))

    def delete(self, name: str) -> None:
        """Deletes a file, if it is there."""
        patiently(lambda: (self._folder / name).unlink(missing_ok=True))

    def names(self) -> list[str]:
        """The names of its files, but for locks and drafts."""
        return [file.name for file in self._folder.glob("[!.]*")]

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        """A lock of the system's, which ends with its process."""
        from filelock import FileLock  # Slow to import, and the launcher does not need it.

        self._folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self._folder / f".{name}.lock", timeout=seconds, thread_local=False)
