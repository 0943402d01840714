"""The main loop: a window, a speaker and gamepads around a stage or a replay."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any

from components.cues import Rumble
from engine.audio.device import Speaker
from engine.audio.mixer import Mixer
from engine.events import Event
from engine.faults import FaultError, MachineError
from engine.haptics import connected_gamepads, rumble
from engine.inputs import Listener
from engine.pacing import Pacer
from engine.units import ticks_in
from engine.window import Window
from popdrop.capture import EPILOGUE_SECONDS
from popdrop.replay import Replay
from popdrop.stage import Stage
from systems.audio.soundtrack import Soundtrack
from systems.render.renderer import Renderer
from systems.render.scene import Scenes
from systems.ui.router import Surface

NAME = "Popdrop"

_SHORTEST_FRAME = 1 / 150  # For drivers that do not wait for the screen.
_HIDDEN_FRAME = 1 / 15


class Theatre:
    """Shows, sounds and shakes what surfaces do. None of it changes play."""

    def __init__(self, title: str, listener: Listener) -> None:
        self._exits = ExitStack()
        self.window = self._exits.enter_context(closing(Window(title, listener)))
        for request in (signal.SIGINT, signal.SIGTERM):  # Leave between ticks, and save.
            signal.signal(request, lambda *_: self.window.on_close())
        self._renderer = Renderer(self.window.gl)
        self._scenes = Scenes()
        self._pacer = Pacer()
        self._mixer = Mixer()
        self._soundtrack: Soundtrack | None = None
        self._pads = connected_gamepads()
        self._rumbles, self._calm, self._symbols = True, False, False
        try:
            self._exits.enter_context(closing(Speaker(self._mixer)))
        except MachineError as error:
            print(f"Playing without sound. {error}", file=sys.stderr)
        else:
            self._soundtrack = self._exits.enter_context(closing(Soundtrack(self._mixer)))

    def frames(self) -> Iterator[int]:
        """Yields the number of ticks that are due for each frame, until the window closes."""
        last = time.perf_counter()
        while not self.window.closing:
            least = _SHORTEST_FRAME if self.window.visible else _HIDDEN_FRAME
            time.sleep(max(0, last + least - time.perf_counter()))
            self.window.poll()
            now = time.perf_counter()
            elapsed, last = now - last, now
            yield self._pacer.ticks_due(elapsed)

    def apply(self, title: str, settings: dict[str, Any]) -> None:
        """Follows the player's settings."""
        self.window.adjust(title, full_screen=settings["full_screen"])
        self._mixer.music_volume = _loudness(settings["music_volume"])
        self._mixer.effects_volume = _loudness(settings["effects_volume"])
        self._rumbles, self._calm = settings["rumble"], settings["reduced_motion"]
        self._symbols = settings["symbols"]

    def hear(self, surface: Surface, events: list[Event]) -> None:
        """Takes a tick's events."""
        self._scenes[surface].hear(events)
        if self._soundtrack:
            self._soundtrack.hear(surface.world.definition, events, time.perf_counter())
        for event in events:
            if self._rumbles and isinstance(event, Rumble):
                rumble(self._pads, event.strength, event.seconds, event.delay)

    def present(self, surfaces: list[Surface], running: Surface) -> None:
        """Draws a frame. A surface behind the running one stands still."""
        if self._soundtrack:
            self._soundtrack.follow([surface.world for surface in surfaces])
        if not self.window.visible:
            return
        scenes, viewport = self._scenes.only(surfaces), self.window.viewport
        for scene in scenes:
            scene.calm, scene.symbols = self._calm, self._symbols
        self._scenes[running].progress = self._pacer.progress
        self._renderer.draw(scenes, viewport)
        self.window.show(self._renderer.frame)
        self._renderer.warm(surfaces[0].world, viewport)

    def close(self) -> None:
        """Closes the speaker and the window."""
        self._exits.close()


def _loudness(percent: float) -> float:
    """Squared, so that equal steps sound about equal."""
    return (percent / 100) ** 2


def perform(stage: Stage) -> None:
    """Runs the stage in a window until the player leaves.

    A fault in a game that was started by name ends the program. One in a game from the launcher
    only ends that game.
    """
    named = stage.session
    with closing(Theatre(_title(stage), stage)) as theatre:
        for due in theatre.frames():
            try:
                for _ in range(due):
                    for surface, events in stage.tick():
                        theatre.hear(surface, events)
                theatre.apply(_title(stage), stage.settings)
                theatre.present(stage.surfaces, stage.front)
            except FaultError as error:
                if named and stage.session is named:
                    raise
                print(error, file=sys.stderr)
                stage.abandon(error)
    stage.save()


def _title(stage: Stage) -> str:
    return f"{stage.session.game.title} - {NAME}" if stage.session else NAME


def show_replay(replay: Replay) -> None:
    """Plays a recording in a window, which closes a moment after its end."""
    title = f"{replay.world.definition.header.title} (replay) - {NAME}"
    left = replay.remaining + ticks_in(EPILOGUE_SECONDS)
    with closing(Theatre(title, Listener())) as theatre:
        for due in theatre.frames():
            for _ in range(due):
                events = replay.tick()
                theatre.hear(replay.surface, events)
            theatre.present([replay.surface], replay.surface)
            if (left := left - due) <= 0:
                return
