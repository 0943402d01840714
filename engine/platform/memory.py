"""Files that last only as long as the process."""

from contextlib import AbstractContextManager, nullcontext


class MemoryFiles:
    """The `Files` of a run that must leave no trace."""

    def __init__(self) -> None:
        self._contents: dict[str, bytes] = {}

    def read(self, name: str) -> bytes | None:
        """A file's content, if there is such a file."""
        return self._contents.get(name)

    def write(self, name: str, content: bytes, *, keep_old_as: str | None = None) -> None:
        """Replaces a file."""
        if keep_old_as and name in self._contents:
            self.rename(name, keep_old_as)
        self._contents[name] = content

    def rename(self, name: str, new_name: str) -> None:
        """Renames a file."""
        self._contents[new_name] = self._contents.pop(name)

    def delete(self, name: str) -> None:
        """Deletes a file, if it is there."""
        self._contents.pop(name, None)

    def names(self) -> list[str]:
        """The names of its files."""
        return list(self._contents)

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        """No other window can see these."""
        return nullcontext()
