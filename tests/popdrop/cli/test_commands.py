"""The command line's contract."""

import json
import os
import subprocess
import sys
import wave

import numpy as np
import pytest
from PIL import Image

from tests.kit import answer, command, process

SIM = ("sim", "watermelon-drop", "--bot", "random", "--seconds", 6)


def test_list_names_each_game_with_its_levels():
    games = answer("list")
    endless = {"title": "Watermelon Drop", "levels": 0, "modes": ["daily", "rush"]}
    assert {"id": "watermelon-drop", **endless} in games
    assert {"id": "crate-push", "title": "Crate Push", "levels": 30, "modes": []} in games


def test_sim_without_a_bot_gives_no_input_and_reports_the_state(home):
    state = answer("sim", "watermelon-drop", "--seed", 4, "--seconds", 2)
    assert list(state) == "game seed level ticks outcome variables pieces events hash".split()  # noqa: SIM905
    assert (state["seed"], state["level"], state["ticks"], state["pieces"]) == (4, 1, 120, [])
    assert not (home / "saves").exists()


def test_sim_writes_every_output_without_changing_the_game(tmp_path):
    files = {flag: tmp_path / f"out.{flag}" for flag in ("screenshot", "gif", "wav", "record")}
    state = answer(*SIM, *(part for flag, path in files.items() for part in (f"--{flag}", path)))
    assert state == answer(*SIM) == answer("replay", files["record"])
    assert state["pieces"][0].keys() == {"prefab", "at", "radius", "cell"}
    with Image.open(files["screenshot"]) as png, Image.open(files["gif"]) as gif:
        assert (png.size, gif.size, gif.n_frames) == ((540, 960), (360, 640), 120)
    with wave.open(str(files["wav"])) as wav:
        assert wav.getparams()[:4] == (2, 2, 44100, 6 * 44100)
        assert 500 < np.frombuffer(wav.readframes(-1), "<i2").std() < 8000


def test_another_process_gives_the_same_hash_and_another_seed_does_not():
    other = process(*SIM, "--json", env=os.environ | {"PYTHONHASHSEED": "99"})
    assert json.loads(other.stdout)["hash"] == answer(*SIM)["hash"]
    assert answer(*SIM, "--seed", 2)["hash"] != answer(*SIM)["hash"]


def imported_by(*arguments):
    line = [sys.executable, "-X", "importtime", "-m", "popdrop", *map(str, arguments)]
    log = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    return {row.rpartition("|")[2].strip().partition(".")[0] for row in log.splitlines()}


def test_a_game_without_physics_never_imports_pymunk(tmp_path):
    outputs = ("--screenshot", tmp_path / "a.png", "--record", tmp_path / "a.json")
    imported = imported_by("sim", "hex-garden", "--bot", "smart", "--seconds", 2, *outputs)
    assert "moderngl" in imported
    assert not imported & {"pymunk", "_cffi_backend"}


def test_a_headless_run_imports_no_graphics_window_or_sound_library():
    imported = imported_by(*SIM)
    assert "pymunk" in imported
    assert not imported & {"moderngl", "moderngl_window", "pyglet", "sounddevice", "soundfile"}


def test_a_replay_of_a_changed_game_says_so(make_game, tmp_path):
    recording = tmp_path / "run.json"
    answer("sim", make_game("extends: fish-drop"), *SIM[2:], "--record", recording)
    make_game("extends: fish-drop\nsystems: {physics: {gravity: 500}}")
    result = command("replay", recording, "--json")
    assert result.exit_code == 1
    assert "definition has changed" in result.stderr


def test_check_reports_faults_as_text_or_json(make_game):
    folder = make_game("systems: {phisics: }")
    result = command("check", folder, "fish-drop")
    assert result.exit_code == 1
    assert "game.yaml:1:11: There is no system `phisics`" in result.stdout
    assert "fish-drop: no faults" in result.stdout
    [fault] = json.loads(command("check", folder, "--json").stdout)["faults"]
    assert (fault["line"], fault["column"]) == (1, 11)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["sim", "watermelon"], 1, "Did you mean `watermelon-drop`?"),
        (["sim", "kawaii-fruits", "--level", 61], 1, "has levels 1 to 60"),
        (["sim", "fish-drop", "--bot", "clever"], 2, "clever"),
        (["sim", "fish-drop", "--seconds", "inf"], 2, "--seconds"),
        (["sim", "fish-drop", "--gif", "missing/a.gif"], 2, "no folder"),
        (["sim", "fish-drop", "--size", "big"], 2, "1080x1920"),
        (["replay", "missing.json"], 1, "Cannot read this file"),
        (["replay", __file__], 1, "not a recording"),
        (["test", "missing.yaml"], 1, "no such file"),
        ([], 3, "popdrop sim watermelon-drop --bot smart --seconds 20 --gif"),
        (["play", "fish-drop"], 3, "There is no display"),
        (["doctor"], 3, "MISSING Display"),
        (["--version"], 0, "popdrop 1."),
    ],
)
def test_each_kind_of_trouble_has_its_exit_code_and_advice(arguments, code, words):
    result = command(*arguments)
    assert result.exit_code == code, result.output
    assert words in result.output


def test_without_a_display_the_suggested_command_finds_the_game(make_game):
    folder = make_game("")
    assert f"popdrop sim {folder} " in command("play", folder).output


def scenario(tmp_path, text):
    path = tmp_path / "scenario.yaml"
    path.write_text(f"game: watermelon-drop\n{text}")
    return path


def test_a_scenario_gives_its_final_state(tmp_path):
    steps = "steps: [drag: {from: [100, 400], to: [400, 400]}, clock: -60, wait: 0.1]"
    state = answer("test", scenario(tmp_path, f"level: {{score: 7}}\n{steps}"))
    assert state["variables"]["score"] == 7
    assert state["pieces"][0]["at"][0] == pytest.approx(400, abs=1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("steps: [expect: score > 10]", ":2:17: Expected `score > 10` at tick 0. `score` is 0."),
        ("steps: [wiat: 1]", "Did you mean `wait`?"),
        ("steps: [{wait: 1, tap: [1, 2]}]", "A step does one thing."),
        ("steps: [click: restrat]", "Did you mean `restart`?"),
        ("steps: [tap: {cell: [1, 2]}]", "no grid"),
        ("given: {spawn: [{prefab: grap, at: [1, 2]}]}", "Did you mean `grape`?"),
        ("given: {set: {score: lots}}", "needs a number"),
        ("level: 2", "a number from 1 to 1"),
    ],
)
def test_a_failing_or_faulty_scenario_says_where_and_why(tmp_path, text, words):
    result = command("test", scenario(tmp_path, text), "--json")
    assert result.exit_code == 1, result.output
    assert words in result.stderr, result.output
    assert json.loads(result.stdout)


def test_sim_continues_from_a_save_and_writes_it(tmp_path, home):
    options = ("sim", "hex-garden", "--save", tmp_path / "a.json", "--seconds")
    first = answer(*options, 5, "--bot", "random", "--seed", 3)
    assert first == answer("sim", "hex-garden", "--seconds", 5, "--bot", "random", "--seed", 3)
    assert answer(*options, 0) == first
    assert answer(*options, 2)["ticks"] == 7 * 60
    assert not (home / "saves").exists()


@pytest.mark.parametrize(("text", "words"), [("precious", "not a save"), ('{"format": 99}', "newer Popdrop")])  # fmt: skip
def test_sim_leaves_alone_what_it_cannot_continue(text, words, tmp_path):
    (file := tmp_path / "notes.txt").write_text(text)
    result = command("sim", "hex-garden", "--save", file)
    assert result.exit_code == 1
    assert words in result.stderr
    assert file.read_text() == text


@pytest.mark.parametrize("level", ["1", "{score: 7}"])
def test_a_scenario_can_reopen_its_game(level, tmp_path):
    def state_after(step):
        steps = (
            f"steps: [tap: [200, 400], clock: 50, wait: 0.2, {step}, expect: now() > 1900000049]"
        )
        return answer("test", scenario(tmp_path, f"level: {level}\n{steps}"))

    assert state_after("reopen: true") == state_after("wait: 0")
