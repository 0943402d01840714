"""Sound as arrays: float32 from -1 to 1, with a row for each frame if it is stereo."""

import math
import wave
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Samples = NDArray[np.floating[Any]]

FULL_SCALE = 32767
_KNEE = 0.7
_STRETCH = 1 << 18  # Frames resampled at once. A whole song would take a gigabyte.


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


def length_at(stereo: Samples, speed: float) -> int:
    """How many frames a sound lasts when it is played faster, and so higher."""
    return len(stereo) if speed == 1 else max(0, math.ceil((len(stereo) - 1) / speed))


def stretch_of(stereo: Samples, speed: float, start: int, frames: int) -> Samples:
    """Some frames of a sound that is played at a speed, as floats. At its end they are fewer."""
    if speed == 1:
        return as_floats(stereo[start : start + frames])
    positions = np.arange(start, min(start + frames, length_at(stereo, speed))) * speed
    index = np.minimum(positions.astype(np.intp), len(stereo) - 2)
    share = (positions - index).astype(np.float32)[:, None]
    before, after = (as_floats(stereo.take(rows, axis=0)) for rows in (index, index + 1))
    blended: Samples = before + (after - before) * share
    return blended


def resampled(stereo: Samples, speed: float) -> Samples:
    """All of a sound at a speed, in as many bits as it had."""
    if speed == 1:
        return stereo
    blended = np.empty((length_at(stereo, speed), 2), stereo.dtype)
    unit = FULL_SCALE if stereo.dtype.kind == "i" else 1
    for start in range(0, len(blended), _STRETCH):
        blended[start : start + _STRETCH] = stretch_of(stereo, speed, start, _STRETCH) * unit
    return blended


def write_wav(path: Path, blocks: Iterable[Samples]) -> None:
    """Writes stretches of stereo, one after another, in 16 bits."""
    with path.open("wb") as raw, wave.open(raw, "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        for block in blocks:
            file.writeframesraw((block * FULL_SCALE).astype("<i2").tobytes())
