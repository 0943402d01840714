"""Keeps the cache within its size, by deleting what has gone unused for longest."""

import contextlib
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine.storage.folders import personal

MOST_CACHE_BYTES = 500_000_000
SPARED_SECONDS = 24 * 3600
"""For so long after its last use, an unpacked game may still be running."""
UNPACKED = "unpacked"

_BYTES_BETWEEN_TRIMS = 10_000_000  # Listing the cache takes longer than a write does.

_room: dict[Path, int] = {}
"""For each cache, how much this process may add before it looks again."""
_in_use: set[Path] = set()


class _Kept(NamedTuple):
    used: float
    size: int
    path: Path


def note_use(path: Path) -> None:
    """Marks an entry as just used, and with it every game that this process has unpacked."""
    if path.parent.name == UNPACKED:
        _in_use.add(path)
    for used in (path, *_in_use):
        with contextlib.suppress(OSError):
            os.utime(used)


def note_growth(size: int) -> None:
    """Trims the cache after a process's first write, and then every few megabytes."""
    cache = personal("cache")
    _room[cache] = _room.get(cache, 0) - size
    if _room[cache] < 0:
        _room[cache] = _BYTES_BETWEEN_TRIMS
        _trim(cache, MOST_CACHE_BYTES - _BYTES_BETWEEN_TRIMS)


def _trim(cache: Path, most_bytes: int) -> None:
    entries = sorted(_entries(cache))
    total, recently = sum(entry.size for entry in entries), time.time() - SPARED_SECONDS
    for used, size, path in entries:
        if total <= most_bytes:
            return
        if path.parent.name != UNPACKED:
            with contextlib.suppress(OSError):
                path.unlink()
        elif used < recently:
            shutil.rmtree(path, ignore_errors=True)
        else:
            continue
        total -= size


def _entries(cache: Path) -> Iterator[_Kept]:
    """Arrays, drafts that a crash has left, and games. Another window may be trimming too."""
    for pattern in ("*.npz", ".*.tmp", f"{UNPACKED}/*"):
        with contextlib.suppress(OSError):
            for path in cache.glob(pattern):
                with contextlib.suppress(OSError):
                    files = path.rglob("*") if path.is_dir() else [path]
                    yield _Kept(path.stat().st_mtime, sum(f.lstat().st_size for f in files), path)
