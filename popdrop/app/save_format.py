"""What a save holds."""

import zlib
from base64 import b64decode
from typing import Any

from engine.clock import WallClock
from engine.faults import FaultError
from engine.snapshot import Snapshot
from engine.storage.documents import Stored, Versioned
from engine.units import Point, Spot
from popdrop.app.migrations import SAVE_MIGRATIONS, packed_json

_MOST_BYTES = 50_000_000


class Origin(Stored):
    """What the game was like when some variables were saved, to tell what an update has changed."""

    fingerprint: str = ""
    """Format 1 did not note it."""
    unchanged: list[str] = []
    """The variables that play had never changed."""
    names: list[str] = []
    """The words in them that named something, such as a prefab or a table's row."""
    rows: dict[str, str] = {}
    """The table of each row that they hold a copy of, by its digest."""


class GridShape(Stored):
    """The cells that a board had."""

    columns: int
    rows: int | None
    holes: list[Spot]


class Hollow(Stored):
    """The inside of a container, and all that is above it."""

    left: float
    right: float
    floor: float

    def holds(self, at: Point) -> bool:
        """Whether a point is in it."""
        return self.left < at.x < self.right and at.y < self.floor


class Setting(Stored):
    """What the game had made of a board, as opposed to play."""

    homes: dict[str, Point | None] | None = None
    """Of the named entities. Format 1 noted none for a parked board."""
    placed: list[tuple[str, Point]] | None = None
    grid: GridShape | None = None
    hollows: list[Hollow] | None = None
    parts: dict[str, list[str]] = {}
    """The components of each prefab on the board."""


class SavedBoard(Snapshot):
    """A level in progress."""

    origin: Origin = Origin()
    setting: Setting = Setting()


class Save(Versioned):
    """All that is kept of one game."""

    migrations = SAVE_MIGRATIONS

    format: int = 2
    version: int = 0
    """The highest `version` of the game that it has been played with."""
    level: str = ""
    """The name of the level to continue with."""
    level_number: int = 1
    """Its number, in case the name is gone."""
    profile: dict[str, Any] = {}
    run: dict[str, Any] = {}
    origin: Origin = Origin()
    clock: WallClock = WallClock()
    counted_until: dict[str, float] = {}
    board: SavedBoard | None = None
    parked: dict[str, str] = {}
    """In a lasting game, the boards of the other levels by name, each `packed`."""
    modes: dict[str, "Save"] = {}
    """The save of each mode, by name."""
    last_mode: str = ""


def packed(board: SavedBoard) -> str:
    """A board as compressed text, so that fifty of them cost little to hold, read and write."""
    return packed_json(board.model_dump_json(exclude_defaults=True))


def unpacked(text: str) -> SavedBoard:
    """The board that was packed."""
    try:
        return SavedBoard.model_validate_json(unpacked_json(text))
    except ValueError as error:
        raise FaultError.at(None, "The saved board of this level is damaged.") from error


def unpacked_json(text: str) -> bytes:
    """What `packed_json` was given. Raises `ValueError` if it is damaged."""
    try:
        return zlib.decompressobj().decompress(b64decode(text), _MOST_BYTES)
    except zlib.error as error:
        raise ValueError from error
