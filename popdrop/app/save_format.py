"""What a save holds."""

from typing import Any

from engine.clock import WallClock
from engine.snapshot import Snapshot
from engine.storage.documents import Stored, Versioned
from engine.units import Point, Spot
from popdrop.app.migrations import SAVE_MIGRATIONS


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
    parked: dict[str, SavedBoard] = {}
    """In a lasting game, the boards of the other levels by name."""
