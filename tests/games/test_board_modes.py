"""What the scenarios of Double Up and Block Fit cannot say of their modes."""

import pytest

from popdrop.tools.bots import RandomBot
from systems.search.solver import is_searchable
from tests.kit import shipped, start, value


def tiles_dealt(world, bot):
    """Merges keep the sum of the tiles, so it grows by just what is dealt."""
    sums = {}
    while world.playing and len(sums) < 40:
        sums[world.event_counts["turn_ended"]] = value(
            world, "sum(it.data.number for it in pieces_on())"
        )
        world.tick(bot.inputs(world))
    return list(sums.values())


def shapes_dealt(world, bot):
    trays = {}
    while world.playing and len(trays) < 4:
        tray = value(world, "[it.prefab for it in pieces_on(tray)]")
        trays.setdefault(world.event_counts["dealt"], tray)
        world.tick(bot.inputs(world))
    return list(trays.values())


@pytest.mark.parametrize(
    ("game", "dealt", "least"), [("double-up", tiles_dealt, 40), ("block-fit", shapes_dealt, 3)]
)
def test_the_daily_deals_the_same_however_it_is_played(game, dealt, least):
    worlds = [start(shipped(game).in_mode("daily")).world for _ in range(2)]
    first, second = (dealt(world, RandomBot(seed)) for seed, world in enumerate(worlds))
    assert len(first[:least]) == least
    assert first[:least] == second[:least]
    boards = [value(world, "[[it.prefab, it.at] for it in pieces_on()]") for world in worlds]
    assert boards[0] != boards[1]


@pytest.mark.parametrize("game", ["double-up", "block-fit"])
def test_a_hint_in_rush_does_not_search_for_the_end_of_the_time(game):
    assert not is_searchable(start(shipped(game).in_mode("rush")).world)
