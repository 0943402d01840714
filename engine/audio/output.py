"""Where sound goes: the interface that a platform fills, and the one that mixes in Python."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, Protocol

from engine.audio.mixer import Mixer
from engine.audio.samples import RATE, Samples, length_at


class Clip(Protocol):
    """A sound or a song that an output has been asked to get ready."""

    def cancel(self) -> object:
        """Says that it is no longer needed."""


class SoundOutput(Protocol):
    """Plays clips. One that is not ready yet is skipped, so that sound never delays a frame."""

    playing: bool
    """Whether anything could be heard."""

    def load(self, recipe: str, render: Callable[[], Samples]) -> Any:
        """Starts to get a `Clip` ready. The recipe holds all that its sound depends on."""

    def play(self, clip: Any, speed: float, gains: Samples) -> float:
        """Starts an effect, with a gain for each side. Returns its seconds, or 0 if skipped."""

    def loop(self, clip: Any | None) -> None:
        """Says which music should play. The one before it fades out."""

    def set_volumes(self, music: float, effects: float) -> None:
        """Each is from 0 to 1."""

    def close(self) -> None:
        """Stops at once."""


class MixedOutput:
    """Plays into a mixer, and has a worker render its clips."""

    playing = True

    def __init__(self, worker: Executor) -> None:
        self.mixer = Mixer()
        self._worker = worker

    def load(self, recipe: str, render: Callable[[], Samples]) -> Future[Samples]:
        """Gives the job to the worker."""
        return self._worker.submit(render)

    def play(self, clip: Future[Samples], speed: float, gains: Samples) -> float:
        """Hands it to the mixer."""
        if not clip.done():
            return 0.0
        self.mixer.play(clip.result(), speed, gains)
        return length_at(clip.result(), speed) / RATE

    def loop(self, clip: Future[Samples] | None) -> None:
        """Until the clip is ready, there is no music."""
        self.mixer.music = clip.result() if clip and clip.done() else None

    def set_volumes(self, music: float, effects: float) -> None:
        """Passes them to the mixer."""
        self.mixer.music_volume, self.mixer.effects_volume = music, effects

    def close(self) -> None:
        """Abandons what is not rendered yet."""
        self._worker.shutdown(wait=False, cancel_futures=True)
