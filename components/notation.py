"""The notation of tunes, as in `C4 - E4 . | G4+B4! - x? x`.

Steps are separated by spaces and bars by `|`. A step is a note, notes joined by `+`, `x` for the
instrument's own pitch, `-` to hold or `.` to rest. `!` after it is loud and `?` soft.
The steps of a bar share its length equally, so a bar cannot come out too long.
"""

import re
from typing import Annotated, Any, NamedTuple

from engine.definition.spec import ConvertedBy

_PITCH = re.compile(r"([A-G])([#b]?)([0-8])")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1, "": 0}
_FORCES = {"!": 1.0, "?": 0.45}
_USUAL_FORCE = 0.75
MOST_CHARACTERS = 10_000


class Note(NamedTuple):
    """One note. Times are in bars."""

    start: float
    length: float
    pitch: int | None
    """A MIDI number, or none for the instrument's own."""
    force: float
    voice: int
    """Its place in its chord."""


class Tune(NamedTuple):
    """A line of notation."""

    notes: tuple[Note, ...]
    bars: int


def as_pitch(name: Any) -> int:
    """The MIDI number of a name such as `F#4`. Middle C, `C4`, is 60."""
    if not (parts := _PITCH.fullmatch(str(name))):
        raise ValueError(f"`{name}` is not a note. Write one like `C4`, `F#3` or `Bb5`.")
    return 12 * (int(parts[3]) + 1) + _SEMITONES[parts[1]] + _SEMITONES[parts[2]]


def as_tune(text: Any) -> Tune:
    """Parses notation."""
    if not isinstance(text, str):
        raise ValueError("Notes are one piece of text, such as `C4 E4 G4 -`.")
    bars = [steps for bar in text.split("|") if (steps := bar.split())]
    if not bars:
        raise ValueError("There are no notes here.")
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"A line of notes may have {MOST_CHARACTERS:,} characters at most.")
    notes: list[Note] = []
    sounding: list[Note] = []
    for number, steps in enumerate(bars):
        length = 1 / len(steps)
        for index, step in enumerate(steps):
            if step == "-":
                sounding = [note._replace(length=note.length + length) for note in sounding]
                continue
            notes += sounding
            try:
                sounding = _chord(step, number + index * length, length)
            except ValueError as error:
                raise ValueError(f"In bar {number + 1}: {error}") from error
    return Tune((*notes, *sounding), len(bars))


def _chord(step: str, start: float, length: float) -> list[Note]:
    names = [] if step == "." else step.rstrip("!?").split("+")
    force = _FORCES.get(step[-1], _USUAL_FORCE)
    return [
        Note(start, length, None if name == "x" else as_pitch(name), force, voice)
        for voice, name in enumerate(names)
    ]


Pitch = Annotated[int, ConvertedBy(as_pitch), "a note"]
Notes = Annotated[Tune, ConvertedBy(as_tune), "notes"]
