"""Which save is which game's.

A game keeps its save when it is moved, packed or installed. Another game of the same name gets one
of its own.
"""

import os
from collections.abc import Collection
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from engine.loading.game import Game
from engine.storage.documents import Stored, Versioned
from engine.storage.folders import build_shelf, bundled, game_folders, manifest_in


class Identity(NamedTuple):
    """All that tells games apart."""

    id: str
    title: str
    token: str
    """Its `identity`, if it states one."""
    place: str
    """Its id, if it is shipped or installed. Otherwise the path of its folder or zip."""

    @classmethod
    def of(cls, game: Game) -> "Identity":
        """That of a game. One in a desktop build is a copy that travels, as in a zip."""
        in_build = game.folder.parent == build_shelf()
        place = str(build_shelf()) if in_build else game.reference
        return cls(game.id, game.title, game.identity, place)


class Owner(Stored):
    """The game that a save belongs to."""

    id: str
    title: str
    token: str
    places: list[str]


class Owners(Versioned):
    """The owner of each save but those of the shipped games, by the save's name."""

    format: int = 1
    saves: dict[str, Owner] = {}

    def name_for(self, game: Identity, files: Collection[str]) -> str:
        """The name of a game's save, among the files that there are."""
        if is_shipped(game):
            return game.id
        namesakes = {
            name: owner
            for name, owner in self.saves.items()
            if owner.id == game.id and not (owner.token and game.token not in ("", owner.token))
        }
        taken = {name.casefold() for name in self.saves}
        plain, own = _plain_name(game), _own_name(game, game.place)
        unowned = [name for name in (own, plain) if name and name.casefold() not in taken]
        copies = [name for name, owner in namesakes.items() if _is_copy(game, owner)]
        here = [name for name, owner in namesakes.items() if game.place in owner.places]
        known = (
            *(name for name in here if namesakes[name].title == game.title),
            # Another game may have been put in the place of one, as by `install`.
            *(copies if here else ()),
            *here,
            *(name for name in unowned if f"{name}.json" in files),
            *copies,
        )
        return next(iter((*known, *reversed(unowned))), _own_name(game, ascii(game)))

    def noting(self, name: str, game: Identity) -> "Owners":
        """The same, with a save's owner as it is now."""
        places = {*(self.saves[name].places if name in self.saves else ()), game.place}
        owner = Owner(id=game.id, title=game.title, token=game.token, places=sorted(places))
        return Owners(saves=self.saves | {name: owner})


def is_shipped(game: Identity) -> bool:
    """Whether it comes with Popdrop."""
    return game.place == game.id and manifest_in(bundled("games") / game.id) is not None


def _plain_name(game: Identity) -> str:
    """The id, unless that is the name of a shipped game's save, or of one of Popdrop's files."""
    shipped = {folder.name.casefold() for folder in bundled("games").glob("*")}
    # A save that release 1.0 wrote under an installed game's id is that game's.
    installed = game.id in game_folders() and _is_working_folder(game.place)
    return "" if game.id.casefold() in shipped or game.id[0] in "_." or installed else game.id


def _own_name(game: Identity, source: str) -> str:
    return f"{game.id.lstrip('_.')}-{sha256(os.fsencode(source)).hexdigest()[:8]}"


def _is_copy(game: Identity, owner: Owner) -> bool:
    """Two folders that someone works in are two games, however alike."""
    alike = game.token == owner.token if game.token and owner.token else game.title == owner.title
    return alike and not (
        _is_working_folder(game.place) and any(map(_is_working_folder, owner.places))
    )


def _is_working_folder(place: str) -> bool:
    return Path(place).is_absolute() and manifest_in(Path(place)) is not None
