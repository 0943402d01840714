"""Tells cheaply whether files have changed."""

import contextlib
import os
from pathlib import Path

Stamp = tuple[str, int, int]


def stamps_in(*folders: Path) -> list[Stamp]:
    """The path, time and size of each file at any depth, but for tests and what is hidden."""
    return [stamp for folder in folders for stamp in _stamps(str(folder))]


def _stamps(folder: str) -> list[Stamp]:
    stamps: list[Stamp] = []
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                stamps.append((entry.path, (facts := entry.stat()).st_mtime_ns, facts.st_size))
            elif entry.name not in ("tests", "__pycache__") and not entry.name.startswith("."):
                stamps += _stamps(entry.path)
    return stamps
