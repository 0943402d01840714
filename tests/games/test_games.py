"""The shipped games: sound definitions, passing scenarios, and their balance."""

import re
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest

from components.bodies import Container
from engine.inputs import tap
from engine.storage.folders import bundled, game_folders
from engine.units import Point
from popdrop.tools.bots import RandomBot, SmartBot, play_out
from popdrop.tools.check import faults_of
from popdrop.tools.scenario.running import run_scenario
from tests.kit import shipped, start

SCENARIOS = sorted(bundled("games").glob("*/tests/*.yaml"))


def played(game, bot, seed, level=1):
    return play_out(start(game, level, seed), bot(seed), 3600)


class CentreBot(RandomBot):
    def choose(self, world, offers):
        return tap(Point(270, 500))


@pytest.mark.parametrize("game", game_folders())
def test_a_shipped_game_has_no_faults(game):
    assert faults_of(game) == []


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_shipped_scenario_passes(path, monkeypatch):
    monkeypatch.setattr("popdrop.tools.scenario.running.load_game", shipped)  # Loads each once.
    assert run_scenario(path)[1] == []


def test_games_are_data_and_the_source_names_none():
    top = Path(__file__).parents[2]
    assert not [*bundled("games").rglob("*.py"), *bundled("data").rglob("*.py")]
    words = [*game_folders(), "watermelon", "kawaii", "pufferfish", "grape", "rainbow", "banana"]
    for package in ("engine", "components", "systems", "popdrop"):
        for source in (top / package).rglob("*.py"):
            assert not re.search("|".join(words), source.read_text("utf-8"), re.IGNORECASE), source


@pytest.mark.parametrize(
    ("game", "tiers", "smallest", "largest"),
    [("watermelon-drop", 11, 0.076, 0.56), ("fish-drop", 8, 0.13, 0.62)],
)
def test_pieces_grow_evenly_between_their_stated_shares_of_the_jar(game, tiers, smallest, largest):
    definition = shipped(game).level()
    [chain] = definition.chains.values()
    width = definition.prefabs["jar"].get(Container).width
    shares = [2 * definition.prefabs[name].radius / width for name in chain]
    growth = (largest / smallest) ** (1 / (tiers - 1))
    assert (len(shares), shares[0]) == (tiers, pytest.approx(smallest, rel=0.03))
    assert [b / a for a, b in pairwise(shares)] == pytest.approx([growth] * (tiers - 1), rel=0.02)


@pytest.mark.long
def test_smart_clearly_outscores_random_and_always_tapping_the_centre():
    def mean_score(bot, games):
        worlds = (played("watermelon-drop", bot, seed) for seed in range(1, games + 1))
        return fmean(world.variables.values["score"] for world in worlds)

    assert mean_score(SmartBot, 1) > 1.5 * max(mean_score(RandomBot, 4), mean_score(CentreBot, 4))


def test_bots_find_the_buttons_of_a_game_that_they_have_never_seen(make_game):
    folder = make_game("""
        systems: {buttons: }
        variables: {score: 0, turns: 0}
        widgets:
          small: {type: button, size: [70, 70], do: [add: {score: 1}]}
          large: {extends: small, do: [add: {score: 5}]}
          locked: {extends: small, enabled: false, do: [add: {score: 99}]}
          leave: {extends: small, do: [add: {score: 99}, request: restart]}
        rules: {r: {when: pressed, do: [add: {turns: 1}, {if: turns == 10, end: won}]}}
    """)
    smart, random = (played(folder, bot, 1).variables.values for bot in (SmartBot, RandomBot))
    assert 10 < random["score"] < smart["score"] == 50


@pytest.mark.long
@pytest.mark.parametrize(
    ("bot", "games", "least", "most"), [(RandomBot, 100, 0, 0.15), (SmartBot, 20, 0.4, 1)]
)
def test_the_pufferfish_is_a_real_goal(bot, games, least, most):
    worlds = (played("fish-drop", bot, seed) for seed in range(1, games + 1))
    reached = fmean(world.variables.values["largest"] == "golden_pufferfish" for world in worlds)
    print(f"{bot.__name__}: {reached:.0%}")
    assert least <= reached <= most
