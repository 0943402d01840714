"""Writing files so that a crash leaves either the old one or the new."""

import os
import shutil
import threading
from pathlib import Path


def write_atomically(
    path: Path, content: bytes, *, sync: bool = True, keep_old_as: Path | None = None
) -> None:
    """Writes beside the file, then renames over it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        if keep_old_as and path.exists():
            _copy_atomically(path, keep_old_as, draft.with_suffix(".old"))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy_atomically(source: Path, target: Path, draft: Path) -> None:
    """The source stays in place, so that there is no moment without it."""
    try:
        try:
            draft.hardlink_to(source)
        except OSError:  # Not every file system has links.
            shutil.copyfile(source, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
