"""Peg Bounce: its figures, its finale, and what it keeps of release 1.0."""

import numpy as np
import pytest

from engine.events import Signal
from engine.inputs import tap
from engine.storage.folders import bundled
from engine.units import Point
from popdrop.app.recording import Recording, physics_version
from popdrop.app.replay import Replay
from popdrop.tools.bots import RandomBot, SmartBot, play_out, ticks_of
from tests.kit import few_of, of_topic, released, run, shipped, start, value

GAME = "peg-bounce"
WINS = bundled("games") / GAME / "tests" / "wins"
LEVELS = range(1, 31)
PADDLE_REACH = 44
HUD_BOTTOM, LESSON_TOP = 244, 800


def standing(world):
    """Rows of x, y and radius for all that a level has placed."""
    tags = ("unlit", "bumper", "paddle", "wormhole", "outlet")
    things = [thing for tag in tags for thing in world.tagged(tag)]
    return np.array([(*e.transform.at, e.prefab.radius or PADDLE_REACH) for e in things])


def with_oranges(*spots):
    """The first level, with no pegs but these."""
    world = start(GAME).world
    for peg in world.tagged("unlit"):
        world.remove(peg)
    return world, [world.spawn("orange", Point(*spot)) for spot in spots]


def strike(world, *pegs):
    for peg in pegs:
        world.emit(Signal(name="struck", values={"peg": peg}))
    return world.tick()


def calls(events):
    return [cue.text for cue in of_topic(events, "floater") if cue.style == "call_out"]


def test_the_first_ten_levels_are_those_of_release_1():
    now, then = shipped(GAME), released(GAME)
    assert now.level_names[:10] == then.level_names
    for level in range(1, 11):
        pegs = [
            [(peg.id, peg.prefab.name, peg.transform.at) for peg in start(game, level).world.tagged("piece")]
            for game in (now, then)
        ]  # fmt: skip
        assert pegs[0] == pegs[1]


@pytest.mark.parametrize("level", few_of(range(1, 11), [1]))
def test_up_to_the_finale_they_score_as_they_did(level):
    def scores(game):
        ticks = ticks_of(start(game, level, seed=level), RandomBot(level), 120)
        return [world.variables.values["score"] for world in ticks if world.tagged("orange")]

    assert scores(GAME) == scores(released(GAME))


@pytest.mark.parametrize("level", few_of(LEVELS, [11, 13, 25]))
def test_nothing_overlaps_or_leaves_the_field_wherever_it_moves(level):
    world = start(GAME, level).world
    for _ in range(100 if value(world, "drives") else 1):  # The slowest wheel takes 33 seconds.
        x, y, radius = standing(world).T
        gaps = np.hypot(x - x[:, None], y - y[:, None]) - radius - radius[:, None]
        np.fill_diagonal(gaps, 0)
        assert gaps.min() >= 0, standing(world)[gaps.min(axis=0) < 0]
        assert (abs(x - 270) + radius).max() <= 256
        assert HUD_BOTTOM <= (y - radius).min() < (y + radius).max() <= LESSON_TOP
        run(world, 0.35)


@pytest.mark.parametrize(("level", "power"), [(10, "green"), (11, "blast"), (20, "blast"), (21, "flame")])  # fmt: skip
def test_each_world_has_its_power_and_teaches_it(level, power):
    world = start(GAME, level).world
    assert [name for name in ("green", "blast", "flame") if world.tagged(name)] == [power]
    assert value(world, "lesson") == [power]


def test_last_one_is_called_when_one_is_left():
    world, pegs = with_oranges((100, 400), (200, 400), (300, 400))
    world.spawn("ball", Point(450, 200))
    assert [calls(strike(world, peg)) for peg in pegs] == [[], ["Last one!"], []]
    assert value(world, "finale")


def test_two_last_pegs_at_once_bring_one_finale_and_no_call():
    world, pegs = with_oranges((100, 400), (200, 400))
    events = strike(world, *pegs, pegs[1])
    assert (calls(events), len(of_topic(events, "zoom"))) == ([], 1)
    assert len(world.tagged("bonus_bucket")) == 5


@pytest.mark.parametrize(("aim", "strikes"), [(270, True), (500, False)])
def test_the_close_up_begins_before_the_last_peg_is_struck_and_not_for_a_wide_miss(aim, strikes):
    world, (other, _) = with_oranges((60, 300), (266, 500))
    strike(world, other)
    world.remove(*world.tagged("lit"))
    world.tick()
    world.tick(tap(Point(aim, 400)))
    early = []
    while world.tagged("ball") and world.tagged("orange"):
        events = world.tick()
        early += events if world.tagged("orange") else []
    assert value(world, "finale") == strikes
    assert {cue.at for cue in of_topic(early, "zoom")} == ({(266, 500)} if strikes else set())
    assert len(of_topic(early, "slow")) == len(of_topic(early, "zoom"))


@pytest.mark.parametrize("balls", range(1, 7))
def test_the_meter_shows_the_stars_that_a_winning_shot_earns(balls):
    world, _ = with_oranges((262, 400))
    world.variables.set("balls", balls)
    shown = {int(value(world, "star_share"))}
    world.tick(tap(Point(270, 400)))
    while world.playing:
        shown.add(int(value(world, "star_share")))
        world.tick()
    assert (world.outcome, shown) == ("won", {value(world, "stars")})


@pytest.mark.parametrize("level", few_of(LEVELS, [1, 11, 23]))
def test_each_level_has_a_recording_that_wins_it_without_boosters(level):
    recording = Recording.read(WINS / f"{level:02}.json")
    if recording.physics != physics_version():
        pytest.skip(f"Its physics repeats only with {recording.physics}.")
    replay = Replay(shipped(GAME), recording)
    replay.finish()
    world = replay.world
    assert (world.definition.level.number, world.outcome) == (level, "won")
    assert (value(world, "boosted"), replay.discrepancy()) == (False, None)


@pytest.mark.long
@pytest.mark.parametrize("level", range(11, 31))
def test_the_smart_bot_wins_a_later_level_on_two_seeds_of_three(level):
    games = (play_out(start(GAME, level, seed), SmartBot(seed), 240) for seed in (1, 2, 3))
    assert sum(world.outcome == "won" for world in games) >= 2
