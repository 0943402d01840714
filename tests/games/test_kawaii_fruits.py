"""Kawaii Fruits 3D: its worlds, what its levels deal and hold, and that none depends on luck."""

import pytest

from components.bodies import Container
from components.supply import Supply
from engine.expression.scope import Scope
from popdrop.tools.bots import RandomBot, SmartBot, play_out, ticks_of
from tests.kit import few_of, run, start, value

GAME = "kawaii-fruits"
LEVELS = range(1, 61)
SETS = {"orchard": "fruit", "stadium": "sports", "village": "ornaments", "space": "planets"}
MOVING = ["goalkeeper", "relay", "fairy_lights", "avalanche", "satellite", "space_station"]


@pytest.mark.parametrize("level", few_of(LEVELS, [1]))
def test_the_smart_bot_wins_a_level_on_one_of_five_seeds(level):
    ends = (play_out(start(GAME, level, seed), SmartBot(seed), 3600) for seed in range(1, 6))
    assert any(world.outcome == "won" for world in ends)


def test_there_are_sixty_levels_in_four_worlds():
    world = start(GAME).world
    assert value(world, "[level.name, level.count]") == ["first_orange", len(LEVELS)]
    assert value(world, "[land.name for land in worlds()]") == list(SETS)


@pytest.mark.parametrize("level", few_of(LEVELS, [1, 21, 34, 46]))
def test_a_level_deals_its_worlds_set_below_the_lowest_target(level):
    world = start(GAME, level).world
    targets = [world.definition.prefabs[name] for name in world.variables.values["targets"]]
    pool = world.named("dropper").get(Supply).pool(Scope(world))
    dealt = [world.definition.prefabs[name] for name in pool]
    assert {prefab.chain for prefab in dealt + targets} == {SETS[value(world, "level.world")]}
    assert max(prefab.tier for prefab in dealt) < min(target.tier for target in targets)


@pytest.mark.parametrize("level", few_of(LEVELS, [20, 42]))
def test_what_a_level_places_lies_in_its_box_and_does_not_merge_by_itself(level):
    session = start(GAME, level)
    run(session, 3)
    world = session.world
    assert value(world, "jar.y + jar.container.height") == 850
    assert value(world, "all(jar.y < piece.top < 850 for piece in tagged('piece'))")
    assert (world.outcome, value(world, "score")) == ("playing", 0)


@pytest.mark.long
@pytest.mark.parametrize("name", MOVING)
def test_nothing_that_moves_forces_a_piece_through_a_wall(name):
    session = start(GAME, start(GAME).game.number_of(name))
    reach = session.world.named("jar").get(Container).width / 2
    for world in ticks_of(session, RandomBot(1), 3600):
        spots = [piece.transform.at for piece in world.tagged("piece")]
        assert all(abs(x - 270) < reach and y < 850 for x, y in spots)
    assert not session.world.playing
