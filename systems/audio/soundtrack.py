"""Plays a world's music and the sounds that its events ask for."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable

from components.audio import (
    Music,
    Sound,
    Sounded,
)
from engine.audio.output import Clip, SoundOutput
from engine.audio.samples import Samples, pan_gains
from engine.events import Event
from engine.loading.definition import Definition
from engine.world import World
from systems.audio.jobs import music_job, sound_job


class Soundtrack:
    """Has an output get each sound ready, and tells it when to play which."""

    def __init__(self, output: SoundOutput) -> None:
        self._output = output
        self._clips: dict[str, Clip] = {}
        self._sounds: dict[Definition, dict[str, Clip]] = {}
        self._song: Clip | None = None
        self._sounding: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self._random = random.Random(0)

    def follow(self, worlds: list[World]) -> None:
        """Gets the sounds of these worlds ready, and plays the first one's song until it ends."""
        self._prepare([world.definition for world in worlds])
        self._output.loop(self._song if worlds[0].playing else None)

    def hear(self, definition: Definition, events: Iterable[Event], time: float) -> None:
        """Starts the sounds that the events of a followed world ask for."""
        for event in events:
            if isinstance(event, Sounded):
                self._start(definition, event, time)

    def _prepare(self, definitions: list[Definition]) -> None:
        if self._sounds.keys() == set(definitions):
            return
        earlier, self._clips = self._clips, {}

        def load(recipe: str, render: Callable[[], Samples]) -> Clip:
            known = self._clips.get(recipe) or earlier.get(recipe)
            self._clips[recipe] = known or self._output.load(recipe, render)
            return self._clips[recipe]

        self._sounds = {
            definition: {
                name: load(*sound_job(definition, sound))
                for name, sound in definition.all(Sound).items()
            }
            for definition in definitions
        }
        first, self._song = definitions[0], None
        if music := first.section(Music):
            self._song = load(*music_job(first, music))
        for recipe in earlier.keys() - self._clips:
            earlier[recipe].cancel()

    def _start(self, definition: Definition, cue: Sounded, time: float) -> None:
        sound = definition.all(Sound)[cue.name]
        spans = self._sounding[cue.name] = [s for s in self._sounding[cue.name] if s[1] > time]
        crowded = len(spans) >= sound.most or (spans and time - spans[-1][0] < sound.gap)
        if crowded or (clip := self._sounds.get(definition, {}).get(cue.name)) is None:
            return
        detune = 2 ** (self._random.uniform(-sound.vary, sound.vary) / 12)
        gains = pan_gains(cue.pan) * (sound.volume * cue.volume)
        if seconds := self._output.play(clip, cue.pitch * detune, gains):
            spans.append((time, time + seconds))
