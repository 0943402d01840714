"""The data that a desktop build carries."""

import json
from pathlib import Path, PurePosixPath

from engine.loading.editions import shipped_name
from engine.loading.game import Game
from engine.storage.baked import baked_name
from engine.storage.folders import BUILD_LISTING, BUILD_SHELF, bundled
from engine.storage.kinds import NOTES
from popdrop.export.contents import named_files
from popdrop.export.places import APP, BAKED, OWN_GAMES, Places


def data_files(games: list[Game], icon: Path, scratch: Path) -> dict[str, Path]:
    """By their names beside the Python packages.

    All that is shipped is small, and comes along: mods extend it, and saves are named by it.
    """
    places = Places(games)
    (listing := scratch / BUILD_LISTING).write_text(json.dumps([game.id for game in games]))
    files = {BAKED / BUILD_LISTING: listing, BAKED / baked_name("icon", ".png"): icon}
    for folder in (bundled("shaders"), bundled("games"), bundled("data")):
        files |= {places.of(file): file for file in folder.rglob("*") if file.is_file()}
    for file in (file for game in games for file in named_files(game) | _companions(game)):
        if (place := places.of(file)).is_relative_to(OWN_GAMES):
            files[_on_shelf(place)] = file
    return {str(place.relative_to(APP)): file for place, file in files.items()}


def _on_shelf(place: PurePosixPath) -> PurePosixPath:
    return BAKED / BUILD_SHELF / place.relative_to(OWN_GAMES)


def _companions(game: Game) -> set[Path]:
    """Its scenarios and licences. The rest of an author's folder may be private."""
    files = set()
    for root in (root for root in game.roots if not shipped_name(root)):
        licences = (*root.glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"), *root.glob("COPYING*"))
        found = (*root.glob("tests/**/*.y*ml"), *(f for f in licences if f.suffix in NOTES))
        files |= {file for file in found if file.is_file() and file.resolve().is_relative_to(root)}
    return files
