"""Adds up the music and the effects that are sounding."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from engine.audio.samples import RATE, Samples, as_floats, length_at, limited, stretch_of

MOST_EFFECTS = 24
MUSIC_FADE = 0.5
"""Seconds that music takes to come in or go out."""


@dataclass(eq=False)
class _Playing:
    samples: Samples
    position: int = 0
    speed: float = 1.0
    gains: Samples | float = 1.0


class Mixer:
    """The game's thread starts sounds; the device's thread calls `mix`. Neither ever waits."""

    def __init__(self) -> None:
        self.music_volume = 1.0
        self.effects_volume = 1.0
        self.music: Samples | None = None
        """The loop that should play. The one before it fades out first."""
        self._started: deque[_Playing] = deque(maxlen=MOST_EFFECTS)
        self._effects: list[_Playing] = []
        self._loop: _Playing | None = None
        self._loop_gain = 0.0

    def play(self, stereo: Samples, speed: float = 1.0, gains: Samples | float = 1.0) -> None:
        """Starts an effect. It is resampled as it plays: all at once would hold up a frame."""
        self._started.append(_Playing(stereo, 0, speed, gains))

    def mix(self, frames: int) -> Samples:
        """The next stretch of sound."""
        while self._started:
            self._effects.append(self._started.popleft())
        out: Samples = np.zeros((frames, 2), np.float32)
        for effect in self._effects:
            block = stretch_of(effect.samples, effect.speed, effect.position, frames)
            out[: len(block)] += block * effect.gains
            effect.position += frames
        sounding = (e for e in self._effects if e.position < length_at(e.samples, e.speed))
        self._effects = list(sounding)[-MOST_EFFECTS:]
        out *= self.effects_volume
        self._add_music(out)
        return limited(out)

    def _add_music(self, out: Samples) -> None:
        wanted = self.music
        if self._loop_gain == 0 and (self._loop is None or self._loop.samples is not wanted):
            self._loop = None if wanted is None else _Playing(wanted)
        if (loop := self._loop) is None:
            return
        target = self.music_volume if loop.samples is wanted else 0.0
        most = len(out) / (MUSIC_FADE * RATE)
        gain = max(self._loop_gain - most, min(self._loop_gain + most, target))
        end = loop.position + len(out)
        block = loop.samples[loop.position : end]
        if len(block) < len(out):
            block = loop.samples.take(range(loop.position, end), axis=0, mode="wrap")
        steady = gain == self._loop_gain  # Nearly always, and this is all that a paused game does.
        out += as_floats(block) * (
            gain if steady else np.linspace([self._loop_gain], gain, len(out))
        )
        loop.position, self._loop_gain = end % len(loop.samples), gain
