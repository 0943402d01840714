"""Kills in mid-save, files of every released format, and machines that lack something."""

import json
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from engine.snapshot import take_snapshot
from popdrop.app.application import Application
from popdrop.app.catalogue import all_cards
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from tests.kit import answer, command, process, shipped, write_game

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVER = """
import itertools, sys
from engine.platform import current_platform
from popdrop.app.save_file import SaveFile
from popdrop.app.saves import Save

file = SaveFile(current_platform().files(), "game.json", Save, "", sys.exit)
for number in itertools.count(int(sys.argv[1])):
    file.update(lambda _: Save(profile={"number": number, "ballast": [number] * 9000}))
    print(number, flush=True)
"""


@pytest.mark.parametrize("kills", [5, pytest.param(200, marks=pytest.mark.long)])
def test_a_save_survives_being_killed_while_it_is_written(kills):
    dice = random.Random(1)
    for kill in range(kills):
        line = [sys.executable, "-c", SAVER, str(kill * 10_000)]
        with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as saver:
            first = saver.stdout.readline()
            time.sleep(dice.uniform(0, 0.02))
            saver.kill()
            confirmed = int((first + saver.stdout.read()).split("\n")[-2])
        with closing(Saves()) as saves:
            profile = saves.load("game", "Game").profile
        assert profile["number"] in (confirmed, confirmed + 1)
        assert (profile["ballast"], list(saves.notices)) == ([profile["number"]] * 9000, [])


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("format-*/saves/[!_]*.json")), ids=lambda f: f"{f.parts[-3]}/{f.stem}")  # fmt: skip
def test_a_save_of_each_format_opens_whole(file, home):
    stored = json.loads(file.read_text("utf-8"))
    shutil.copytree(file.parent, home / "saves")
    with closing(Saves()) as saves:
        session = Session(shipped(file.stem))
        session.resume(saves.load(file.stem, ""))
    assert not saves.notices
    board = take_snapshot(session.world)
    assert session.world.definition.level.name == stored["level"]
    assert stored["board"]["variables"].items() <= board.variables.items()
    kept = [(entity.prefab, entity.motion) for entity in board.entities]
    assert all(
        (entity["prefab"], entity["motion"]) in kept for entity in stored["board"]["entities"]
    )
    assert session.save().parked.keys() == stored["parked"].keys()
    session.tick()


@pytest.mark.parametrize(
    "folder", sorted(FIXTURES.glob("format-*")), ids=lambda folder: folder.name
)
def test_the_settings_the_game_and_the_recording_of_each_format_still_work(folder, home):
    shutil.copytree(folder / "saves", home / "saves")
    shutil.copytree(folder / "frozen", home / "games" / "frozen")
    with closing(Saves()) as saves:
        settings = Application(Session, saves).settings
    assert (
        json.loads((folder / "saves" / "_settings.json").read_text())["profile"].items()
        <= settings.items()
    )
    assert answer("test", "frozen")[0]["faults"] == []
    recorded = json.loads((folder / "recording.json").read_text())["takes"][-1]["hash"]
    assert answer("replay", folder / "recording.json")["hash"] == recorded


def test_a_recording_from_other_physics_says_so(tmp_path):
    answer("sim", "fish-drop", "--bot", "random", "--seconds", 1, "--record", tmp_path / "a.json")
    recording = json.loads((tmp_path / "a.json").read_text())
    recording["physics"], recording["takes"][0]["hash"] = "pymunk 6.0 on Plan9", "other"
    (tmp_path / "a.json").write_text(json.dumps(recording))
    result = command("replay", tmp_path / "a.json", "--json")
    assert (result.exit_code, "made with pymunk 6.0" in result.stderr) == (1, True)


def test_a_damaged_cache_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("POPDROP_HOME", str(tmp_path / "own"))

    def outputs():
        answer("sim", "peg-bounce", "--seconds", 0.2, "--screenshot", tmp_path / "a.png")
        return (tmp_path / "a.png").read_bytes(), [card["title"] for card in all_cards(None)]

    expected, dice = outputs(), random.Random(1)
    for number, file in enumerate(sorted((tmp_path / "own" / "cache").iterdir())):
        content = bytearray(file.read_bytes())
        content[dice.randrange(min(200, len(content)) if number % 2 else len(content))] ^= 0xFF
        file.write_bytes(content[: len(content) // 2] if number % 3 == 0 else content)
    assert outputs() == expected


def test_with_no_writable_home_and_a_plain_locale_a_game_still_plays(desktop, tmp_path):
    (tmp_path / "file").write_text("")
    folder = write_game(tmp_path / "crème", "extends: hex-garden\nabout: {blurb: Crème brûlée}")
    screen = desktop()
    screen.env |= {"POPDROP_HOME": str(tmp_path / "file" / "home"), "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}  # fmt: skip
    screen.env |= {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "always::EncodingWarning"}
    for line in (("check", folder), ("new", tmp_path / "né", "--from", folder), ("pack", folder, "-o", tmp_path / "é.zip"), ("test", tmp_path / "né")):  # fmt: skip
        result = process(*line, env=screen.env, errors="replace")
        assert (result.returncode, result.stderr) == (0, ""), line
    screen.launch("play", tmp_path / "é.zip")
    screen.mouse(270, 450, "click", 1)
    warned = [line for line in screen.quit().splitlines() if "EncodingWarning" in line]
    assert [line for line in warned if "site-packages" not in line] == []


def test_with_an_old_opengl_the_message_says_what_to_do(desktop, tmp_path):
    env = desktop().env | {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    for line in (("play", "fish-drop"), ("sim", "fish-drop", "--screenshot", tmp_path / "a.png")):
        result = process(*line, env=env)
        assert (result.returncode, "OpenGL 3.3" in result.stderr, "Traceback" in result.stderr) == (3, True, False)  # fmt: skip
    assert process("check", "fish-drop", env=env).returncode == 0
