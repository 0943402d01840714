"""Durations that are changed while they run."""

import pytest

from engine.snapshot import restore, take_snapshot
from tests.kit import of_topic, run, start

GAME = """
    systems: {timers: , zones: , rests: , tweens: }
    events: {hurry: }
    entities: {thing: {%s}, visitor: {piece: }}
    rules:
      wait: {when: started, do: [emit: {event: hurry, delay: 1}]}
      hurry: {when: hurry, do: [change: {target: thing, set: {%s}}]}
"""
ZONE = "zone: {from: [-9, -9], to: [9, 9]%s}"
ONCE = [
    ("timer: 2", "timer.seconds: 0.5", "rang"),
    ("timer: 2", "timer.seconds: 1", "rang"),
    ("timer: 2", "timer.seconds: 0", "rang"),
    ("timer: 2", "timer.ticks: 999", "rang"),
    ("timer: 0.8", "timer.seconds: 0.5", "rang"),
    (ZONE % ", limit: 2", "zone.limit: 0.5", "overstayed"),
    (ZONE % ", limit: 0.8", "zone.limit: 0.5", "overstayed"),
    (ZONE % "", "zone.limit: 0.5", "overstayed"),
    ("rest: {seconds: 2}", "rest.seconds: 0.9", "rested"),
    ("tween: {at: [9, 0], seconds: 2}", "tween.seconds: 0.5", "arrived"),
]


@pytest.mark.parametrize("reopens", [False, True])
@pytest.mark.parametrize(("part", "change", "topic"), ONCE)
def test_what_is_shortened_below_its_elapsed_time_ends_once(
    make_game, part, change, topic, reopens
):
    world = start(make_game(GAME % (part, change))).world
    for _ in range(90):
        world.tick()
        if reopens:
            world = restore(world.definition, take_snapshot(world))
    assert world.event_counts[topic] == 1


def test_a_repeating_timer_goes_on_at_its_new_pace(make_game):
    world = start(make_game(GAME % ("timer: {seconds: 2, repeat: true}", "timer.seconds: 0.5")))
    assert len(of_topic(run(world, 3.25), "rang")) == 5


def test_a_timer_that_an_update_has_shortened_rings(make_game):
    world = start(make_game(GAME % ("timer: 9", ""))).world
    run(world, 2)
    newer = start(make_game(GAME % ("timer: 1", ""))).world.definition
    assert len(of_topic(run(restore(newer, take_snapshot(world)), 2), "rang")) == 1


@pytest.mark.parametrize(("part", "keyword"), [("timer: 2", "timer"), (ZONE % "", "zone")])
def test_what_is_pending_is_no_part_of_the_hash(make_game, part, keyword):
    world = start(make_game(GAME % (part, ""))).world
    world.tick()
    snapshot = take_snapshot(world)
    digest = snapshot.digest()
    assert snapshot.entities[1].components[keyword].pop("pending")
    assert snapshot.digest() == digest
