"""Plays a world's music and the sounds that its events ask for."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path

import numpy as np

from components.audio import (
    MOST_SONG_SECONDS,
    MOST_SOUND_SECONDS,
    Instrument,
    Music,
    Song,
    Sound,
    Sounded,
    Track,
)
from engine.audio.output import Clip, SoundOutput
from engine.audio.recordings import read_music, read_recording
from engine.audio.samples import FULL_SCALE, Samples, pan_gains
from engine.events import Event
from engine.loading.definition import Definition
from engine.storage.cache import cached
from engine.world import World
from systems.audio import dsp, synth


class Soundtrack:
    """Has an output get each sound ready, and tells it when to play which."""

    def __init__(self, output: SoundOutput) -> None:
        self._output = output
        self._clips: dict[str, Clip] = {}
        self._sounds: dict[Definition, dict[str, Clip]] = {}
        self._song: Clip | None = None
        self._sounding: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self._random = random.Random(0)

    def follow(self, worlds: list[World]) -> None:
        """Gets the sounds of these worlds ready, and plays the first one's song until it ends."""
        self._prepare([world.definition for world in worlds])
        self._output.loop(self._song if worlds[0].playing else None)

    def hear(self, definition: Definition, events: Iterable[Event], time: float) -> None:
        """Starts the sounds that the events of a followed world ask for."""
        for event in events:
            if isinstance(event, Sounded):
                self._start(definition, event, time)

    def _prepare(self, definitions: list[Definition]) -> None:
        if self._sounds.keys() == set(definitions):
            return
        earlier, self._clips = self._clips, {}

        def load(recipe: str, render: Callable[[], Samples]) -> Clip:
            known = self._clips.get(recipe) or earlier.get(recipe)
            self._clips[recipe] = known or self._output.load(recipe, render)
            return self._clips[recipe]

        self._sounds = {
            definition: {
                name: load(*_sound_job(definition, sound))
                for name, sound in definition.all(Sound).items()
            }
            for definition in definitions
        }
        first, self._song = definitions[0], None
        if music := first.section(Music):
            self._song = load(*_music_job(first, music))
        for recipe in earlier.keys() - self._clips:
            earlier[recipe].cancel()

    def _start(self, definition: Definition, cue: Sounded, time: float) -> None:
        sound = definition.all(Sound)[cue.name]
        spans = self._sounding[cue.name] = [s for s in self._sounding[cue.name] if s[1] > time]
        crowded = len(spans) >= sound.most or (spans and time - spans[-1][0] < sound.gap)
        if crowded or (clip := self._sounds.get(definition, {}).get(cue.name)) is None:
            return
        detune = 2 ** (self._random.uniform(-sound.vary, sound.vary) / 12)
        gains = pan_gains(cue.pan) * (sound.volume * cue.volume)
        if seconds := self._output.play(clip, cue.pitch * detune, gains):
            spans.append((time, time + seconds))


def _sound_job(definition: Definition, sound: Sound) -> tuple[str, Callable[[], Samples]]:
    if sound.file:
        return f"sound {_digest(sound.file)}", partial(
            read_recording, sound.file, MOST_SOUND_SECONDS
        )
    render = partial(synth.render_sound, sound, definition.all(Instrument))
    return _synthesis(repr(sound.parts), definition, sound.parts, render)


def _music_job(definition: Definition, music: Music) -> tuple[str, Callable[[], Samples]]:
    if isinstance(music.song, Path):
        return f"music {_digest(music.song)}", partial(_recorded_song, music.song)
    song = definition.all(Song)[music.song]
    render = partial(synth.render_song, song, definition.all(Instrument))
    return _synthesis(repr(song), definition, song.tracks.values(), render)


def _recorded_song(file: Path) -> Samples:
    return _in_16_bits(synth.at_song_loudness(read_music(file, MOST_SONG_SECONDS)))


def _in_16_bits(samples: Samples) -> Samples:
    return (samples * FULL_SCALE).astype(np.int16)


def _digest(file: Path) -> str:
    """A hash of a file's content. If that cannot be read, loading it will say so."""
    try:
        status = file.stat()
        return _digest_as_of(file, status.st_mtime_ns, status.st_size)
    except OSError:
        return str(file)


@lru_cache(maxsize=256)
def _digest_as_of(file: Path, *_stamp: int) -> str:
    """Remembered, because every level asks again, and a song is megabytes."""
    return sha256(file.read_bytes()).hexdigest()


def _synthesis(
    score: str, definition: Definition, tracks: Iterable[Track], render: Callable[[], Samples]
) -> tuple[str, Callable[[], Samples]]:
    recipe = score + repr([definition.all(Instrument)[track.instrument] for track in tracks])

    def load() -> Samples:
        stored = cached(
            _synth_source() + recipe.encode(),
            lambda: {"sound": _in_16_bits(render())},
        )
        return stored["sound"]

    return recipe, load


@cache
def _synth_source() -> bytes:
    """Part of every recipe, so that a better synthesiser never plays an old cache."""
    return b"".join(Path(str(module.__file__)).read_bytes() for module in (synth, dsp))
