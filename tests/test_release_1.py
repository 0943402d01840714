"""What was written for release 1.0, and what it wrote, still works."""

import json
import shutil
from pathlib import Path

import pytest

from engine.storage.folders import bundled
from popdrop.app.recording import physics_version
from popdrop.app.updates.scenery import setting_of
from popdrop.tools.bots import RandomBot, ticks_of
from popdrop.tools.scenario.running import run_scenario
from tests.kit import answer, few_of, released, start, without_derived

CORPUS = Path(__file__).parent / "fixtures" / "release-1.0"
EXPECTED = json.loads((CORPUS / "expected.json").read_text("utf-8"))
MODS = sorted(file.parent for file in CORPUS.glob("*/*/game.yaml"))
QUICK_MODS = [
    mod
    for mod in MODS
    if mod.name not in ("tropical-merge", "pile-pop", "peg-bounce", "bubble-shooter")
]


@pytest.mark.parametrize("folder", few_of(MODS, QUICK_MODS), ids=lambda folder: folder.name)
def test_a_game_of_format_1_passes_its_scenarios(folder):
    results = answer("test", folder)
    assert len(results) == len(list(folder.glob("tests/*.yaml")))
    assert [result["faults"] for result in results] == [[]] * len(results)


@pytest.mark.parametrize("game", EXPECTED)
def test_a_recording_replays_to_the_same_end(game):
    file = CORPUS / "recordings" / f"{game}.json"
    physics = json.loads(file.read_text("utf-8"))["physics"]
    if physics != physics_version() and start(game).world.runs("physics"):
        pytest.skip(f"Its physics repeats only with {physics}.")
    state = answer("replay", file)
    assert {key: state[key] for key in EXPECTED[game]["recording"]} == EXPECTED[game]["recording"]


@pytest.mark.parametrize("game", EXPECTED)
def test_a_save_holds_what_it_did(game, tmp_path):
    file = shutil.copyfile(CORPUS / "saves" / f"{game}.json", tmp_path / "a.json")
    state, expected = answer("sim", game, "--save", file, "--seconds", 0), EXPECTED[game]["save"]
    assert (state["level"], state["pieces"]) == (expected["level"], expected["pieces"])
    assert without_derived(expected["variables"]).items() <= state["variables"].items()


@pytest.mark.parametrize("game", sorted(EXPECTED.keys() - {"tropical-merge"}))
def test_without_a_mode_or_a_booster_a_game_scores_as_it_did(game):
    def scores(game):
        ticks = ticks_of(start(game, seed=3), RandomBot(3), 30)
        return [world.variables.values["score"] for world in ticks]

    assert scores(game) == scores(released(game))
    assert scores(game)[-1] > 0


def test_what_its_levels_placed_is_known():
    known = json.loads((bundled("data") / "editions" / "1-scenery.json").read_bytes())
    for game_id, levels in known.items():
        game = released(game_id)
        for level, spots in levels.items():
            placed = setting_of(start(game, game.number_of(level)).world).placed
            assert [[name, list(at)] for name, at in placed] == spots


def test_a_scenario_can_ask_for_a_game_as_it_was(tmp_path):
    (tmp_path / "a.yaml").write_text("format: 1\ngame: hex-garden")
    assert run_scenario(tmp_path / "a.yaml")[0].definition.header.format == 1
