"""The faults that drop games are known for, tried on the shipped ones."""

import numpy as np
import pytest

from components.bodies import Container
from components.pieces import Piece
from components.supply import Supply
from components.zones import Zone
from engine.inputs import Pointer, tap
from engine.loading.game import Game
from engine.transform import ANGLE, POSITION, RADIUS, X, Y
from engine.units import Point
from popdrop.tools.bots import RandomBot, play_out, ticks_of
from tests.kit import few_of, names, of_topic, run, start

RIM, FLOOR = 320, 826


@pytest.fixture
def world():
    return start("watermelon-drop").world


@pytest.fixture
def modded(make_game):
    return lambda text: start(Game(make_game(f"extends: watermelon-drop\n{text}"))).world


def put(world, prefab, *points):
    return [world.spawn(prefab, Point(*point)) for point in points]


def test_two_alike_become_the_next_tier_at_their_midpoint(world):
    put(world, "grape", (250, 600), (280, 610))
    [merge] = of_topic(world.tick(), "merged")
    assert names(world) == ["cherry"]
    assert merge.result.transform.at == pytest.approx((265, 605), abs=0.5)


def test_three_touching_pieces_make_one_merge(world):
    put(world, "grape", (255, 600), (285, 600), (270, 575))
    world.tick()
    assert names(world) == ["cherry", "grape"]


@pytest.mark.parametrize("apart", [0, 10, 34])
def test_alike_pieces_born_touching_merge(world, apart):
    put(world, "grape", (250, 600), (250 + apart, 600))
    world.tick()
    assert names(world) == ["cherry"]


def test_a_bounce_that_is_over_within_a_tick_still_merges(world):
    for x in np.linspace(290, 315, 12):
        for piece in world.tagged("piece"):
            world.remove(piece)
        left, right = put(world, "grape", (230, 500), (x, 500))
        left.transform.vx, right.transform.vx = 700, -700
        run(world, 0.1)
        assert names(world) == ["cherry"]


def test_the_held_piece_touches_and_merges_with_nothing(world):
    dropper = world.named("dropper")
    held = dropper.get(Supply).current
    put(world, held, dropper.transform.at)
    topics = {event.topic for event in run(world, 0.3)}
    assert names(world) == [held]
    assert not topics & {"touched", "merged"}


@pytest.mark.parametrize(("x", "side"), [(-500, -1), (2000, 1)])
def test_the_held_piece_stays_inside_the_walls(world, x, side):
    [drop] = of_topic(world.tick(tap(Point(x, 500))), "dropped")
    assert 217 < side * (drop.at.x - 270) + drop.piece.transform.radius < 220


def test_a_release_during_the_cooldown_drops_there_when_it_ends(world):
    world.tick(tap(Point(150, 500)))
    early = world.tick(tap(Point(400, 500))) + world.tick([Pointer("hover", Point(200, 500))])
    assert of_topic(early + run(world, 0.35), "dropped") == []
    [drop] = of_topic(run(world, 2), "dropped")
    assert drop.at.x == pytest.approx(400, abs=1)


def test_fast_drops_never_run_out_the_overflow_time(modded):
    world = modded("entities: {dropper: {rail: {cooldown: 0.1}, supply: {pool: [grape]}}}")
    occupied = 0
    for tick in range(6 * 60):
        world.tick(tap(Point(110 + tick // 6 * 70 % 320, 500)))
        occupied += bool(world.named("jar").get(Zone).stays)
    assert occupied > 5 * 60
    assert world.playing


def test_a_piece_tossed_over_the_line_again_and_again_does_not_lose(world):
    [piece] = put(world, "grape", (270, RIM + 40))
    for _ in range(8):
        piece.transform.at, piece.transform.vy = Point(270, RIM + 40), -480
        assert of_topic(run(world, 0.8), "entered")
    assert world.playing


def test_a_jammed_trembling_pile_over_the_line_loses_after_three_seconds(modded):
    world = modded("entities: {jar: {at: [270, 526], container: {width: 250, height: 300}}}")
    pile = put(world, "watermelon", (270, 703)) + put(world, "melon", (260, 480))
    for tick in range(181):
        assert world.playing
        pile[1].transform.velocity = Point(90 * (-1) ** tick, -60 * (tick % 2))
        world.tick()
    assert world.outcome == "lost"


def test_tapping_one_spot_builds_no_perfect_tower(modded):
    world = modded("systems: {without: [merge, groups]}")
    for _ in range(5):
        world.tick(tap(Point(270, 500)))
        run(world, 1.2)
    run(world, 2)
    assert min(piece.transform.y for piece in world.tagged("piece")) > FLOOR - 120


def test_a_pair_of_fruits_bounces_as_the_data_says(modded):
    world = modded("systems: {physics: {gravity: 0}}")
    a, b = put(world, "kiwi", (150, 600)) + put(world, "peach", (300, 600))
    a.transform.vx = 300
    run(world, 0.3)
    assert (b.transform.vx - a.transform.vx) / 300 == pytest.approx(0.42, abs=0.01)


@pytest.mark.parametrize("seed", few_of([1, 2, 3], [1]))
def test_a_pile_comes_to_rest_without_jitter(seed):
    world = play_out(start("watermelon-drop", seed=seed), RandomBot(seed), 45)
    run(world, 8)
    slots = world.slots_of(Piece)
    rested = world.transforms.now[slots]
    for _ in range(60):
        world.tick()
        moved = np.abs(world.transforms.now[slots] - rested)
        assert moved[:, POSITION].max() < 0.1
        assert moved[:, ANGLE].max() < 0.01


def check_containment(game, seed):
    """Plays a whole game. No centre may get into a wall, nor leave while the pile is low."""
    session = start(game, seed=seed)
    jar = session.world.named("jar")
    (middle, rim), box = jar.transform.at, jar.get(Container)
    landed = set()
    for world in ticks_of(session, RandomBot(seed), 3600):
        rows = world.transforms.now[world.slots_of(Piece)]
        across, below = np.abs(rows[:, X] - middle), rows[:, Y] > rim + 30
        assert np.isfinite(rows).all()
        assert (rows[:, Y] < rim + box.height).all()
        if (astray := across > box.width / 2).any():
            assert not (astray & below).any()
            assert not box.guard
            pile = np.array([piece.id in landed for piece in world.tagged("piece")]) & ~astray
            assert (rows[:, Y] - rows[:, RADIUS])[pile].min() < rim + 100
        if world.ticks % 60 == 0:
            landed = {piece.id for piece in world.tagged("piece") if abs(piece.transform.vy) < 50}
    assert not session.world.playing


@pytest.mark.parametrize("seed", few_of(range(200), [0]))
def test_no_fruit_passes_a_wall_or_leaves_a_low_pile(seed):
    check_containment("watermelon-drop", seed)


@pytest.mark.parametrize("game", ["fish-drop", "kawaii-fruits"])
@pytest.mark.parametrize("seed", few_of(range(3), [0]))
def test_unseen_walls_keep_every_piece_in(game, seed):
    check_containment(game, seed)
