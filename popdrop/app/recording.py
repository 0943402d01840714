"""Recordings: where each level started, and every input with its tick."""

import platform
from collections import defaultdict
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from engine.faults import FaultError, Place
from engine.inputs import (
    Advice,
    Clock,
    Input,
    Pinch,
    Play,
    Pointer,
    PointerAction,
    Press,
    Secondary,
    Show,
    Slide,
    Watch,
    Wheel,
)
from engine.snapshot import Opening, Snapshot
from engine.storage.documents import NewerFormatError, Stored, Versioned, parse
from engine.units import Point
from popdrop.app.migrations import RECORDING_MIGRATIONS

Entry = (
    tuple[int, PointerAction | Literal["watch", "clock"], float, float]
    | tuple[int, Literal["widget"], str, int | None]
    | tuple[int, Literal["clock", "wheel"], float]
    | tuple[int, Literal["slide"], str, int | None, float]
    | tuple[int, Literal["pinch"], Point, float, Point]
    | tuple[int, Literal["secondary"]]
    | tuple[int, Literal["show"], str]
    | tuple[int, Literal["play"], Play]
    | tuple[int, Literal["advice"], Advice]
)


def as_recorded(given: Input) -> Input:
    """An input as a replay will give it. A whole number would be hashed unlike its float."""
    return given._replace(at=Point(*map(float, given.at))) if isinstance(given, Pointer) else given


class Take(Stored):
    """One world, from the moment that it was built. Only from there does physics repeat exactly."""

    level: int
    start: Opening | Snapshot
    inputs: list[Entry] = []
    ticks: int = 0
    """The tick count at its end."""
    hash: str = ""
    hash_format: int = 2
    """The format whose rules the hash follows."""

    def note(self, tick: int, given: Input) -> None:
        """Adds an input."""
        match given:
            case Pointer(action, at):
                self.inputs.append((tick, action, float(at.x), float(at.y)))
            case Press(widget, row):
                self.inputs.append((tick, "widget", widget, row))
            case Slide(widget, row, share):
                self.inputs.append((tick, "slide", widget, row, share))
            case Wheel(distance):
                self.inputs.append((tick, "wheel", float(distance)))
            case Pinch(at, factor, shift):
                self.inputs.append((tick, "pinch", at, factor, shift))
            case Watch(at):
                self.inputs.append((tick, "watch", float(at.x), float(at.y)))
            case Secondary():
                self.inputs.append((tick, "secondary"))
            case Show(dialog):
                self.inputs.append((tick, "show", dialog))
            case Play():
                self.inputs.append((tick, "play", given))
            case Advice():
                self.inputs.append((tick, "advice", given))
            case Clock(now, 0):
                self.inputs.append((tick, "clock", float(now)))
            case Clock(now, zone):
                self.inputs.append((tick, "clock", float(now), float(zone)))

    def inputs_by_tick(self) -> dict[int, list[Input]]:
        """The inputs, ready to be played."""
        found: dict[int, list[Input]] = defaultdict(list)
        for entry in self.inputs:
            match entry:
                case (tick, "secondary"):
                    found[tick].append(Secondary())
                case (tick, "show", str(dialog)):
                    found[tick].append(Show(dialog))
                case (tick, "play" | "advice", Play() | Advice() as given):
                    found[tick].append(given)
                case (tick, "clock", float(now)):
                    found[tick].append(Clock(now))
                case (tick, "clock", float(now), float(zone)):
                    found[tick].append(Clock(now, zone))
                case (tick, "pinch", Point() as at, float(factor), Point() as shift):
                    found[tick].append(Pinch(at, factor, shift))
                case (tick, "slide", str(widget), int() | None as row, float(share)):
                    found[tick].append(Slide(widget, row, share))
                case (tick, "wheel", float(distance)):
                    found[tick].append(Wheel(distance))
                case (tick, "widget", str(widget), int() | None as row):
                    found[tick].append(Press(widget, row))
                case (tick, "watch", float(x), float(y)):
                    found[tick].append(Watch(Point(x, y)))
                case (tick, action, float(x), float(y)):
                    found[tick].append(Pointer(action, Point(x, y)))
        return found


class Recording(Versioned):
    """A stretch of play of one game. Each restart or new level begins another take."""

    migrations = RECORDING_MIGRATIONS

    format: int = 2
    game: str
    """The game's id, or its folder if it is neither shipped nor installed."""
    mode: str = ""
    fingerprint: str
    physics: str
    takes: list[Take]

    @staticmethod
    def read(path: Path) -> "Recording":
        """Reads a file."""
        try:
            recording = parse(Recording, path.read_bytes())
        except OSError as error:
            raise FaultError.at(Place(path), f"Cannot read this file: {error.strerror}.") from error
        except NewerFormatError as error:
            raise FaultError.at(Place(path), "This recording needs a newer Popdrop.") from error
        except ValueError as error:
            raise FaultError.at(
                Place(path), "This is not a recording, or it is damaged."
            ) from error
        if not recording.takes:
            raise FaultError.at(Place(path), "This recording is empty.")
        return recording

    def write(self, path: Path) -> None:
        """Writes a file."""
        path.write_text(self.model_dump_json(), encoding="utf-8")


class CrashError(Exception):
    """An unexpected error in play, which is its cause, with the recording that led to it."""

    def __init__(self, recording: Recording | None) -> None:
        super().__init__()
        self.recording = recording


def physics_version() -> str:
    """What must be the same for physics to repeat bit for bit."""
    library = f"pymunk {version('pymunk')}" if find_spec("pymunk") else "no physics"
    return f"{library} on {platform.system()} {platform.machine()}"
