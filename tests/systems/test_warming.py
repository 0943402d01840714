"""Pictures are made ahead of time, and away from the thread that draws."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from engine.faults import FaultError
from engine.platform.desktop import resvg
from engine.platform.desktop.graphics import headless_context
from engine.platform.desktop.pictures import decode
from engine.viewport import Viewport
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import start

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7" fill="{}"/></svg>'
GAME = """
systems: {timers: }
models:
  seed: {parts: [{shape: ball}]}
  tree: {parts: [{shape: cone, color: green}, {shape: ball, size: 0.4}]}
chains:
  plants: {tiers: {seed: {radius: 40, figure: }, tree: {radius: 40, figure: }}}
prefabs:
  ball: {radius: 60, sphere: {art: red.svg, face: blue.svg}}
place: [{prefab: seed, at: [99, 99]}]
entities: {clock: {timer: 0.1}}
variables: {n: 1}
styles: {points: {outline_width: 2}, total: {text_size: 60}}
widgets: {total: {type: label, at: [270, 60], style: total, text: '{n}'}}
rules:
  show:
    when: rang
    do:
      - add: {n: 77}
      - spawn: {prefab: ball, at: "[270, 400]"}
      - spawn: {prefab: tree, at: "[270, 700]"}
      - float: {text: "Up {6 * 7}", style: points}
"""


def test_a_worker_has_a_helper_draw_and_gets_the_same_pixels_or_fault(tmp_path):
    (good := tmp_path / "good.svg").write_text(DOT.format("red"), "utf-8")
    (bad := tmp_path / "bad.svg").write_text("<html/>", "utf-8")
    with ThreadPoolExecutor(1) as worker:
        assert np.array_equal(worker.submit(decode, good, 40).result(), decode(good, 40))
        assert resvg._helper().poll() is None
        with pytest.raises(FaultError, match="cannot be read"):
            worker.submit(decode, bad, 40).result()
        assert np.array_equal(worker.submit(decode, good, 40).result(), decode(good, 40))


def test_what_a_first_move_shows_has_been_made_before(make_game, renderer):
    files = {f"{color}.svg": DOT.format(color) for color in ("red", "blue")}
    scene, viewport = Scene(Surface(start(make_game(GAME, files)).world)), Viewport(270, 480)
    loaded, wanted = [], 1 + 2 + 1 + 2 * len("0123456789Up") + 10
    warmed = Renderer(headless_context(), lambda: loaded.append(None))
    warmed.draw([scene], viewport)
    deadline = time.monotonic() + 60
    while len(loaded) < wanted and time.monotonic() < deadline:
        warmed.warm(scene, viewport)
    assert len(loaded) == wanted
    for _ in range(30):
        scene.hear(scene.world.tick())
    for each in (warmed, renderer):
        each.draw([scene], viewport)
    assert scene.floaters
    assert len(loaded) == wanted
    assert np.array_equal(warmed.pixels(), renderer.pixels())
    warmed.release()
