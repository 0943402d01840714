"""All progress as one file, to take it from one device to another."""

import json
import time
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import StringConstraints

from engine.faults import FaultError, Place
from engine.storage.documents import NewerFormatError, Stored, Versioned, parse
from engine.storage.folders import game_folders
from popdrop.app.save_format import Save
from popdrop.app.save_names import Identity, is_shipped
from popdrop.app.saves import Saves

FILE_PATTERN = "popdrop-progress*.json"
MOST_PROGRESS_BYTES = 50_000_000

_Id = Annotated[str, StringConstraints(pattern=r'^[^/\\:*?"<>|\x00-\x1f]+$', max_length=200)]


class Entry(Stored):
    """One game's save."""

    id: _Id
    title: str | None = None
    """Without one, it is a shipped game's, or was last written by release 1.0."""
    identity: str = ""
    save: dict[str, Any]
    """In any released format."""


class Progress(Versioned):
    """The file."""

    format: int = 1
    holds: Literal["Popdrop progress"]
    games: list[Entry]


def gather(saves: Saves) -> tuple[str, bytes]:
    """A name for the file, and its content."""
    games = []
    for name, owner in saves.stored().items():
        save = saves.peek(name, owner.title if owner else name)
        if save.version or save.modes:
            known = {"id": owner.id, "title": owner.title, "identity": owner.token} if owner else {}
            games.append(Entry(**{"id": name, **known}, save=save.model_dump(mode="json")))
    content = Progress(holds="Popdrop progress", games=games).model_dump_json().encode()
    return FILE_PATTERN.replace("*", time.strftime("-%Y-%m-%d-%H%M%S")), content


def read_progress(file: Path) -> list[tuple[Entry, Save]]:
    """The saves in a file, all of which are sound."""
    try:
        if file.stat().st_size > MOST_PROGRESS_BYTES:
            raise FaultError.at(
                Place(file), f"This is over the limit of {MOST_PROGRESS_BYTES:,} bytes."
            )
        entries = parse(Progress, file.read_bytes()).games
        if any(entry.title is None and entry.id[0] in "_." for entry in entries):
            raise ValueError("it names one of Popdrop's own files")
        return [(entry, parse(Save, json.dumps(entry.save).encode())) for entry in entries]
    except NewerFormatError as error:
        raise FaultError.at(
            None, f"{file.name} comes from a newer Popdrop. Update this one."
        ) from error
    except ValueError as error:
        raise FaultError.at(
            None, f"{file.name} is not exported progress, or it is damaged."
        ) from error


def take_in(saves: Saves, games: list[tuple[Entry, Save]]) -> str:
    """Puts saves in place of those that are there, which are set aside. Says how that went."""
    refused = []
    for entry, save in games:
        if entry.title is None:
            slot = saves.open_named(entry.id, entry.id)
        else:
            here = Identity(entry.id, entry.title, entry.identity, entry.id)
            is_here = entry.id in game_folders() and not is_shipped(here)
            slot = saves.open(here if is_here else here._replace(place=""))
        if not slot.replace(save):
            refused.append(entry.title or entry.id)
    saves.leave()
    if refused:
        return f"Not imported: {', '.join(refused)}. Is it open in another window?"
    return "The progress is imported."
