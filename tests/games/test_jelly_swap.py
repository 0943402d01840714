"""What Jelly Swap's scenarios cannot say: how its levels start, and that each can be won."""

import pytest

from engine.storage.folders import bundled
from popdrop.app.recording import Recording
from popdrop.app.replay import Replay
from systems.grid.board import board_of
from tests.kit import few_of, run, shipped, start

GAME = "jelly-swap"
LEVELS = range(1, 31)
OBSTACLES = {
    "stain": ["stain"],
    "wafer": ["wafer", "iced_wafer"],
    "cage": ["cage"],
    "fudge": ["fudge"],
    "cherry": ["cherry"],
}


@pytest.mark.parametrize("level", few_of(LEVELS, [1, 17, 29, 30]))
def test_a_level_starts_full_and_at_rest_with_goals_that_match_its_map(level):
    world = start(GAME, level).world
    run(world, 1)
    values = world.variables.values
    assert (world.outcome, values["score"], list(board_of(world).free)) == ("playing", 0, [])
    assert values["star_scores"] == sorted(set(values["star_scores"]))
    for goal, wanted in values["goals"].items():
        if goal not in values["colours"]:
            assert wanted == sum(len(world.tagged(name)) for name in OBSTACLES[goal])


@pytest.mark.parametrize("level", few_of(LEVELS, [2, 11]))
def test_each_level_has_a_recording_that_wins_it(level):
    recording = Recording.read(bundled("games") / GAME / "tests" / "wins" / f"{level:02}.json")
    replay = Replay(shipped(GAME), recording)
    replay.finish()
    assert (replay.world.definition.level.number, replay.world.outcome) == (level, "won")
    assert replay.discrepancy() is None
