"""Bodies that pass through each other, keep their speed, or come in volleys."""

import math

import pytest

from engine.inputs import tap
from engine.units import Point
from systems.previews import SweepsBodies
from tests.kit import of_topic, run, start

SPACE = """
systems: {physics: {gravity: 0}, supply: , cannon: }
prefabs:
  ball: {radius: 10, body: {BALL}}
entities:
  wall: {at: [270, 300], tags: [stone], body: {motion: fixed, box: [400, 20], WALL}}
  gun: {at: [270, 600], cannon: {speed: 600, volley: shots, interval: 0.1}, supply: {pool: [ball]}}
variables: {shots: 1}
"""


def fired(make_game, ball="", wall="", shots=1, aim=(270, 100)):
    world = start(make_game(SPACE.replace("BALL", ball).replace("WALL", wall))).world
    world.variables.set("shots", shots)
    return world, world.tick(tap(Point(*aim))) + run(world, 0.8)


@pytest.mark.parametrize(
    ("ball", "wall", "passes", "touches"),
    [
        ("", "", False, 1),
        ("ignores: stone", "", True, 0),
        ("", "ignores: ball", True, 0),
        ("ignores: ball", "", False, 1),
        ("", "sensor: true", True, 1),
    ],
)
def test_a_body_passes_through_a_layer_and_so_does_its_guide(
    make_game, ball, wall, passes, touches
):
    world, events = fired(make_game, ball, wall)
    assert (world.named("ball").transform.y < 300) == passes
    assert len(of_topic(events, "touched")) == touches
    _, struck = world.system(SweepsBodies).sweep(
        world, Point(120, 600), Point(120, 100), world.definition.prefab("ball")
    )
    assert (struck is None) == passes


def test_a_volley_keeps_its_aim_and_its_balls_do_not_meet(make_game):
    world, events = fired(make_game, "ignores: ball", shots=5)
    assert len(of_topic(events, "fired")) == 5
    assert {round(ball.transform.x) for ball in world.tagged("ball")} == {270}
    assert {event.a.prefab.name for event in of_topic(events, "touched")} == {"wall"}


def test_a_constant_speed_outlasts_a_dead_bounce_and_is_never_level(make_game):
    world, _ = fired(make_game, "speed: 700, lowest: 30, bounce: 0.01", aim=(400, 300))
    across, down = world.named("ball").transform.velocity
    assert math.hypot(across, down) == pytest.approx(700)
    assert abs(down) >= 349.9
