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


def resampled(stereo: Samples, speed: float) -> Samples:
    """The sound played faster, and so higher."""
    if speed == 1:
        return stereo
    blended = np.empty((max(0, math.ceil((len(stereo) - 1) / speed)), 2), stereo.dtype)
    for start in range(0, len(blended), _STRETCH):
        positions = np.arange(start, min(start + _STRETCH, len(blended))) * speed
        index = np.minimum(positions.astype(np.intp), len(stereo) - 2)
        share = (positions - index).astype(np.float32)[:, None]
        blended[start : start + _STRETCH] = stereo[index] * (1 - share) + stereo[index + 1] * share
    return blended


def write_wav(path: Path, blocks: Iterable[Samples]) -> None:
    """Writes stretches of stereo, one after another, in 16 bits."""
    with path.open("wb") as raw, wave.open(raw, "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        for block in blocks:
            file.writeframesraw((block * FULL_SCALE).astype("<i2").tobytes())
