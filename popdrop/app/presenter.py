"""A window, a speaker and gamepads: all that shows, sounds and shakes. None of it changes play."""

import gc
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any

from components.cues import Rumble
from engine.audio.mixer import Mixer
from engine.events import Event
from engine.inputs import Listener
from engine.pacing import Pacer
from engine.platform.desktop.gamepads import Gamepads, rumble
from engine.platform.desktop.graphics import is_software
from engine.platform.desktop.speaker import Speaker
from engine.platform.desktop.window import Window
from systems.audio.soundtrack import Soundtrack
from systems.render.renderer import Renderer
from systems.render.scene import Scenes
from systems.ui.layout import open_dialogs
from systems.ui.router import Surface

_SHORTEST_FRAME = 1 / 150  # For drivers that do not wait for the screen.
_RESTING_FRAME = 1 / 20
_SETTLING_SECONDS = 0.6  # How long a paused screen may go on moving after a change.
_FADE_SECONDS = 0.2
_SLOW_FRAME, _PROGRESS_FRAME = 0.25, 0.08  # When a wait gets a bar, and how often that is drawn.


class Presenter:
    """Presents surfaces. Sound and gamepads start after the first frame, so as not to delay it."""

    def __init__(self, title: str, listener: Listener) -> None:
        self._exits, self._listener = ExitStack(), listener
        self.window = self._exits.enter_context(closing(Window(title, listener)))
        for request in (signal.SIGINT, signal.SIGTERM):  # Leave between ticks, and save.
            signal.signal(request, lambda *_: self.window.on_close())
        self.renderer = Renderer(
            self.window.gl,
            self._note_loading,
            incremental=is_software(self.window.gl),
            flush=self.window.flush,
        )
        self.speaker: Speaker | None = None
        self._scenes, self._pacer, self._mixer = Scenes(), Pacer(), Mixer()
        self._soundtrack = self._exits.enter_context(closing(Soundtrack(self._mixer)))
        self._pads: Gamepads | None = None
        self._rumbles, self._calm, self._symbols = True, False, False
        self._resting = False
        self._seen: object = None
        self._page: tuple[Surface | None, list[str]] = (None, [])
        self._changed_at = self._faded_at = -1.0
        self._loading: tuple[float, int] | None = None  # When to draw the bar next, and pictures.

    def frames(self) -> Iterator[int]:
        """Yields the number of ticks that are due for each frame, until the window closes."""
        last = time.perf_counter()
        while not self.window.closing:
            least = _RESTING_FRAME if self._resting else _SHORTEST_FRAME
            time.sleep(max(0, last + least - time.perf_counter()))
            if self._pads:
                self._pads.poll()
            self.window.poll()
            now = time.perf_counter()
            elapsed, last = now - last, now
            due = self._pacer.ticks_due(elapsed)
            yield min(due, 1) if self._resting else due

    def apply(self, title: str, settings: dict[str, Any]) -> None:
        """Follows the player's settings."""
        self.window.adjust(
            title, full_screen=settings["full_screen"], margin=settings["safe_margin"]
        )
        self._mixer.music_volume = _loudness(settings["music_volume"])
        self._mixer.effects_volume = _loudness(settings["effects_volume"])
        self._rumbles, self._calm = settings["rumble"], settings["reduced_motion"]
        self._symbols = settings["symbols"]

    def hear(self, surface: Surface, events: list[Event]) -> None:
        """Takes a tick's events."""
        self._scenes[surface].hear(events)
        if events:
            self.window.stale = True
        if self.speaker and self.speaker.playing:
            self._soundtrack.hear(surface.world.definition, events, time.perf_counter())
        for event in events:
            if self._rumbles and self._pads and isinstance(event, Rumble):
                rumble(self._pads.connected, event.strength, event.seconds, event.delay)

    def present(self, surfaces: list[Surface], running: Surface) -> None:
        """Draws a frame, unless the window is hidden or a paused screen has not changed."""
        if self.speaker and self.speaker.playing:
            self._soundtrack.follow([surface.world for surface in surfaces])
        now, viewport = time.perf_counter(), self.window.viewport
        seen = (viewport, running.appearance)
        if running is surfaces[0] or self.window.stale or seen != self._seen:
            self._seen, self._changed_at = seen, now
        self._resting = not self.window.visible or now - self._changed_at > _SETTLING_SECONDS
        if self._resting:
            return
        scenes = self._scenes.only(surfaces)
        for scene in scenes:
            scene.calm, scene.symbols = self._calm, self._symbols
        self._scenes[running].progress = self._pacer.progress
        turned = self._turn_page(surfaces)
        self._loading = (now + _SLOW_FRAME, 0) if turned else None
        self.renderer.draw(scenes, viewport)
        self._loading = None
        if turned and self.speaker:  # Before the first frame there is nothing to fade from.
            self._faded_at = time.perf_counter()
        if (left := 1 - (time.perf_counter() - self._faded_at) / _FADE_SECONDS) > 0:
            self.renderer.frames.fade_from_kept(left)
        self.window.show(self.renderer.frame)
        if self.speaker is None:
            self._start_senses()
        self.renderer.warm(surfaces[0].world, viewport)

    def close(self) -> None:
        """Closes the speaker and the window."""
        self._exits.close()

    def _turn_page(self, surfaces: list[Surface]) -> bool:
        """Keeps the last frame when a world or a dialog has gone. New dialogs have an entrance."""
        dialogs = [name for surface in surfaces for name in open_dialogs(surface.world)]
        (surface, before), self._page = self._page, (surfaces[0], dialogs)
        if turned := surface is not surfaces[0] or not set(before) <= set(dialogs):
            self.renderer.frames.keep()
        return turned

    def _note_loading(self) -> None:
        """How many pictures a screen needs is not known, so each fills a share of what is left."""
        if self._loading:
            due, pictures = self._loading
            if (now := time.perf_counter()) > due:
                self.renderer.draw_progress(self.window.viewport, 1 - 0.96 ** (pictures + 1))
                self.window.show(self.renderer.frame)
                due = now + _PROGRESS_FRAME
            self._loading = due, pictures + 1

    def _start_senses(self) -> None:
        self.speaker = Speaker(
            self._mixer.mix, lambda why: print(f"Playing without sound. {why}", file=sys.stderr)
        )
        self._exits.enter_context(closing(self.speaker))
        self._pads = Gamepads(self._listener)
        gc.freeze()  # What is loaded by now stays, and searching it would take several frames.
        gc.enable()


def _loudness(percent: float) -> float:
    """Squared, so that equal steps sound about equal."""
    return (percent / 100) ** 2
