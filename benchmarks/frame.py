"""Times a whole mid-game frame of each game: one tick, and drawing at 540 x 960 to the finish.

Run it with the environment's Python: `.venv/bin/python benchmarks/frame.py`.
"""

import time

import numpy as np

from engine.folders import game_folders
from engine.gl.context import headless_context
from engine.units import CANVAS_HEIGHT, CANVAS_WIDTH
from engine.viewport import Viewport
from popdrop.bots import RandomBot, play_out
from popdrop.parts import load_game
from popdrop.session import Session
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.router import Surface

WARM_FRAMES, FRAMES = 100, 300
VIEWPORT = Viewport(CANVAS_WIDTH, CANVAS_HEIGHT)


def mid_game(name: str) -> Session:
    """A game's last level, half of the way to where the random bot loses it."""
    game = load_game(name)
    level = game.level(len(game.level_names) or 1)
    seconds = 3600.0
    for _ in range(2):
        session = Session(game, seed=1)
        session.start(level)
        seconds = play_out(session, RandomBot(1), seconds).ticks / 60 / 2
    return session


def main() -> None:
    """Prints a table."""
    gl = headless_context()
    renderer = Renderer(gl)
    print(gl.info["GL_RENDERER"])
    print(f"{'game':<18}{'pieces':>7}{'draw calls':>12}{'median ms':>11}{'99% ms':>8}")
    for name in game_folders():
        session, bot = mid_game(name), RandomBot(2)
        scene, times = Scene(Surface(session.world)), []
        for _ in range(WARM_FRAMES + FRAMES):
            inputs = bot.inputs(session.world)
            renderer.warm(session.world, VIEWPORT)
            began = time.perf_counter()
            scene.hear(session.tick(inputs))
            renderer.draw([scene], VIEWPORT)
            gl.finish()
            times.append(1000 * (time.perf_counter() - began))
        median, worst = np.percentile(times[WARM_FRAMES:], (50, 99))
        pieces = len(session.world.tagged("piece"))
        print(f"{name:<18}{pieces:>7}{renderer.draw_calls:>12}{median:>11.1f}{worst:>8.1f}")


if __name__ == "__main__":
    main()
