"""How each sound and song is made, and the recipe by which it is known."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from components.audio import (
    MOST_SONG_SECONDS,
    MOST_SOUND_SECONDS,
    Instrument,
    Music,
    Song,
    Sound,
    Track,
)
from engine.audio.recordings import read_music, read_recording
from engine.audio.samples import FULL_SCALE, Samples
from engine.loading.definition import Definition
from engine.storage.cache import cached
from systems.audio import dsp, synth

_STAND_IN = b"Popdrop sound "


class Job(NamedTuple):
    """What a `SoundOutput` loads."""

    recipe: str
    render: Callable[[], Samples]


def sound_job(definition: Definition, sound: Sound) -> Job:
    """How an effect is made."""
    if sound.file:
        render = partial(read_recording, sound.file, MOST_SOUND_SECONDS)
        return Job(f"sound {_digest(sound.file)}", render)
    synthesise = partial(synth.render_sound, sound, definition.all(Instrument))
    return _synthesis(repr(sound.parts), definition, sound.parts, synthesise)


def music_job(definition: Definition, music: Music) -> Job:
    """How a game's music is made."""
    if isinstance(music.song, Path):
        return Job(f"music {_digest(music.song)}", partial(_recorded_song, music.song))
    song = definition.all(Song)[music.song]
    render = partial(synth.render_song, song, definition.all(Instrument))
    return _synthesis(repr(song), definition, song.tracks.values(), render)


def _recorded_song(file: Path) -> Samples:
    return _in_16_bits(synth.at_song_loudness(read_music(file, MOST_SONG_SECONDS)))


def _in_16_bits(samples: Samples) -> Samples:
    samples *= FULL_SCALE  # In place, as a long song has a hundred megabytes.
    return samples.astype(np.int16)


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
    content = file.read_bytes()
    return (
        content.decode(errors="replace")
        if content.startswith(_STAND_IN)
        else stand_in_for(content).decode()
    )


def stand_in_for(content: bytes) -> bytes:
    """What an export, which has a sound baked, keeps of its file. It gives the same recipe."""
    return _STAND_IN + sha256(content).hexdigest().encode()


def _synthesis(
    score: str, definition: Definition, tracks: Iterable[Track], render: Callable[[], Samples]
) -> Job:
    recipe = score + repr([definition.all(Instrument)[track.instrument] for track in tracks])

    def load() -> Samples:
        stored = cached(
            _synth_source() + recipe.encode(),
            lambda: {"sound": _in_16_bits(render())},
        )
        return stored["sound"]

    return Job(recipe, load)


@cache
def _synth_source() -> bytes:
    """Part of every recipe, so that a better synthesiser never plays an old cache."""
    return b"".join(Path(str(module.__file__)).read_bytes() for module in (synth, dsp))
