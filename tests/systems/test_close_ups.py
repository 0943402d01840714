"""The cues `slow` and `zoom`: how they look, and that play is the same with and without them."""

import json
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest

from engine.pacing import Pacer
from engine.platform.desktop.graphics import headless_context
from engine.units import Point
from engine.viewport import Viewport
from systems.lens import Lens, lens_of, lens_on
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import of_topic, start

GAME = """
    extends: base/game
    systems: {tweens: , timers: }
    entities:
      dot: {at: [200, 400], radius: 20, sphere: {color: "#f00"}}
      runner: {tween: {at: [6000, 0], seconds: 10, ease: linear}}
      clock: {timer: %s}
    widgets:
      without: [restart, pause]
      badge: {type: panel, at: [400, 800], size: [40, 40], fill: "#0f0"}
    rules:
      cue: {when: rang, do: [%s]}
"""
SLOW, ZOOM = "slow: {to: 0.25, seconds: 0.5}", "zoom: {at: dot.at, to: 2, seconds: 0.5}"
DRIVER = """
import json, sys
from popdrop.app.application import Application
from popdrop.app.loop import Loop
from popdrop.app.parts import load_game
from popdrop.app.session import Session

game, app = load_game(sys.argv[1]), Application(lambda game: Session(game, seed=1))
loop, frames = Loop(app), 0

def frames_until(tick):
    global frames
    before = frames
    while app.session.world.ticks < tick:
        loop.frame((frames := frames + 1) / 60)
    return frames - before

for calm in (False, True):
    app.menus.world.variables.adopt({"reduced_motion": calm})
    app.play(game, afresh=True)
    frames_until(10)
    print(json.dumps([frames_until(30), frames_until(55), frames_until(65), app.session.world.named("runner").transform.x]))

app.menus.world.variables.adopt({"reduced_motion": False})
app.play(game, afresh=True)
frames_until(10)
app.command("back")
for _ in range(8):
    loop.frame((frames := frames + 1) / 60)
before = app.menus.world.ticks
for _ in range(10):
    loop.frame((frames := frames + 1) / 60)
print(app.menus.world.ticks - before)
loop.close()
"""


@pytest.fixture
def scene_with(make_game):
    return lambda cue, timer=0.05: Scene(Surface(start(make_game(GAME % (timer, cue))).world))


def watch(scene, ticks):
    for _ in range(ticks):
        scene.hear(scene.world.tick())
    return scene


def test_slow_motion_sets_in_holds_and_lets_go(scene_with):
    scene = scene_with(SLOW)
    paces = [watch(scene, 1).pace for _ in range(60)]
    assert paces[0] == paces[-1] == 1
    assert paces[12:32] == pytest.approx([0.25] * 20, abs=0.01)
    assert paces[33:] == sorted(paces[33:])
    assert len(set(paces[33:])) > 10


def test_what_moves_goes_on_smoothly_between_slowed_ticks(scene_with):
    scene, pacer, seen = watch(scene_with(SLOW), 15), Pacer(), []
    for _ in range(40):
        watch(scene, pacer.ticks_due(scene.pace / 60))
        scene.progress = pacer.progress
        seen.append(scene.place_of(scene.world.named("runner")).x)
    assert [b - a for a, b in pairwise(seen)] == pytest.approx([2.5] * 39, abs=0.05)


def test_a_cue_that_comes_again_and_again_acts_as_one(scene_with):
    once, often = scene_with(ZOOM), scene_with(ZOOM, "{seconds: 0.05, repeat: true}")
    for _ in range(30):
        assert watch(often, 1).close_up.zoom == pytest.approx(watch(once, 1).close_up.zoom)
    assert watch(once, 30).close_up == Lens()
    assert watch(often, 30).close_up.zoom == pytest.approx(2)


@pytest.mark.parametrize(("at", "seen"), [((200, 400), (270, 480)), ((20, 30), (40, 60)), ((530, 950), (520, 940))])  # fmt: skip
def test_a_close_up_centres_its_point_but_shows_nothing_beyond_the_canvas(at, seen):
    assert lens_on(Point(*at), 2).to_canvas(Point(*at)) == seen


def test_values_out_of_range_are_brought_into_it(scene_with):
    world = scene_with("slow: {to: 0, seconds: 99}, zoom: {to: -1, seconds: -1}", 0).world
    events = world.tick()
    [slow], [zoom] = of_topic(events, "slow"), of_topic(events, "zoom")
    assert (slow.to, slow.seconds, zoom.to, zoom.seconds) == (0.1, 3, 1, 0)


@pytest.mark.parametrize("incremental", [False, True])
def test_a_close_up_magnifies_the_board_but_no_widget_and_leaves_no_trace(scene_with, incremental):
    scene, renderer = scene_with(ZOOM), Renderer(headless_context(), incremental=incremental)

    def frame():
        renderer.draw([scene], Viewport(270, 480))
        return renderer.pixels().astype(int)

    def patch(pixels, channel):
        """The middle and the width of what has a primary colour, in units."""
        ys, xs = np.nonzero(2 * pixels[..., channel] - pixels.sum(axis=2) > 60)
        return pytest.approx((xs.max() + xs.min(), ys.max() + ys.min(), 2 * np.ptp(xs)), abs=5)

    before, _, close = frame(), watch(scene, 28), frame()
    assert (patch(before, 0), patch(close, 0)) == ((200, 400, 40), (270, 480, 80))
    assert patch(close, 1) == (400, 800, 40)
    assert close[400, 20].sum() < before[400, 20].sum()
    assert lens_of(scene.world) == Lens()  # Input knows nothing of it.
    watch(scene, 30)
    assert abs(frame() - before).max() <= 1
    renderer.release()


def test_reduced_motion_has_neither(scene_with):
    scene = watch(scene_with(f"{SLOW}, {ZOOM}"), 20)
    assert scene.pace < 1 < scene.close_up.zoom
    scene.calm = True
    assert (scene.pace, scene.close_up) == (1, Lens())


def test_a_window_spreads_the_same_ticks_over_more_frames_but_not_in_the_menus(make_game, desktop):
    line = [sys.executable, "-c", DRIVER, make_game(GAME % (0.05, SLOW))]
    result = subprocess.run(line, env=desktop("400x700").env, capture_output=True, text=True, timeout=240)  # fmt: skip
    assert result.returncode == 0, result.stderr
    slowed, calm, menu_ticks = map(json.loads, result.stdout.splitlines())
    assert calm == [20, 25, 10, 650]
    assert (slowed[0], slowed[2:]) == (pytest.approx(80, abs=4), calm[2:])
    assert menu_ticks == 10
