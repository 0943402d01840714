"""General parts, each in a little game of its own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.bodies import Body
from components.supply import Supply
from engine.units import Point
from systems.graphs import groups
from systems.pieces.supply import take
from tests.kit import names, of_topic, run, start


@pytest.mark.parametrize(
    "shape", ["box: [200, 20]", "line: [[-99, 0], [99, 0]], thickness: 20", "polygon: [[-99, -10], [99, -10], [0, 40]]"]
)  # fmt: skip
def test_a_ball_rests_on_a_fixed_body_of_any_shape(make_game, shape):
    folder = make_game(f"""
        systems: {{physics: }}
        entities:
          shelf: {{at: [0, 200], body: {{motion: fixed, {shape}}}}}
          ball: {{radius: 10, body: }}
    """)
    world = start(folder).world
    landing = of_topic(run(world, 3), "touched")[0]
    assert world.named("ball").transform.y == pytest.approx(180, abs=0.5)
    assert landing.speed == pytest.approx((2 * 1400 * 180) ** 0.5, rel=0.05)
    assert world.named("shelf").transform.at == (0, 200)


def test_a_tweened_fixed_body_pushes_what_it_meets(make_game):
    folder = make_game("""
        systems: {physics: {gravity: 0}, tweens: }
        entities:
          bat: {body: {motion: fixed, box: [20, 99]}, tween: {at: [100, 0], seconds: 0.5, ease: linear}}
          ball: {at: [60, 0], radius: 10, body: }
    """)
    world = start(folder).world
    assert len(of_topic(run(world, 1), "arrived")) == 1
    assert world.named("bat").transform.at == (100, 0)
    assert world.named("ball").transform.vx > 200


def test_timers_ring_once_or_again_and_again(make_game):
    folder = make_game("""
        systems: {timers: }
        entities: {once: {timer: 0.5}, often: {timer: {seconds: 1, repeat: true}}}
    """)
    rings = of_topic(run(start(folder).world, 3), "rang")
    assert [ring.entity.prefab.name for ring in rings] == ["once", "often", "often", "often"]


def test_a_zone_times_each_unbroken_stay(make_game):
    folder = make_game("""
        systems: {zones: }
        entities:
          area: {at: [100, 100], zone: {from: [-50, -50], to: [50, 50], limit: 1}}
          guest: {piece: }
    """)
    world = start(folder).world
    heard = []
    for at, seconds in ((100, 1), (0, 0.1), (100, 1), (100, 2)):
        world.named("guest").transform.at = Point(at, at)
        heard.append([event.topic for event in run(world, seconds) if event.topic != "started"])
    assert heard == [["entered"], ["left"], ["entered"], ["overstayed"]]


def test_a_supply_deals_its_opening_and_then_by_weight(make_game):
    folder = make_game("""
        systems: {supply: }
        prefabs: {a: , b: , c: }
        entities: {hand: {supply: {opening: [c, c], pool: {a: 9, b: 1}}}}
    """)
    world = start(folder).world
    dealt = [take(world, world.named("hand").get(Supply)) for _ in range(1002)]
    assert dealt[:2] == ["c", "c"]
    assert (dealt.count("c"), round(dealt.count("b"), -2)) == (2, 100)


def test_verbs_make_change_move_and_remove_entities(make_game):
    folder = make_game("""
        systems: {physics: {gravity: 0}, tweens: }
        prefabs:
          egg: {radius: 5, piece: , body: }
          hen: {extends: egg, radius: 9}
          stone: {piece: }
        rules:
          r:
            when: started
            do:
              - spawn: {prefab: egg, at: [10, 10], velocity: [30, 0]}
              - spawn: stone
              - remove: tagged('stone')
              - become: {target: tagged('egg'), prefab: hen}
              - push: {target: tagged('hen'), by: [0, 60]}
              - change: {target: tagged('hen'), set: {body.bounce: 0.9}}
              - tween: {target: tagged('hen'), scale: 2}
    """)
    world = start(folder).world
    run(world, 1)
    [hen] = world.tagged("piece")
    assert names(world) == ["hen"]
    assert hen.transform.at == pytest.approx((40, 70))
    assert (hen.get(Body).bounce, hen.prefab.get(Body).bounce, hen.transform.scale) == (0.9, 0.3, 2)


@given(st.sets(st.tuples(st.integers(0, 9), st.integers(0, 9))), st.integers(2, 4))
def test_groups_are_joined_disjoint_and_of_the_right_size(edges, size):
    links = {node: [] for node in range(10)}
    for a, b in sorted(edges):
        links[a].append(b)
        links[b].append(a)
    found = list(groups(links, size, size))
    members = [node for group in found for node in group]
    assert len(members) == len(set(members)) == size * len(found)
    for group in found:
        assert all(set(links[node]) & set(group[:i]) for i, node in enumerate(group) if i)


def test_a_row_of_four_makes_two_pairs():
    links = {2: [0], 0: [2, 1], 1: [0, 3], 3: [1]}
    assert sorted(map(sorted, groups(links, 2, 2))) == [[0, 2], [1, 3]]
