"""How much of its path a guide shows, in real frames."""

import numpy as np
import pytest

from engine.inputs import Pointer
from engine.units import Point
from engine.viewport import Viewport
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import start

BLACK = {"black.glsl": "vec3 backdrop(vec2 at, float time) { return vec3(0.0); }"}
SHARED = """
backdrop: {shader: black.glsl}
prefabs: {ball: {radius: 20, piece: }}
"""
CANNON = """
systems: {grid: , supply: , cannon: , shots: }
entities:
  board: {at: [270, 100], grid: {spacing: 46}}
  gun: {at: [270, 800], cannon: , supply: {pool: [ball]}, guide: {ghost: true, LIMIT}}
"""
RAIL = """
systems: {supply: , rail: , physics: }
entities:
  jar: {at: [270, 200], container: {width: 400, height: 600}}
  dropper: {at: [270, 100], rail: {over: jar}, supply: {pool: [ball]}, guide: {ghost: true, LIMIT}}
"""


@pytest.fixture
def lit_rows(make_game, renderer):
    def lit_rows(game, limit, aim):
        world = start(make_game(SHARED + game.replace("LIMIT", limit), BLACK)).world
        world.tick([Pointer("hover", Point(*aim))])
        renderer.draw([Scene(Surface(world))], Viewport(540, 960))
        return np.flatnonzero(renderer.pixels()[..., 0].max(axis=1) > 100)

    return lit_rows


@pytest.mark.parametrize(
    ("limit", "aim", "highest"),
    [
        ("", (40, 570), 103),  # The top of the ring.
        ("length: 2000, rebound: 2000", (40, 570), 103),
        ("length: 300", (270, 0), 500),
        ("rebound: 141", (40, 570), 470),
        ("rebound: 141, length: 141", (40, 570), 700),
        ("rebound: 0", (270, 0), 103),
    ],
)
def test_a_shots_guide_stops_at_its_limit_and_then_has_no_ring(lit_rows, limit, aim, highest):
    assert lit_rows(CANNON, limit, aim).min() == pytest.approx(highest, abs=5)


@pytest.mark.parametrize(
    ("limit", "lowest"), [("", 800), ("length: 900", 800), ("length: 250", 350)]
)
def test_so_does_a_rails(lit_rows, limit, lowest):
    assert lit_rows(RAIL, limit, (270, 400)).max() == pytest.approx(lowest, abs=5)
