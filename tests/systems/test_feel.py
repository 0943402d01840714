"""What only looks or feels: counters, shakes, models, and what reduced motion leaves out."""

import math

import numpy as np
import pytest

from components.cannon import Cannon
from components.cues import Burst, Shake
from engine.gl import meshes
from engine.inputs import Pointer, tap
from engine.projection import view
from engine.units import ORIGIN, Point
from systems.input.cannon import arc_of
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import of_topic, run, start


def scene_of(game):
    return Scene(Surface(start(game).world))


def test_a_number_counts_up_to_its_goal():
    scene, shown = scene_of("fish-drop"), []
    for goal in (5, *[105] * 40):
        scene.hear(scene.world.tick())
        shown.append(scene.counted("score", goal))
        scene.mark_drawn()
    assert shown[0] == 5
    assert shown[-1] == 105
    assert shown == sorted(shown)
    assert len(set(shown)) > 20


@pytest.mark.parametrize(("calm", "shake", "seconds", "sprays"), [(False, 9, 1, ["shockwave", "confetti", "juice"]), (True, 0, 0, ["juice"])])  # fmt: skip
def test_reduced_motion_stills_shakes_flashes_and_the_backdrop(calm, shake, seconds, sprays):
    scene = scene_of("watermelon-drop")
    scene.calm = calm
    run(scene.world, 1)
    scene.hear([Shake(strength=9), *(Burst(effect=name, at=ORIGIN, color=None, scale=1) for name in ("shockwave", "confetti", "juice"))])  # fmt: skip
    assert math.hypot(*scene.tremor) == pytest.approx(shake, rel=0.25)
    assert scene.idle_time == pytest.approx(seconds)
    assert list(scene.sprays) == sprays


def test_a_chain_comes_in_steps_with_a_rising_combo():
    world = start("watermelon-drop").world
    for prefab, x, y in (("grape", 260, 805), ("grape", 280, 805), ("cherry", 270, 770), ("orange", 270, 720)):  # fmt: skip
        world.spawn(prefab, Point(x, y))
    ticks = [world.tick() for _ in range(120)]
    merges = [tick for tick, events in enumerate(ticks) if of_topic(events, "merged")]
    notes = [
        cue.pitch for events in ticks for cue in of_topic(events, "sound") if cue.name == "combo"
    ]
    assert len(merges) == 3
    assert min(np.diff(merges)) >= 12
    assert notes[1] > notes[0]


def test_a_cannons_arc_ends_where_its_ball_first_touches():
    world = start("peg-bounce", 3).world
    world.tick([Pointer("hover", Point(330, 400))])
    [(gun, cannon)], ball = world.query(Cannon), world.definition.prefab("ball")
    path, struck = arc_of(world, gun.transform.at, cannon, gun.transform.angle, ball, 2)
    world.tick(tap(Point(330, 400)))
    first = of_topic(run(world, 2), "touched")[0]
    assert first.a.id == struck.id
    assert np.hypot(*first.at.minus(path[-1])) == pytest.approx(ball.radius, abs=4)


def test_a_ball_is_smooth_and_a_cylinders_rim_is_sharp():
    ball = meshes.shaded(meshes.ball(16), 0)
    facing = np.abs((ball[:, meshes.PLACE] * 2 * ball[:, meshes.NORMAL]).sum(axis=1))
    assert facing[facing > 0].min() > 0.99  # The triangles that close the poles have no area.
    drum = meshes.shaded(meshes.lathe([(0.5, 0), (0.5, 1)], 16), 0)
    assert set(np.abs(drum[:, meshes.NORMAL][:, 1]).round(3)) == {0, 1}


def test_the_isometric_camera_shows_columns_to_the_right_and_rows_to_the_left():
    across, up, down = view(45, 30)[:, :2]
    assert np.round([across, up, down], 3).tolist() == [
        [0.707, 0.354],
        [0, -0.866],
        [-0.707, 0.354],
    ]
