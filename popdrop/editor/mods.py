"""Which folder is edited: a game's own, or a mod of it."""

import json
import secrets
import shutil
from itertools import count
from pathlib import Path

from engine.definition.reading import read_tree
from engine.loading.editions import FORMAT, shipped_name
from engine.loading.game import Game
from engine.storage.files import write_atomically
from engine.storage.folders import MANIFESTS, build_shelf, game_folders, manifest_in, personal
from popdrop.tools.packing import is_installed

_MOD = """\
format: {format}
title: {title}
identity: "{identity}"
extends: {base}
"""


def own_folder_for(game: Game) -> tuple[Path, bool]:
    """The folder, and whether it has just been made.

    A game that is not its user's work gets a mod, which is the same one each time.
    """
    built = game.folder.is_relative_to(build_shelf())
    if not (game.archive or built or shipped_name(game.folder) or is_installed(game.folder)):
        return game.folder, False
    names = (f"my-{game.id}" + f"-{number}" * (number > 1) for number in count(1))
    folders = (personal("games") / name for name in names)
    folder = next(folder for folder in folders if not folder.exists() or _is_mod(folder, game))
    if is_new := not folder.exists():
        _start_mod(folder, game)
    return folder.resolve(), is_new


def _is_mod(folder: Path, game: Game) -> bool:
    manifest = None if is_installed(folder) else manifest_in(folder)
    return manifest is not None and read_tree(manifest).get("extends") == game.id


def _start_mod(folder: Path, game: Game) -> None:
    if game.reference not in game_folders():  # A game reads only itself, so it gets a copy.
        for root in (root for root in game.roots if root.is_relative_to(game.folder)):
            shutil.copytree(root, folder / root.name, symlinks=True)
    text = _MOD.format(
        format=FORMAT,
        title=json.dumps(f"My {game.title}", ensure_ascii=False),
        identity=secrets.token_hex(6),
        base=json.dumps(game.id, ensure_ascii=False),
    )
    if "logo" in game.unfinished_level(1)[0].checker.written.get("about", ()):
        text += "\nabout:\n  without: logo   # The launcher shows the title.\n"
    write_atomically(folder / MANIFESTS[0], text.encode())
