"""Where shipped and per-user files live."""

import json
import os
from functools import cache
from pathlib import Path
from typing import Literal

HOME_VARIABLE = "POPDROP_HOME"
MANIFESTS = ("game.yaml", "game.yml")
BUILD_SHELF, BUILD_LISTING = "games", "games.json"


@cache
def bundled(folder: Literal["shaders", "games", "data", "baked"]) -> Path:
    """A shipped folder. The checkout comes first: an editable install keeps a stale copy."""
    top = Path(__file__).resolve().parents[2]
    in_checkout = (top / "pyproject.toml").is_file()
    return top / folder if in_checkout else top / "popdrop" / "_bundled" / folder


def personal(
    folder: Literal["saves", "games", "cache", "drafts", "removed", "reports", "downloads"],
) -> Path:
    """A per-user folder, which may not exist yet."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home).resolve() / folder
    import platformdirs

    if folder == "downloads":
        return platformdirs.user_downloads_path()
    if folder == "cache":
        return platformdirs.user_cache_path("popdrop", appauthor=False)
    return platformdirs.user_data_path("popdrop", appauthor=False) / folder


def manifest_in(folder: Path) -> Path | None:
    """The file that makes a folder a game."""
    return next(filter(os.path.isfile, (folder / name for name in MANIFESTS)), None)


def games_on(shelf: Path) -> dict[str, Path]:
    """The games in a folder, by id."""
    return {folder.name: folder for folder in sorted(shelf.glob("[!.]*")) if manifest_in(folder)}


def game_folders() -> dict[str, Path]:
    """Every game by id. An installed one hides neither a shipped one nor a desktop build's."""
    shipped = games_on(bundled("games"))
    return shipped | games_on(personal("games")) | shipped | games_on(build_shelf())


def build_shelf() -> Path:
    """Where a desktop build keeps its games that are not shipped, and those that they extend."""
    return bundled("baked") / BUILD_SHELF


def built_games() -> dict[str, Path]:
    """The games that this desktop build was made for. None, in any other Popdrop."""
    if not (listing := bundled("baked") / BUILD_LISTING).is_file():
        return {}
    ids = json.loads(listing.read_bytes())
    return {game_id: folder for game_id, folder in game_folders().items() if game_id in ids}
