"""Where shipped and per-user files live."""

import os
from functools import cache
from pathlib import Path
from typing import Literal

import platformdirs

HOME_VARIABLE = "POPDROP_HOME"


@cache
def bundled(folder: Literal["shaders", "games", "data"]) -> Path:
    """A shipped folder. The checkout comes first: an editable install keeps a stale copy."""
    top = Path(__file__).resolve().parent.parent
    in_checkout = (top / "pyproject.toml").is_file()
    return top / folder if in_checkout else top / "popdrop" / "_bundled" / folder


def personal(folder: Literal["saves", "games", "cache"]) -> Path:
    """A per-user folder, which may not exist yet."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home).resolve() / folder
    if folder == "cache":
        return platformdirs.user_cache_path("popdrop", appauthor=False)
    return platformdirs.user_data_path("popdrop", appauthor=False) / folder


def game_folders() -> dict[str, Path]:
    """Every game by id: the shipped ones, then the installed ones, which cannot hide those."""
    found: dict[str, Path] = {}
    for shelf in (bundled("games"), personal("games")):
        for manifest in sorted(shelf.glob("*/game.yaml")):
            found.setdefault(manifest.parent.name, manifest.parent)
    return found
