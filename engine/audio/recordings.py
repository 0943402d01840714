"""Reads sound files, with libsndfile, which tells their kind by their content."""

from pathlib import Path
from typing import Any

import numpy as np

from engine.audio.samples import RATE, Samples, resampled
from engine.faults import FaultError, Place

MOST_FRAMES = 60_000_000
"""Five minutes at 192 kHz. A small file can claim any rate."""

_BLOCK = 1 << 16
# What each speaker gives to the left and to the right.
_FRONT = {"L": (1, 0), "R": (0, 1), "C": (0.707, 0.707)}
_BASS, _SURROUND = {"B": (0.5, 0.5)}, {"l": (0.707, 0), "r": (0, 0.707)}
_SHARES = _FRONT | _BASS | _SURROUND
# The order of the speakers, by their number. Vorbis and Opus have one of their own.
_USUAL_ORDERS = {3: "LRC", 4: "LRlr", 5: "LRClr", 6: "LRCBlr", 7: "LRCBClr", 8: "LRCBlrlr"}
_OGG_ORDERS = {3: "LCR", 4: "LRlr", 5: "LCRlr", 6: "LCRlrB", 7: "LCRlrCB", 8: "LCRlrlrB"}


def read_recording(path: Path, most_seconds: float) -> Samples:
    """A sound file of any rate and any number of channels, as stereo."""
    import soundfile

    try:
        with soundfile.SoundFile(path) as file:
            stereo, rate = _stereo(file, most_seconds), file.samplerate
    except soundfile.SoundFileError as error:
        message = "This is not a WAV, OGG, Opus, MP3, FLAC or AIFF sound, or it is damaged."
        raise FaultError.at(Place(path), message) from error
    except ValueError as error:
        raise FaultError.at(Place(path), str(error)) from error
    return resampled(stereo, rate / RATE)


def read_music(path: Path, most_seconds: float) -> Samples:
    """A recording that can be looped."""
    if not len(stereo := read_recording(path, most_seconds)):
        raise FaultError.at(Place(path), "This music is empty.")
    return stereo


def _stereo(file: Any, most_seconds: float) -> Samples:
    """Counts as it reads, because the length in a header may be a guess."""
    gains, frames = _gains(file.channels, file.format), 0
    blocks = [np.zeros((0, 2), np.float32)]
    while len(block := file.read(_BLOCK // file.channels, dtype="float32", always_2d=True)):
        frames += len(block)
        if frames > most_seconds * file.samplerate:
            raise ValueError(f"This sound may last {most_seconds} seconds at most.")
        if frames > MOST_FRAMES:
            raise ValueError(f"A sound may have {MOST_FRAMES:,} samples a channel at most.")
        blocks.append(np.nan_to_num(block, posinf=1, neginf=-1) @ gains)
    stereo: Samples = np.concatenate(blocks)
    if file.channels > 2:  # The speakers add up, and must not clip.
        stereo /= max(1, stereo.max(initial=0), -stereo.min(initial=0))
    return stereo


def _gains(channels: int, container: str) -> Samples:
    """A row for each channel. Where there is no known order, they take turns left and right."""
    if channels == 1:
        return np.ones((1, 2), np.float32)
    orders = _OGG_ORDERS if container == "OGG" else _USUAL_ORDERS
    order = orders.get(channels, ("LR" * channels)[:channels])
    return np.array([_SHARES[speaker] for speaker in order], np.float32)
