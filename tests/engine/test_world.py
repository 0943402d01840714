"""Entities, events, rules, variables, snapshots and pacing."""

import gc

import esper
import pytest

from components.busy import Busy
from components.drag import Held
from components.rests import Rest
from components.timers import Timer
from engine.faults import FaultError
from engine.inputs import Clock
from engine.pacing import MOST_TICKS_PER_FRAME, Pacer
from engine.snapshot import Snapshot, restore, take_snapshot
from engine.store import derived
from popdrop.tools.bots import RandomBot, play_out
from tests.kit import of_topic, run, start


def test_queries_come_in_entity_order_without_the_removed(make_game):
    world = start(make_game("prefabs: {a: {timer: 1}}")).world
    entities = [world.spawn("a") for _ in range(200)]
    for entity in entities[::3] * 2:
        world.remove(entity)
    kept = [entity for entity in entities if entity.alive]
    assert [entity for entity, _ in world.query(Timer)] == kept
    world.tick()
    assert [entity for entity, _ in world.query(Timer)] == kept


def test_worlds_are_separate_and_are_freed(make_game):
    folder = make_game("entities: {a: {timer: 9}}\nsystems: {timers: }")
    first, second = start(folder).world, start(folder).world
    run(first, 1)
    assert [world.named("a").get(Timer).ticks for world in (first, second)] == [60, 0]
    for _ in range(30):
        start(folder)
    gc.collect()
    start(folder)
    assert len(esper.list_worlds()) < 15


def test_events_are_queued_and_rules_run_in_written_order(make_game):
    folder = make_game("""
        variables: {log: {type: list}}
        events: {ping: [n]}
        rules:
          a: {when: started, do: [emit: {event: ping, with: {n: 3}}, add: {log: 1}]}
          b: {when: ping, do: [add: {log: event.n}]}
          c: {when: started, do: [add: {log: 2}, emit: {event: ping, with: {n: 6}, delay: 1}]}
          d: {when: ping, if: event.n == 3, each: [4, 5], do: [add: {log: it}]}
    """)
    world = start(folder).world
    run(world, 1)
    assert world.variables.values["log"] == [1, 2, 3, 4, 5]
    world.tick()
    assert world.variables.values["log"][-1] == 6


@pytest.mark.parametrize("order", ["[end: won, end: lost]", "[end: lost, end: won]"])
def test_a_win_beats_a_loss_in_the_same_tick(make_game, order):
    world = start(make_game(f"rules: {{r: {{when: started, do: {order}}}}}")).world
    assert (world.outcome, dict(world.event_counts)) == ("won", {"started": 1, "won": 1})


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        ("set: {n: 1 / n}", r"game.yaml:4:.*In rule `echo`: `1 / n` failed: division by zero"),
        ("emit: again", r"game.yaml:4:3: More than 20,000 events.*rule `echo`"),
        ("remove: n", "the number 0 is not an entity"),
    ],
)
def test_a_rule_that_fails_in_play_is_named_with_its_line(make_game, action, complaint):
    rule = f"rules:\n  echo: {{when: [started, again], do: [{action}]}}"
    with pytest.raises(FaultError, match=complaint):
        start(make_game(f"variables: {{n: 0}}\nevents: {{again: }}\n{rule}"))


def test_variables_keep_their_types_and_bounds(make_game):
    folder = make_game("""
        variables:
          lives: {start: 3, min: 0, max: 5}
          seen: {type: set}
          tally: {type: map}
          name: Ada
        rules:
          r:
            when: started
            each: [1, 1, 2]
            do:
              - add: {lives: 2, seen: it, tally: {all: it}, name: "'!'"}
              - put: {in: tally, key: it, value: lives}
    """)
    assert start(folder).world.variables.values == {
        "lives": 5,
        "seen": [1, 2],
        "tally": {"all": 4, "1": 5, "2": 5},
        "name": "Ada!!!",
    }


def test_a_number_regenerates_with_the_clock_and_never_twice(make_game):
    folder = make_game("variables: {energy: {start: 0, regenerates: {every: 60, up_to: 5}}}")
    world = start(folder).world
    began, seen = world.now, []
    for seconds in (0, 150, -500, 150, 180, 9999):
        world.tick([Clock(began + seconds)])
        seen.append(world.variables.values["energy"])
    assert seen == [0, 2, 2, 2, 3, 5]


def test_a_snapshot_survives_json_and_two_rebuilds_agree():
    session = start("watermelon-drop")
    live = play_out(session, RandomBot(1), 15)
    snapshot = take_snapshot(live)
    stored = Snapshot.model_validate_json(snapshot.model_dump_json())
    rebuilds = [restore(live.definition, source) for source in (snapshot, stored)]
    assert {take_snapshot(world).digest() for world in rebuilds} == {snapshot.digest()}
    for world in rebuilds:
        run(world, 2)
    assert len({take_snapshot(world).digest() for world in rebuilds}) == 1


def test_resting_contacts_do_not_fire_again_after_a_restore():
    live = play_out(start("watermelon-drop"), RandomBot(1), 10)
    run(live, 8)
    assert of_topic(restore(live.definition, take_snapshot(live)).tick(), "touched") == []


def test_the_hash_covers_components_variables_and_chance():
    world = start("watermelon-drop").world
    hashes = {take_snapshot(world).digest()}
    for change in (
        world.random.fraction,
        lambda: world.variables.add("score", 1),
        lambda: setattr(world.named("dropper").transform, "x", 1),
        lambda: world.attach(world.named("jar"), Timer(seconds=1)),
    ):
        change()
        hashes.add(take_snapshot(world).digest())
    assert len(hashes) == 5


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_any_frame_rate_gives_sixty_ticks_a_second(rate):
    pacer = Pacer()
    assert sum(pacer.ticks_due(1 / rate) for _ in range(10 * rate)) == 600


def test_a_stall_drops_time_and_does_not_spiral():
    pacer = Pacer()
    assert [pacer.ticks_due(seconds) for seconds in (30, 1 / 60)] == [MOST_TICKS_PER_FRAME, 1]


def test_a_cache_lasts_until_something_that_it_read_comes_or_goes(make_game):
    world, builds = start(make_game("prefabs: {a: {timer: 1}, b: {tags: odd}}")).world, []
    timers = derived(Timer)(lambda world: builds.append("timers"))
    marks = derived(Busy, "odd")(lambda world: builds.append("marks"))

    def rebuilt_after(change):
        builds.clear()
        change()
        timers(world)
        marks(world)
        return builds

    a, b = world.spawn("a"), world.spawn("b")
    assert rebuilt_after(world.tick) == ["timers", "marks"]
    assert rebuilt_after(lambda: world.attach(a, Rest())) == []
    assert rebuilt_after(lambda: world.attach(a, Held())) == ["marks"]
    assert rebuilt_after(lambda: world.detach(a, Timer)) == ["timers"]
    assert rebuilt_after(lambda: world.remove(b)) == ["marks"]
    assert rebuilt_after(lambda: world.spawn("a")) == ["timers"]
