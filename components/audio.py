"""Instruments, sound effects and songs."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from components.notation import Notes, Pitch
from engine.definition.checker import Checker
from engine.definition.spec import ConvertedBy, Entry, Section, Spec, setting
from engine.definition.tree import Text
from engine.definition.values import Fraction, OneOrMore, declared, file_in, name_in
from engine.events import Event
from engine.faults import hint
from engine.storage.kinds import SOUNDS

MOST_SONG_SECONDS = 300
MOST_SOUND_SECONDS = 30
MOST_NOTES = 20_000

Moment = Annotated[float, Field(ge=0, le=10)]
Hertz = Annotated[float, Field(ge=10, le=20_000)]
Gain = Annotated[float, Field(ge=0, le=10)]
Semitones = Annotated[float, Field(ge=-60, le=60)]
InstrumentName = Annotated[str, name_in("instruments")]
_SOUND_FILE = file_in("sounds", *SOUNDS)


class Modulation(Spec):
    """Frequency modulation, which gives bells, electric pianos and metal their colour."""

    ratio: float = setting("The modulator's frequency over the voice's.", 1.0, gt=0, le=40)
    depth: Gain = setting("How strong it starts.", 1.0)
    decay: Moment = setting("Seconds in which it falls to a third. 0 keeps it.", 0.0)


class Wobble(Spec):
    """A slow wave on pitch or loudness."""

    rate: float = setting("Waves a second.", 5.0, gt=0, le=200)
    depth: Gain = setting("Semitones for a vibrato, a share of the loudness for a tremolo.", 0.2)
    rise: Moment = setting("Seconds that it takes to set in.", 0.0)


class Voice(Spec):
    """One layer of an instrument."""

    wave: Literal["sine", "triangle", "saw", "square", "string", "noise"] = setting(
        "Its raw sound. `string` is a plucked string.", "sine"
    )
    ratio: float = setting("Its frequency over the note's.", 1.0, gt=0, le=40)
    gain: Gain = setting("Its loudness.", 1.0)
    attack: Moment = setting("Seconds to full loudness.", 0.003)
    decay: Moment = setting("Seconds in which it falls two thirds of the way to `sustain`.", 0.3)
    sustain: Fraction = setting("Loudness that remains while the note is held.", 0.0)
    release: Moment = setting("Seconds that it takes to fade after the note.", 0.08)
    scoop: Semitones = setting("Starts this many semitones off, and homes in.", 0.0)
    scoop_time: Moment = setting("Seconds in which two thirds of the scoop are done.", 0.03, gt=0)
    bend: Semitones = setting("Semitones that it slides over the note's length.", 0.0)
    fm: Modulation | None = setting("Frequency modulation.", None)
    vibrato: Wobble | None = setting("A wave on the pitch.", None)
    tremolo: Wobble | None = setting("A wave on the loudness.", None)
    lowpass: Hertz | None = setting("Dulls what is above this.", None)
    highpass: Hertz | None = setting("Thins what is below this.", None)
    sweep: Hertz | None = setting("Where the lowpass starts, before it moves to `lowpass`.", None)
    sweep_time: Moment = setting("Seconds in which two thirds of the sweep are done.", 0.1, gt=0)


class Instrument(Entry, name="instruments"):
    """Voices that sound together on each note."""

    voices: Annotated[tuple[Voice, ...], OneOrMore] = setting(
        "The layers.", min_length=1, max_length=16
    )
    pitch: Pitch = setting("The note that `x` plays.", 60)


class Track(Spec):
    """An instrument with its place in the mix."""

    shorthand = "instrument"

    instrument: InstrumentName = setting("What plays.")
    gain: Gain = setting("Its loudness among the others.", 1.0)
    pan: float = setting("From -1, left, to 1, right.", 0.0, ge=-1, le=1)
    reverb: Fraction = setting("How much of it goes into the room.", 0.0)
    strum: Moment = setting("Seconds between the notes of a chord.", 0.0)
    transpose: Semitones = setting("Semitones added to every note.", 0.0)


class Part(Track):
    """One line of a sound effect."""

    notes: Notes = setting("What it plays.", "x", validate_default=True)
    seconds: Moment = setting("The length of a bar.", 0.2, gt=0)
    delay: Moment = setting("Silence before it.", 0.0)


class Sound(Entry, name="sounds"):
    """A sound effect: parts that are synthesised, or a file."""

    parts: Annotated[tuple[Part, ...], OneOrMore] = setting(
        "Lines that play together.", (), max_length=32
    )
    file: Annotated[Path, _SOUND_FILE] | None = setting("A recording.", None)
    volume: Fraction = setting("The height of its peak.", 0.5)
    vary: Semitones = setting("Most that chance detunes it each time.", 0.0)
    most: int = setting("How many of it may sound at once.", 4, ge=1)
    gap: Moment = setting("Seconds before it can start again.", 0.03)

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.parts) == bool(self.file):
            raise ValueError("A sound takes either `parts` or `file`.")
        if any(part.notes.bars * part.seconds > MOST_SOUND_SECONDS for part in self.parts):
            raise ValueError(f"A sound may last {MOST_SOUND_SECONDS} seconds at most.")
        return self


class Song(Entry, name="songs"):
    """A loop. Every song is brought to the same loudness."""

    tempo: float = setting("Beats a minute.", ge=20, le=400)
    beats: int = setting("Beats in a bar.", 4, ge=1, le=16)
    swing: Fraction = setting("Delays every second half-beat. 1 is a triplet feel.", 0.0)
    room: Moment = setting("Seconds that the reverb rings.", 1.6, gt=0)
    lowpass: Hertz | None = setting("Dulls the whole mix above this.", None)
    tracks: dict[str, Track] = setting("The players, by name.")
    sections: dict[str, dict[str, Notes]] = setting(
        "For each section, each track's notes. Shorter lines repeat to match the longest."
    )
    form: tuple[str, ...] = setting("The sections in playing order.", min_length=1)

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        for name in self.form:
            if not self.sections.get(name):
                raise ValueError(f"This song has no section `{name}`.{hint(name, self.sections)}")
        for section, lines in self.sections.items():
            for name, tune in lines.items():
                if name not in self.tracks:
                    raise ValueError(f"This song has no track `{name}`.{hint(name, self.tracks)}")
                if (bars := self.bars_of(section)) % tune.bars:
                    raise ValueError(
                        f"`{name}` has {tune.bars} bars, which do not repeat evenly in the "
                        f"{bars} of section `{section}`."
                    )
        if self.seconds > MOST_SONG_SECONDS:
            raise ValueError(f"A song may last {MOST_SONG_SECONDS} seconds at most.")
        played = ((self.bars_of(name), self.sections[name].values()) for name in self.form)
        if sum(bars // t.bars * len(t.notes) for bars, tunes in played for t in tunes) > MOST_NOTES:
            raise ValueError(f"A song may have {MOST_NOTES:,} notes at most.")
        return self

    def bars_of(self, section: str) -> int:
        """The length of a section."""
        return max(tune.bars for tune in self.sections[section].values())

    @property
    def seconds(self) -> float:
        """The length of the loop."""
        return sum(map(self.bars_of, self.form)) * self.beats * 60 / self.tempo


def _song_or_file(node: Any) -> str | Path:
    if not isinstance(node, Text):
        raise ValueError("`music` needs the name of a song, or of a sound file.")
    if "." in node and node not in Checker.current().names["songs"]:
        file: Path = _SOUND_FILE.convert(node)
        return file
    return declared("songs", node)


class Music(Section, name="music"):
    """The song that plays until the level is won or lost."""

    shorthand = "song"

    song: Annotated[str | Path, ConvertedBy(_song_or_file), "a name in `songs`, or a file"] = (
        setting("Which song. A sound file is looped, at the loudness of every song.")
    )


class Sounded(Event, name="sound"):
    """A sound effect is to play."""

    name: str = setting("Which sound.")
    pitch: float = setting("Multiplies its frequency.")
    volume: float = setting("Multiplies its loudness.")
    pan: float = setting("From -1, left, to 1, right.")
