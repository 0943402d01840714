"""Packs a game into a zip, and installs and uninstalls zips."""

import itertools
import shutil
import tempfile
import zipfile
from dataclasses import replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from engine.faults import Fault, FaultError, Place, hint
from engine.loading.editions import shipped_name
from engine.loading.game import Game
from engine.storage.archive import packed, unpack
from engine.storage.files import patiently, write_atomically
from engine.storage.folders import bundled, game_folders, personal
from engine.storage.names import belongs, objection_to
from popdrop.app.parts import load_parts
from popdrop.tools.check import inspect_levels, refuse_faults
from popdrop.tools.schema import SCHEMA_FILE

_RECEIPT = ".installed"
"""Holds a hash of what was unpacked, to tell whether anything has been changed since."""


def pack(game: Game, target: Path) -> list[Fault]:
    """Zips a sound game, with any unshipped games that it extends. Returns its warnings."""
    if target.exists() and not zipfile.is_zipfile(target):
        raise FaultError.at(Place(target), "This file is there already, and is not a zip.")
    _refuse_id(game.id, game.archive or game.folder)
    refuse_faults(warnings := inspect_levels(game))
    top = PurePosixPath(game.id)
    files = {top / name: file for name, file in _files_in(game.folder).items()}
    for root in game.roots:
        if not (root.is_relative_to(game.folder) or shipped_name(root)):
            files |= {top / root.name / name: file for name, file in _files_in(root).items()}
    content = packed(files)
    _try_installing(game, content)
    write_atomically(target, content)
    return warnings


def install(archive: Path) -> Game:
    """Unpacks a sound game among the player's own. It replaces one of the same id."""
    load_parts()
    shelf = personal("games")
    shelf.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=shelf) as draft:
        folder = _unpack_sound_game(archive, Path(draft))
        (folder / _RECEIPT).write_text(_digest(folder), "utf-8")
        if (shelf / folder.name).exists():
            _discard(shelf / folder.name)
        return Game(patiently(lambda: folder.rename(shelf / folder.name)))


def is_installed(folder: Path) -> bool:
    """Whether a game was unpacked there by `install`."""
    return (folder / _RECEIPT).is_file()


def uninstall(game_id: str) -> Path | None:
    """Removes an installed game and leaves its save. Returns where its files are kept, if so."""
    known = game_folders()
    installed = [name for name, folder in known.items() if folder.parent == personal("games")]
    if game_id in installed:
        return _discard(known[game_id])
    if game_id in known:
        raise FaultError.at(None, f"`{game_id}` comes with Popdrop, and cannot be uninstalled.")
    raise FaultError.at(None, f"There is no installed game `{game_id}`.{hint(game_id, installed)}")


def _unpack_sound_game(archive: Path, parent: Path) -> Path:
    folder = unpack(archive, parent)
    _refuse_id(folder.name, archive)
    try:
        game = Game(folder)
        # The window may be open, and the offscreen context would take its place.
        refuse_faults(inspect_levels(game, try_shader=lambda _: None))
    except FaultError as error:
        raise error.moved(folder.resolve(), archive) from error
    return folder


def _refuse_id(game_id: str, source: Path) -> None:
    if game_id.casefold() in (shipped.name for shipped in bundled("games").iterdir()):
        message = f"`{game_id}` is the id of a game that comes with Popdrop. Rename its folder."
        raise FaultError.at(Place(source), message)
    if game_id.startswith(".") or objection_to(PurePosixPath(game_id)):
        objection = objection_to(PurePosixPath(game_id)) or "would be hidden"
        raise FaultError.at(Place(source), f"The folder `{game_id}` {objection}. Rename it.")


def _try_installing(game: Game, content: bytes) -> None:
    """A game may lean on what no zip holds, such as a link to a folder."""
    with tempfile.TemporaryDirectory() as scratch:
        (trial := Path(scratch) / "trial.zip").write_bytes(content)
        try:
            _unpack_sound_game(trial, Path(scratch) / "unpacked")
        except FaultError as error:
            faults = error.moved(trial, game.archive or game.folder).faults
            reworded = (replace(f, message=f"Once it is packed: {f.message}") for f in faults)
            raise FaultError(*reworded) from error


def _discard(folder: Path) -> Path | None:
    """Deletes only what came from a zip and is unchanged. Anything else may be someone's work."""
    receipt = folder / _RECEIPT
    if folder.is_symlink():
        folder.unlink()
    elif receipt.is_file() and receipt.read_bytes() == _digest(folder).encode():
        patiently(lambda: shutil.rmtree(folder))
    else:
        personal("removed").mkdir(parents=True, exist_ok=True)
        names = (personal("removed") / f"{folder.name}-{number}" for number in itertools.count(1))
        return Path(shutil.move(folder, next(name for name in names if not name.exists())))
    return None


def _files_in(folder: Path) -> dict[PurePosixPath, Path]:
    named = {PurePosixPath(file.relative_to(folder).as_posix()): file for file in folder.rglob("*")}
    return {
        name: file
        for name, file in named.items()
        if belongs(name)
        and name.name != SCHEMA_FILE
        and file.is_file()
        and file.resolve().is_relative_to(folder)
    }


def _digest(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.name != _RECEIPT)
    digests = [
        (file.relative_to(folder).parts, sha256(file.read_bytes()).digest()) for file in files
    ]
    return sha256(ascii(digests).encode()).hexdigest()
