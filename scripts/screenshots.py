"""Remakes the README's gallery and the GIFs: `.venv/bin/python scripts/screenshots.py`."""

import os
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from PIL import Image

from engine.inputs import Pointer
from engine.platform.desktop.graphics import headless_context
from engine.storage.folders import HOME_VARIABLE
from engine.units import Point, ticks_in
from engine.viewport import Viewport
from popdrop.app.application import Application
from popdrop.app.parts import load_game
from popdrop.app.session import Session
from popdrop.cli.window import open_editor
from popdrop.tools.bots import BotName, make_bot
from systems.render.renderer import Renderer
from systems.render.scene import Scene, Scenes
from systems.ui.layout import reachable
from systems.ui.surface import Surface

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SHOTS: dict[str, tuple[int, BotName, float]] = {  # The level, who plays, and for how long.
    "watermelon-drop": (1, "random", 62),
    "fish-drop": (1, "random", 24),
    "kawaii-fruits": (16, "random", 24),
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
EDITING: list[str | tuple[int, int, int, int]] = [  # Buttons with their rows, and drags
    *("levels", "add_level", "arc", (270, 470, 420, 470)),
    *("brush 1", "mirror", "row", (70, 540, 220, 660)),
    *("try", (330, 250, 210, 330)),
]
GIF_FRAMES, TICKS_PER_FRAME = 70, 3


def frames(renderer: Renderer, name: str) -> Iterator[Image.Image]:
    """A game's frames from the moment of its shot on. The first is large."""
    level, player, seconds = SHOTS[name]
    session, bot = Session(load_game(name), seed=1), make_bot(player, 1)
    session.start(session.game.level(level))
    if lessons := session.world.definition.rows.get("lessons"):  # Their cards would hide the board.
        session.world.variables.adopt({"learnt": [row["name"] for row in lessons], "lesson": []})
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


def editor_frames(renderer: Renderer) -> Iterator[Image.Image]:
    """A level is made and tried."""
    app, scenes = Application(Session, editor=open_editor), Scenes()
    app.edit(load_game("peg-bounce"), 1)

    def filmed(ticks: int) -> Iterator[Image.Image]:
        for tick in range(ticks):
            for surface, events in app.tick():
                scenes[surface].hear(events)
            if tick % 5 == 0:
                renderer.draw(scenes.only(app.surfaces), Viewport(270, 480))
                yield Image.fromarray(renderer.pixels())

    for step in EDITING:
        app.settle()
        if isinstance(step, str):
            name, _, row = step.partition(" ")
            found = [p.rect.centre for p in reachable(app.front.world, {}) if p.name == name]
            way = [found[int(row or 0)]]
        else:
            start, end = Point(*step[:2]), Point(*step[2:])
            way = [start.moved(end.minus(start), share / 7) for share in range(8)]
        for index, at in enumerate(way):
            app.point(Pointer("drag" if index else "press", at))
            yield from filmed(5)
        app.point(Pointer("release", way[-1]))
        yield from filmed(25)
    yield from filmed(130)


def write_gif(frames: list[Image.Image], name: str, milliseconds: int) -> None:
    """With one palette for all frames, what stands still is stored once."""
    palette = frames[len(frames) // 2].quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / name, save_all=True, append_images=rest, duration=milliseconds, loop=0)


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
    write_gif(strips, "play.gif", 50)
    with tempfile.TemporaryDirectory() as os.environ[HOME_VARIABLE]:
        write_gif(list(editor_frames(renderer)), "editor.gif", 83)


if __name__ == "__main__":
    main()
