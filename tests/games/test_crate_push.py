"""What Crate Push's scenarios cannot say: recordings, looks, and the largest map."""

import json

import pytest

from components.tiles import FlatLook
from engine.definition.yaml_reader import parse_tree
from engine.expression.scope import Scope
from engine.inputs import Pointer, Press
from engine.storage.folders import bundled
from engine.units import Point
from popdrop.app.recording import Recording
from popdrop.app.replay import Replay
from popdrop.app.session import Session
from systems.search.relevance import deciding_variables, move_buttons
from tests.kit import few_of, run, shipped

GAME = "crate-push"
FOLDER = bundled("games") / GAME


def quay(*rows):
    level = parse_tree(json.dumps({"map": "\n".join(rows)}), FOLDER / "game.yaml")
    session = Session(shipped(GAME), seed=1)
    session.start(shipped(GAME).inline_level(level))
    session.tick()
    return session.world


def swipe(world, across, down):
    start, end = Point(270, 480), Point(270 + 40 * across, 480 + 40 * down)
    for action, at in (("press", start), ("move", end), ("release", end)):
        world.tick([Pointer(action, at)])
    run(world, 0.2)


def pictures(world):
    pieces = (*world.tagged("keeper"), *world.tagged("crate"))
    return [FlatLook.of(piece, Scope(world)).slab.art.stem for piece in pieces]


@pytest.mark.parametrize("level", few_of(range(1, 31), [1, 10, 20, 30]))
def test_each_level_has_a_recording_that_wins_it_in_par(level):
    replay = Replay(shipped(GAME), Recording.read(FOLDER / "tests" / "wins" / f"{level:02}.json"))
    replay.finish()
    world, values = replay.world, replay.world.variables.values
    assert (world.definition.level.number, world.outcome) == (level, "won")
    assert (values["steps"], values["stars"], values["score"]) == (values["par"], 3, 1000)
    assert replay.discrepancy() is None


def test_boosters_and_the_journey_give_a_search_nothing_to_do():
    definition = shipped(GAME).level(30)
    assert (move_buttons(definition), deciding_variables(definition)) == ([], [])


def test_the_looks_follow_steps_bumps_and_undo():
    world = quay("K Cg . . g C")
    assert pictures(world) == ["walk_down", "crate_home", "crate"]
    swipe(world, 0, -1)
    assert (pictures(world)[0], world.variables.values["steps"]) == ("push_up", 0)
    swipe(world, 1, 0)
    assert pictures(world) == ["push_right", "crate", "crate"]
    swipe(world, -1, 0)
    assert pictures(world)[0] == "walk_left"
    for _ in range(2):
        world.tick([Press("undo")])
    assert (pictures(world)[1], world.variables.values["steps"]) == ("crate_home", 0)


@pytest.mark.parametrize(("columns", "rows"), [(30, 20), (20, 30)])
def test_the_largest_map_fits_between_the_bars(columns, rows):
    wall, floor = "W " * columns, "W " + ". " * (columns - 2) + "W"
    world = quay(wall, floor.replace(". . .", "K C g", 1), *[floor] * (rows - 3), wall)
    for place in (entity.transform for entity in world.tagged("wall")):
        half = place.radius * place.scale
        assert half < place.x < 540 - half
        assert 110 + half < place.y < 846 - half
    swipe(world, 1, 0)
    assert world.outcome == "won"
