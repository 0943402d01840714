"""Sound through Web Audio. Every clip is baked: synthesising a song here would take ten seconds."""

from collections.abc import Callable
from typing import Any

from popdrop_page import sound

from engine.audio.samples import Samples
from engine.storage.baked import baked_name


class WebAudio:
    """The web's `SoundOutput`. Its clips are the page's."""

    playing = True

    def __init__(self) -> None:
        self._music: object = None
        self._volumes: object = None

    def load(self, recipe: str, render: Callable[[], Samples]) -> Any:
        """Has the page fetch and decode it."""
        return sound.load(baked_name(recipe, ".mp3"))

    def play(self, clip: Any, speed: float, gains: Samples) -> float:
        """Starts an effect."""
        return float(sound.play(clip, speed, *gains.tolist()))

    def loop(self, clip: Any | None) -> None:
        """Tells the page of a change."""
        if clip is not self._music:
            self._music = clip
            sound.loop(clip)

    def set_volumes(self, music: float, effects: float) -> None:
        """Tells the page of a change."""
        if (music, effects) != self._volumes:
            self._volumes = music, effects
            sound.setVolumes(music, effects)

    def close(self) -> None:
        """Stops at once."""
        sound.close()
