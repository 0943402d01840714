"""Editions: the shipped games and bases that a definition of each format builds on.

Through `extends`, every name in a shipped game is public. So that today's games can still change,
each earlier format keeps the games and data of its last release in one archive.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.storage.folders import bundled, games_on, personal

FORMAT = 2

_unpacked: dict[tuple[int, Path], Path] = {}


@dataclass(frozen=True)
class Edition:
    """Two folders, and the format that their files are written in."""

    format: int
    games: Path
    data: Path

    def game_folders(self) -> dict[str, Path]:
        """Its games by id."""
        return games_on(self.games)

    def bases(self) -> dict[str, Path]:
        """Its shared definitions, by the names that `extends` takes."""
        return _bases_in(self.data)


@cache
def _bases_in(data: Path) -> dict[str, Path]:
    return {
        file.relative_to(data).with_suffix("").as_posix(): file for file in data.rglob("*.yaml")
    }


def edition_of(format: int) -> Edition:
    """The edition that a format extends. An earlier one is unpacked into the cache."""
    if format == FORMAT:
        return Edition(format, bundled("games"), bundled("data"))
    key, ready = (format, personal("cache")), bundled("baked") / f"edition-{format}"
    if ready.is_dir():
        _unpacked[key] = ready
    elif key not in _unpacked or not _unpacked[key].is_dir():
        from engine.storage.archive import cached_copy

        _unpacked[key] = cached_copy(bundled("data") / "editions" / f"{format}.zip")
    return Edition(format, _unpacked[key] / "games", _unpacked[key] / "data")


def shipped_name(path: Path) -> Path | None:
    """For what comes with Popdrop, its path within its edition, such as `data/base/game.yaml`."""
    for top in (*_unpacked.values(), bundled("data").parent):
        if any(path.is_relative_to(top / folder) for folder in ("games", "data")):
            return path.relative_to(top)
    return None


@cache
def keywords_of(format: int) -> dict[str, list[str]] | None:
    """The built-in keywords of an earlier format, by kind of part."""
    if format == FORMAT:
        return None
    file = bundled("data") / "editions" / f"{format}-keywords.json"
    keywords: dict[str, list[str]] = json.loads(file.read_bytes())
    return keywords
