"""Sounds and songs as MP3, which every browser decodes, Safari too."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import NamedTuple

import numpy as np
import soundfile

from components.audio import Music, Sound
from engine.audio.samples import RATE, Samples, as_floats
from engine.loading.definition import Definition
from engine.storage.baked import baked_name
from popdrop.export.packing import remembered
from systems.audio.jobs import Job, music_job, sound_job

_SONG_COMPRESSION, _EFFECT_COMPRESSION = 0.68, 0.5  # From 0, the best, to 1.
_LEAD = RATE // 4
"""Frames of a song's end before it, and of its start after. A decoder may shift it by 2,000."""


class BakedSound(NamedTuple):
    """A sound, under the name by which the page asks for it."""

    name: str
    mp3: bytes
    loop: tuple[int, int] | None
    """For a song: the frame at which its loop starts, and how many it has."""


def baked_sounds(definitions: Iterable[Definition]) -> Iterator[BakedSound]:
    """Each sound and song of some levels, once."""
    effects: dict[str, Job] = {}
    songs: dict[str, Job] = {}
    for definition in definitions:
        jobs = (sound_job(definition, sound) for sound in definition.all(Sound).values())
        effects |= {job.recipe: job for job in jobs}
        if music := definition.section(Music):
            job = music_job(definition, music)
            songs[job.recipe] = job
    for recipe, render in effects.values():
        yield BakedSound(baked_name(recipe, ".mp3"), _mp3(render(), _EFFECT_COMPRESSION), None)
    for recipe, render in songs.values():
        song = render()
        wrapped = song.take(np.arange(-_LEAD, len(song) + _LEAD), axis=0, mode="wrap")
        yield BakedSound(
            baked_name(recipe, ".mp3"), _mp3(wrapped, _SONG_COMPRESSION), (_LEAD, len(song))
        )


def _mp3(stereo: Samples, compression: float) -> bytes:
    def encode() -> bytes:
        padded = np.pad(as_floats(stereo), ((0, max(0, _LEAD // 4 - len(stereo))), (0, 0)))
        options = {"format": "MP3", "bitrate_mode": "VARIABLE", "compression_level": compression}
        soundfile.write(content := BytesIO(), padded, RATE, **options)
        return content.getvalue()

    return remembered(f"mp3 {compression}", stereo.tobytes(), encode)
