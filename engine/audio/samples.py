"""Sound as arrays: float32 from -1 to 1, with a row for each frame if it is stereo."""

import wave
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.faults import FaultError, Place

RATE = 44_100

Samples = NDArray[np.floating[Any]]

FULL_SCALE = 32767
_KNEE = 0.7


def as_floats(samples: Samples) -> Samples:
    """Sound that may be kept in 16 bits, which halves the memory that a song takes."""
    return samples / np.float32(FULL_SCALE) if samples.dtype.kind == "i" else samples


def pan_gains(pan: float) -> Samples:
    """Left and right gains of equal power, both 1 in the middle."""
    return np.sqrt(np.array([1 - pan, 1 + pan], np.float32))


def limited(samples: Samples) -> Samples:
    """Leaves quiet sound alone and rounds off loud peaks, so that nothing clips."""
    if np.abs(samples).max(initial=0) <= _KNEE:
        return samples
    quiet, room = np.clip(samples, -_KNEE, _KNEE), 0.98 - _KNEE
    rounded: Samples = quiet + room * np.tanh((samples - quiet) / room)
    return rounded


def resampled(stereo: Samples, speed: float) -> Samples:
    """The sound played faster, and so higher."""
    if speed == 1:
        return stereo
    positions = np.arange(0, len(stereo) - 1, speed)
    index = positions.astype(np.intp)
    share = (positions - index).astype(np.float32)[:, None]
    blended: Samples = stereo[index] * (1 - share) + stereo[index + 1] * share
    return blended


def read_recording(path: Path, most_seconds: float) -> Samples:
    """A WAV or OGG file of any rate, as stereo."""
    import soundfile

    try:
        with soundfile.SoundFile(path) as file:
            if file.frames > most_seconds * file.samplerate:
                raise FaultError.at(
                    Place(path), f"A sound may last {most_seconds} seconds at most."
                )
            channels, rate = file.read(dtype="float32", always_2d=True), file.samplerate
    except soundfile.SoundFileError as error:
        raise FaultError.at(Place(path), "This is not a WAV or OGG sound.") from error
    return resampled(channels[:, [0, min(1, channels.shape[1] - 1)]], rate / RATE)


def write_wav(path: Path, blocks: Iterable[Samples]) -> None:
    """Writes stretches of stereo, one after another, in 16 bits."""
    with path.open("wb") as raw, wave.open(raw, "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        for block in blocks:
            file.writeframesraw((block * FULL_SCALE).astype("<i2").tobytes())
