"""The modes of the endless games that deal from a supply."""

import pytest

from components.supply import Supply
from popdrop.tools.bots import RandomBot, ticks_of
from tests.kit import few_of, shipped, start

GAMES = ["watermelon-drop", "fish-drop", "hex-garden", "pile-pop"]


def dealt(game, seed, **variables):
    """What has come as `next`, by its place in the deal."""
    session, found = start(game), {}
    session.world.variables.adopt(variables)
    [(_, supply)] = session.world.query(Supply)
    for _ in ticks_of(session, RandomBot(seed), 14):
        found.setdefault(supply.dealt, supply.next)
    return found


@pytest.mark.parametrize("mode", few_of(["daily", "rush"], ["daily"]))
@pytest.mark.parametrize("game", GAMES)
def test_a_shared_deal_is_the_same_however_it_is_played(game, mode):
    further = {"hex-garden": {"finest": 8}, "pile-pop": {"act": 6}}.get(game, {})
    game = shipped(game).in_mode(mode)
    first, second = dealt(game, 1), dealt(game, 2, **further)
    both = sorted(first.keys() & second.keys())
    assert len(both) > 6
    assert [first[turn] for turn in both] == [second[turn] for turn in both]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(1, 6))
def test_the_reef_keeps_its_fish_in_the_tank_and_ends(seed):
    session = start(shipped("fish-drop").in_mode("reef"), seed=seed)
    for world in ticks_of(session, RandomBot(seed), 300):
        places = [piece.transform.at for piece in world.tagged("piece")]
        assert all(abs(x - 270) < 220 and y < 862 for x, y in places)
    assert session.world.outcome == "lost"
    assert session.world.event_counts["acted"] > 5
