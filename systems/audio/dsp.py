"""Signal processing, as pure functions on float32 arrays."""

import numpy as np

from engine.audio.samples import RATE, Samples

_TABLE = 2048
_HIGHEST_PARTIAL = 16_000.0
_ROOM_DAMPING = 4500.0


def times(seconds: float) -> Samples:
    """The time of each sample of a duration."""
    return np.arange(max(2, round(seconds * RATE)), dtype=np.float32) / RATE


def oscillate(wave: str, cycles: Samples, frequency: float) -> Samples:
    """A wave at a phase given in cycles, without the partials that would alias."""
    if wave == "sine":
        sine: Samples = np.sin(cycles % 1 * (2 * np.pi), dtype=np.float32)
        return sine
    partials = np.arange(1, int(np.clip(_HIGHEST_PARTIAL / frequency, 1, _TABLE // 4)) + 1)
    odd = partials % 2
    weights = {
        "saw": 0.55 / partials,
        "square": odd / partials,
        "triangle": 0.8 * odd * (-1.0) ** (partials // 2) / partials**2,
    }[wave]
    table = np.fft.irfft(np.concatenate(([0], -0.5j * _TABLE * weights)), _TABLE)
    looped = np.append(table, table[0])
    return np.interp(cycles % 1 * _TABLE, np.arange(_TABLE + 1), looped).astype(np.float32)


def pluck(cycles: Samples, frequency: float, noise: np.random.Generator) -> Samples:
    """A Karplus-Strong string: one period of noise, smoothed a little more on every pass."""
    period = max(4, round(RATE / frequency))
    lap = np.cumsum(noise.uniform(-1, 1, period))
    lap -= np.linspace(0, lap[-1], period)
    lap = np.roll(lap, period // 5) - lap  # Plucked a fifth of the way along.
    spectrum = np.fft.rfft(lap / np.abs(lap).max())
    loss = np.cos(np.pi * np.arange(len(spectrum)) / period) ** 2
    laps = np.arange(int(cycles.max()) + 2)[:, None]
    string = np.fft.irfft(spectrum * loss**laps, period).ravel()
    return np.interp(cycles * period, np.arange(len(string)), string).astype(np.float32)


def filtered(samples: Samples, lowpass: float | None, highpass: float | None = None) -> Samples:
    """Second-order low and high passes, without phase shift, along the first axis."""
    if lowpass is None and highpass is None:
        return samples
    size = _fast_size(len(samples) + 2048)
    hertz = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    gain = np.ones_like(hertz)
    if lowpass:
        gain /= np.sqrt(1 + (hertz / lowpass) ** 4)
    if highpass:
        gain *= hertz**2 / np.sqrt(highpass**4 + hertz**4)
    spectrum = np.fft.rfft(samples.T, size) * gain
    return np.fft.irfft(spectrum, size).T[: len(samples)].astype(np.float32)


def reverberate(stereo: Samples, seconds: float) -> Samples:
    """The sound of a room that rings for so long. The result is that much longer."""
    time = times(seconds)[:, None]
    noise = np.random.default_rng(0).standard_normal((len(time), 2), np.float32)
    response = filtered(noise * np.exp(-6.9 * time / seconds), _ROOM_DAMPING, 200)
    response *= np.minimum(1, time / 0.02)
    response /= np.sqrt((response**2).sum(axis=0))
    length = len(stereo) + len(response)
    size = _fast_size(length)
    spectrum = np.fft.rfft(stereo.T, size) * np.fft.rfft(response.T, size)
    return np.fft.irfft(spectrum, size).T[:length].astype(np.float32)


def add_round(loop: Samples, stereo: Samples, start: int) -> None:
    """Adds sound to a loop. What rings past its end comes at its start, so the seam is silent."""
    while len(stereo):
        start %= len(loop)
        part, stereo = stereo[: len(loop) - start], stereo[len(loop) - start :]
        loop[start : start + len(part)] += part
        start += len(part)


def _fast_size(least: int) -> int:
    """A length with small prime factors, which a Fourier transform needs to be quick."""
    step = 1 << max(0, least.bit_length() - 4)
    return -(-least // step) * step
