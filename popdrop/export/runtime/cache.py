"""Fetched folders. Each appears whole or not at all, and is checked whenever it is used."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path

from engine.faults import FaultError
from engine.storage.files import patiently
from engine.storage.folders import personal

CACHE_VARIABLE = "POPDROP_RUNTIME_CACHE"
_ABANDONED_AFTER = 24 * 60 * 60  # Seconds. A younger draft may be another export's.


def cache_folder() -> Path:
    """Where the runtime is kept. It may not exist yet."""
    chosen = os.environ.get(CACHE_VARIABLE)
    return (Path(chosen).expanduser() if chosen else personal("cache") / "runtime").resolve()


def entry_name(name: str, version: str, *hashes: str) -> str:
    """A name that changes with any pin."""
    return f"{name}-{version}-{sha256(''.join(hashes).encode()).hexdigest()[:8]}"


def cached_folder(name: str, fill: Callable[[Path, Path], None]) -> Path:
    """The folder of this name. If it is missing or damaged, `fill(folder, scratch)` makes it."""
    entry = cache_folder() / name
    try:
        if not _is_whole(entry):
            with _workplace(entry.parent) as workplace:
                draft, scratch = workplace / "draft", workplace / "scratch"
                (draft / "files").mkdir(parents=True)
                scratch.mkdir()
                fill(draft / "files", scratch)
                (draft / "sha256").write_bytes(_digest(draft / "files"))
                _publish(draft, entry)
    except OSError as error:
        raise FaultError.at(
            None,
            f"The browser runtime cannot be kept in {entry.parent}: {error.strerror or error}. "
            f"`{CACHE_VARIABLE}` chooses another folder.",
        ) from error
    return entry / "files"


def files_in(folder: Path) -> dict[str, Path]:
    """The files under a folder by their names in it, less what importing them leaves behind."""
    named = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path
        for name, path in sorted(named.items())
        if path.is_file() and "__pycache__/" not in name
    }


def check_hash(content: bytes, expected: str, what: str) -> None:
    """Raises a fault unless the content is what was pinned."""
    if sha256(content).hexdigest() != expected:
        raise wrong_hash(what)


def wrong_hash(what: str) -> FaultError:
    """The fault of a download that is not what was pinned."""
    return FaultError.at(
        None,
        f"{what} does not have the hash that Popdrop expects, so it was not used. "
        "It was damaged or changed on the way. Try again, or from another network.",
    )


@contextlib.contextmanager
def _workplace(cache: Path) -> Iterator[Path]:
    """A temporary folder inside the cache, since a rename cannot cross file systems."""
    cache.mkdir(parents=True, exist_ok=True)
    for left in cache.glob(".draft-*"):
        with contextlib.suppress(OSError):
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(left)
    with tempfile.TemporaryDirectory(
        prefix=".draft-", dir=cache, ignore_cleanup_errors=True
    ) as folder:
        yield Path(folder)


def _publish(draft: Path, entry: Path) -> None:
    """Of two exports at once the first wins, and the second uses its folder."""
    if entry.exists() and not _is_whole(entry):
        with contextlib.suppress(FileNotFoundError):
            entry.rename(draft.with_name("damaged"))
    try:
        patiently(lambda: draft.rename(entry))
    except OSError:
        if not _is_whole(entry):
            raise


def _is_whole(entry: Path) -> bool:
    try:
        return (entry / "sha256").read_bytes() == _digest(entry / "files")
    except OSError:
        return False


def _digest(folder: Path) -> bytes:
    digest = sha256()
    for name, path in files_in(folder).items():
        digest.update(name.encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()
