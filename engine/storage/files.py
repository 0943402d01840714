"""Writing files so that a crash leaves either the old one or the new."""

import contextlib
import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5)  # Seconds.


def patiently(action: Callable[[], _Result]) -> _Result:
    """Windows refuses a file that a scanner or a sync tool has open, which seldom lasts."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def write_atomically(
    path: Path, content: bytes, *, sync: bool = True, keep_old_as: Path | None = None
) -> None:
    """Writes beside the file, then renames over it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A name of its own each time, since a draft that could not be deleted may still be there.
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        if keep_old_as and path.exists():
            _copy_atomically(path, keep_old_as, draft.with_suffix(".old"))
        patiently(lambda: draft.replace(path))
    finally:
        _discard(draft)


def _copy_atomically(source: Path, target: Path, draft: Path) -> None:
    """The source stays in place, so that there is no moment without it."""
    try:
        if not _linked(source, draft):
            patiently(lambda: shutil.copyfile(source, draft))
        patiently(lambda: draft.replace(target))
    finally:
        _discard(draft)


def _linked(source: Path, link: Path) -> bool:
    """On Windows, whoever has a file open would hold each of its links too."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):  # Not every file system has links.
            link.hardlink_to(source)
            return True
    return False


def _discard(draft: Path) -> None:
    with contextlib.suppress(OSError):
        patiently(lambda: draft.unlink(missing_ok=True))
