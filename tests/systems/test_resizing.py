"""Pictures while a window changes its size, and the loading screen."""

from contextlib import contextmanager

import numpy as np
import pytest

from engine.platform import current_platform
from engine.viewport import Viewport
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import few_of, start

SMALL, LARGE = Viewport(270, 480), Viewport(540, 960)


@contextmanager
def rendering(**options):
    loads = []
    renderer = Renderer(current_platform().offscreen(), lambda: loads.append(1), **options)
    yield renderer, loads
    renderer.release()


@pytest.mark.parametrize("game", few_of(["tropical-merge", "watermelon-drop"], ["watermelon-drop"]))
def test_a_new_size_is_drawn_at_once_and_sharpened_a_little_at_a_time(game):
    scenes = [Scene(Surface(start(game).world))]
    with rendering() as (renderer, _):
        renderer.draw(scenes, LARGE)
        sharp = renderer.pixels().astype(int)
    with rendering(incremental=True) as (renderer, loads):
        renderer.draw(scenes, SMALL)
        renderer.hold_pictures(SMALL)
        loads.clear()
        renderer.draw(scenes, LARGE)
        assert loads == []
        assert 0.1 < np.abs(renderer.pixels() - sharp).mean() < 6
        frames = 0
        while renderer.sharpen(scenes, LARGE):
            renderer.draw(scenes, LARGE)
            frames += 1
        assert frames > 1
        assert np.abs(renderer.pixels() - sharp).mean() < 0.05


@pytest.mark.parametrize("viewport", [SMALL, Viewport(900, 200)], ids=str)
def test_the_loading_screen_shows_the_games_logo(viewport):
    with rendering() as (renderer, _):
        renderer.draw([Scene(Surface(start("fish-drop").world))], viewport)
        renderer.draw_progress(viewport, 0.5)
        colours = len(np.unique(renderer.pixels().reshape(-1, 3), axis=0))
    assert colours > 200
