"""All that shows, sounds and shakes. None of it changes play."""

import gc
import sys
import time
from typing import Any

from components.cues import Rumble
from engine.audio.output import SoundOutput
from engine.events import Event
from engine.inputs import Listener
from engine.pacing import Pacer
from engine.platform import current_platform
from engine.units import ticks_in
from engine.viewport import Viewport
from systems.audio.soundtrack import Soundtrack
from systems.render.renderer import Renderer
from systems.render.scene import Scene, Scenes
from systems.ui.layout import open_dialogs
from systems.ui.surface import Surface

# How long a paused screen may go on moving after a change. In ticks, as a stall holds it up too.
_SETTLING_TICKS = ticks_in(0.6)
_FADE_SECONDS = 0.2
_RESIZING_SECONDS = 0.25  # How long a size must last before pictures are made for it.
_SLOW_FRAME, _PROGRESS_FRAME = 0.25, 0.08  # When a wait gets a bar, and how often that is drawn.


class Presenter:
    """Presents surfaces. Sound starts after the first frame, so as not to delay it."""

    def __init__(self, title: str, listener: Listener) -> None:
        self.window = current_platform().window(title, listener)
        self._gl, self.renderer = self.window.gl, self._new_renderer()
        self.speaker: SoundOutput | None = None
        self._soundtrack: Soundtrack | None = None
        self._scenes, self._pacer = Scenes(), Pacer()
        self._rumbles, self._calm, self._symbols = True, False, False
        self._seen: object = None
        self._sized = self.window.viewport, -1.0  # And since when.
        self._page: tuple[Surface | None, list[str]] = (None, [])
        self._framed_at: float | None = None
        self._running: Surface | None = None
        self._faded_at, self._still_ticks = -1.0, 0
        self._loading: tuple[float, int] | None = None  # When to draw the bar next, and pictures.

    def ticks_due(self, now: float) -> int:
        """How many ticks to run for a frame that begins at a time. Slow motion has fewer."""
        last, self._framed_at = self._framed_at, now
        scene = self._scenes.get(self._running) if self._running else None
        due = self._pacer.ticks_due(
            0 if last is None else (now - last) * (scene.pace if scene else 1)
        )
        self._still_ticks += due
        return min(due, 1) if self.window.resting else due

    def apply(self, title: str, settings: dict[str, Any]) -> None:
        """Follows the player's settings."""
        self.window.adjust(
            title, full_screen=settings["full_screen"], margin=settings["safe_margin"]
        )
        if self.speaker:
            music, effects = settings["music_volume"], settings["effects_volume"]
            self.speaker.set_volumes(_loudness(music), _loudness(effects))
        self._rumbles, self._calm = settings["rumble"], settings["reduced_motion"]
        self._symbols = settings["symbols"]

    def hear(self, surface: Surface, events: list[Event]) -> None:
        """Takes a tick's events."""
        self._scenes[surface].hear(events)
        if events:
            self.window.stale = True
        if self._soundtrack and self.speaker and self.speaker.playing:
            self._soundtrack.hear(surface.world.definition, events, time.perf_counter())
        for event in events:
            if self._rumbles and isinstance(event, Rumble):
                self.window.rumble(event.strength, event.seconds, event.delay)

    def present(self, surfaces: list[Surface], running: Surface) -> None:
        """Draws a frame, unless the window is hidden or a paused screen has not changed."""
        if self._soundtrack and self.speaker and self.speaker.playing:
            self._soundtrack.follow([surface.world for surface in surfaces])
        now, viewport, self._running = time.perf_counter(), self.window.viewport, running
        seen = (viewport, running.appearance)
        if running is surfaces[0] or self.window.stale or seen != self._seen:
            self._seen, self._still_ticks = seen, 0
        self.window.resting = not self.window.visible or self._still_ticks > _SETTLING_TICKS
        if self.window.resting:
            return
        if self.window.gl is not self._gl:  # The context was lost, and all that it held.
            self._gl, self.renderer = self.window.gl, self._new_renderer()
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
        else:
            self.renderer.frames.drop_kept()
        self.window.show(self.renderer.frame)
        self.window.stale |= self.renderer.waiting
        if self.speaker is None:
            self._start_sound()
            gc.freeze()  # What is loaded by now stays, and searching it would take several frames.
            gc.enable()
        self._prepare(scenes, viewport, now)

    def close(self) -> None:
        """Closes the speaker and the window."""
        if self.speaker:
            self.speaker.close()
        self.window.close()

    def _prepare(self, scenes: list[Scene], viewport: Viewport, now: float) -> None:
        """Uses a little of each frame for pictures: of a window's new size, or that will show."""
        self.renderer.hold_pictures(viewport)
        if viewport != self._sized[0]:
            self._sized = viewport, now
        if now - self._sized[1] < _RESIZING_SECONDS:
            return
        if self.renderer.sharpen(scenes, viewport):
            self.window.stale = True
        else:
            self.renderer.warm(scenes[0], viewport)

    def _new_renderer(self) -> Renderer:
        return Renderer(self.window.gl, self._note_loading, incremental=self.window.gl.is_software)

    def _turn_page(self, surfaces: list[Surface]) -> bool:
        """Keeps the last frame when a world or a dialog has gone. New dialogs have an entrance."""
        dialogs = [name for surface in surfaces for name in open_dialogs(surface.world)]
        (surface, before), self._page = self._page, (surfaces[0], dialogs)
        is_new = surface is not surfaces[0] and surfaces[0].fades_in
        if turned := is_new or not set(before) <= set(dialogs):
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

    def _start_sound(self) -> None:
        self.speaker = current_platform().speaker(
            lambda why: print(f"Playing without sound. {why}", file=sys.stderr)
        )
        self._soundtrack = Soundtrack(self.speaker)


def _loudness(percent: float) -> float:
    """Squared, so that equal steps sound about equal."""
    return (percent / 100) ** 2
