"""The cache stays within its limit. Its large files here are sparse, and take no room."""

import os
import time
import zipfile

import numpy as np
import pytest

from engine.storage.archive import opened
from engine.storage.cache import cached
from engine.storage.trimming import MOST_CACHE_BYTES

HOUR = 3600


@pytest.fixture
def cache(home):
    """A cache of its own."""
    (home / "cache").unlink()
    (home / "cache").mkdir()
    return home / "cache"


def age(path, hours):
    os.utime(path, (time.time() - hours * HOUR,) * 2)


def leave(file, share, hours):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    os.truncate(file, int(share * MOST_CACHE_BYTES))
    age(file, hours)
    age(file.parent, hours)
    return file


def store(recipe, size=1):
    return cached(recipe, lambda: {"a": np.zeros(size, np.uint8)})


def game_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("g/game.yaml", "format: 2\ntitle: G")
    return tmp_path / "a.zip"


def test_what_has_gone_unused_for_longest_goes_first(cache):
    files = [leave(cache / f"{hours}.npz", 0.3, hours) for hours in (5, 1, 4, 2, 3)]
    store(b"new")
    assert [file.exists() for file in files] == [False, True, False, True, True]


def test_reading_counts_as_use_and_a_long_run_trims_again(cache):
    store(b"old but used")
    [used] = cache.iterdir()
    age(used, 9)
    unused = leave(cache / "unused.npz", 1, 2)
    store(b"old but used")
    store(b"large", 11_000_000)
    assert used.exists()
    assert not unused.exists()


def test_a_game_that_may_be_running_is_spared(cache, tmp_path):
    stale, recent = (
        leave(cache / "unpacked" / f"{hours}" / "a.png", 1, hours) for hours in (30, 20)
    )
    folder = opened(game_zip(tmp_path))
    assert not stale.parent.exists()
    assert recent.exists()
    assert (folder / "game.yaml").exists()


def test_a_game_stays_in_use_for_as_long_as_its_process_uses_the_cache(cache, tmp_path):
    folder = opened(game_zip(tmp_path))
    age(folder.parent, 99)
    leave(cache / "large.npz", 2, 1)
    store(b"large", 11_000_000)
    assert (folder / "game.yaml").exists()


def test_only_what_popdrop_wrote_is_deleted(cache):
    draft, foreign = leave(cache / ".a.npz.1-2.tmp", 1, 5), leave(cache / "notes.txt", 1, 9)
    store(b"new")
    assert not draft.exists()
    assert foreign.exists()
