"""The files of the games and the menus as the page gets them, with all that is baked."""

import json
import pickle
from io import BytesIO
from pathlib import Path, PurePath

from engine.definition.packed import packed
from engine.definition.reading import read_text, read_tree
from engine.loading.editions import shipped_name
from engine.loading.game import Game
from engine.storage.baked import baked_name
from engine.storage.folders import bundled
from engine.storage.kinds import FONTS, PICTURES, SOUNDS
from popdrop.app.catalogue import COVERS, cover_of
from popdrop.export.art import portable_font, portable_picture
from popdrop.export.places import BAKED, Archive, Places
from systems.audio.jobs import stand_in_for


def game_files(games: list[Game], menus: Game) -> Archive:
    """Only what the games name."""
    places, files = Places(games), {}
    shared = {*bundled("shaders").rglob("*.glsl"), bundled("data") / "colors.json"}
    shared.update((bundled("data") / "editions").glob("*.json"))
    for file in shared.union(*map(named_files, (*games, menus))):
        files[places.of(file)] = _portable(file)
        if file.suffix.lower() in (".yaml", ".yml"):
            tree = json.dumps(packed(read_tree(file)), separators=(",", ":"))
            files[BAKED / baked_name(read_text(file), ".tree")] = tree.encode()
    files[BAKED / baked_name(COVERS, ".pickle")] = _covers(games, places)
    return files


def named_files(game: Game) -> set[Path]:
    """Those of all its levels. It may name a file of its own through a link."""
    game.definitions()
    files, own = game.files, (root for root in game.roots if not shipped_name(root))
    return files | {link for root in own for link in root.rglob("*") if link.resolve() in files}


def _portable(file: Path) -> bytes:
    suffix = file.suffix.lower()
    if suffix in PICTURES:
        return portable_picture(file)
    if suffix in FONTS:
        return portable_font(file)
    return stand_in_for(file.read_bytes()) if suffix in SOUNDS else file.read_bytes()


def _covers(games: list[Game], places: Places) -> bytes:
    class Pickler(pickle.Pickler):
        def persistent_id(self, obj: object) -> str | None:
            return str(places.of(Path(obj))) if isinstance(obj, PurePath) else None

    covers = [
        cover_of(game, 1) | {"identity": [game.id, game.title, game.identity, game.id]}
        for game in games
    ]
    Pickler(content := BytesIO(), protocol=5).dump(covers)
    return content.getvalue()
