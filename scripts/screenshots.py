"""Remakes the README's gallery and GIF: `.venv/bin/python scripts/screenshots.py`."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from PIL import Image

from engine.platform.desktop.graphics import headless_context
from engine.units import ticks_in
from engine.viewport import Viewport
from popdrop.app.parts import load_game
from popdrop.app.session import Session
from popdrop.tools.bots import BotName, make_bot
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SHOTS: dict[str, tuple[int, BotName, float]] = {  # The level, who plays, and for how long.
    "watermelon-drop": (1, "random", 62),
    "fish-drop": (1, "random", 24),
    "kawaii-fruits": (19, "random", 24),
    "bubble-shooter": (55, "smart", 0.5),
    "tropical-merge": (1, "smart", 1290),
    "hex-garden": (1, "smart", 48),
    "pile-pop": (1, "random", 45),
    "peg-bounce": (6, "smart", 0.8),
    "double-up": (1, "smart", 90.1),
    "jelly-swap": (9, "smart", 5),
    "block-fit": (1, "smart", 8.3),
    "crate-push": (12, "smart", 3.3),
}
IN_GIF = ("watermelon-drop", "bubble-shooter", "peg-bounce")
GIF_FRAMES, TICKS_PER_FRAME = 70, 3


def frames(renderer: Renderer, name: str) -> Iterator[Image.Image]:
    """A game's frames from the moment of its shot on. The first is large."""
    level, player, seconds = SHOTS[name]
    session, bot = Session(load_game(name), seed=1), make_bot(player, 1)
    session.start(session.game.level(level))
    scene, ticks, size = Scene(Surface(session.world)), ticks_in(seconds), Viewport(405, 720)
    while True:
        for _ in range(ticks):
            scene.hear(session.tick(bot.inputs(session.world)))
        if scene.surface.page and session.world.playing:  # A dialog would hide the board.
            ticks = 30
            continue
        renderer.draw([scene], size)
        yield Image.fromarray(renderer.pixels())
        ticks, size = TICKS_PER_FRAME, Viewport(225, 400)


def main() -> None:
    """Writes a picture of each game, and one GIF of several side by side."""
    renderer, clips = Renderer(headless_context()), []
    for name in SHOTS:
        film = frames(renderer, name)
        next(film).save(IMAGES / f"{name}.webp", quality=88)
        clips += [list(islice(film, GIF_FRAMES))] if name in IN_GIF else []
    strips = []
    for moment in zip(*clips, strict=True):
        strips.append(strip := Image.new("RGB", (225 * len(moment), 400)))
        for place, picture in enumerate(moment):
            strip.paste(picture, (225 * place, 0))
    palette = strips[0].quantize(255)  # One for all, so that what stands still is stored once.
    first, *rest = (strip.quantize(palette=palette, dither=Image.Dither.NONE) for strip in strips)
    first.save(IMAGES / "play.gif", save_all=True, append_images=rest, duration=50, loop=0)


if __name__ == "__main__":
    main()
