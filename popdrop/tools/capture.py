"""Turns a replay into a screenshot, a GIF or a WAV. Each imports only what it needs."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from engine.events import Event
from engine.platform import current_platform
from engine.platform.inline import InlineWorker
from engine.units import CANVAS_HEIGHT, CANVAS_WIDTH, TICK, TICKS_PER_SECOND, ticks_in
from engine.viewport import Viewport
from popdrop.app.replay import EPILOGUE_SECONDS, Replay

MOST_GIF_SECONDS = 60

SCREENSHOT_SIZE = Viewport(CANVAS_WIDTH, CANVAS_HEIGHT)
GIF_SIZE = Viewport(360, 640)
_TICKS_PER_GIF_FRAME = 3


def _ticks(replay: Replay) -> Iterator[list[Event]]:
    while replay.remaining:
        yield replay.tick()
    for _ in range(0 if replay.world.playing else ticks_in(EPILOGUE_SECONDS)):
        yield replay.tick()


def write_pictures(
    replay: Replay, screenshot: Path | None, gif: Path | None, size: Viewport | None = None
) -> None:
    """Writes the last frame as a PNG, and the last minute as a GIF."""
    from PIL import Image

    from systems.render.renderer import Renderer
    from systems.render.scene import Scenes

    renderer, scenes = Renderer(current_platform().offscreen()), Scenes()

    def frame(viewport: Viewport) -> Image.Image:
        renderer.draw(scenes.only([replay.surface]), viewport)
        return Image.fromarray(renderer.pixels())

    def gif_frame() -> Image.Image:
        return frame(size or GIF_SIZE).quantize(255, Image.Quantize.FASTOCTREE)

    frames = []
    for count, events in enumerate(_ticks(replay), 1):
        scenes[replay.surface].hear(events)
        in_reach = replay.remaining <= ticks_in(MOST_GIF_SECONDS)
        if gif and in_reach and count % _TICKS_PER_GIF_FRAME == 0:
            frames.append(gif_frame())
    if screenshot:
        frame(size or SCREENSHOT_SIZE).save(screenshot, "PNG")
    if gif:
        first, *rest = frames or [gif_frame()]
        milliseconds = round(1000 * TICK * _TICKS_PER_GIF_FRAME)
        first.save(gif, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0)
    renderer.release()


def write_sound(replay: Replay, wav: Path) -> None:
    """Writes the whole mix, as the window would have played it."""
    from engine.audio.output import MixedOutput
    from engine.audio.samples import RATE, write_wav
    from systems.audio.soundtrack import Soundtrack

    output = MixedOutput(InlineWorker())
    soundtrack = Soundtrack(output)

    def blocks() -> Iterator[np.ndarray]:
        for count, events in enumerate(_ticks(replay)):
            soundtrack.follow([replay.world])
            soundtrack.hear(replay.world.definition, events, count * TICK)
            yield output.mixer.mix(RATE // TICKS_PER_SECOND)

    write_wav(wav, blocks())
