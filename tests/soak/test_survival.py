"""Kills in mid-save, and machines that lack something."""

import json
import random
import subprocess
import sys
import time
from contextlib import closing

import pytest

from popdrop.app.catalogue import all_cards
from popdrop.app.saves import Saves
from tests.kit import answer, command, few_of, process, write_game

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


@pytest.mark.parametrize("kills", few_of([5, 200], [5]))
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
            profile = saves.peek("game", "Game").profile
        assert profile["number"] in (confirmed, confirmed + 1)
        assert (profile["ballast"], list(saves.notices)) == ([profile["number"]] * 9000, [])


def test_a_recording_from_other_physics_says_so(tmp_path):
    answer("sim", "fish-drop", "--bot", "random", "--seconds", 1, "--record", tmp_path / "a.json")
    recording = json.loads((tmp_path / "a.json").read_text())
    recording["physics"], recording["takes"][0]["hash"] = "pymunk 6.0 on Plan9", "other"
    (tmp_path / "a.json").write_text(json.dumps(recording))
    result = command("replay", tmp_path / "a.json", "--json")
    assert result.exit_code == 1
    assert "made with pymunk 6.0" in result.stderr


@pytest.mark.long
def test_a_damaged_cache_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("POPDROP_HOME", str(tmp_path / "own"))

    def outputs():
        answer("sim", "peg-bounce", "--seconds", 0.2, "--screenshot", tmp_path / "a.png")
        return (tmp_path / "a.png").read_bytes(), [
            card["title"] for card in all_cards(Saves.in_memory())
        ]

    expected, dice = outputs(), random.Random(1)
    for number, file in enumerate(sorted((tmp_path / "own" / "cache").iterdir())):
        content = bytearray(file.read_bytes())
        content[dice.randrange(min(200, len(content)) if number % 2 else len(content))] ^= 0xFF
        file.write_bytes(content[: len(content) // 2] if number % 3 == 0 else content)
    assert outputs() == expected


@pytest.mark.long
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


@pytest.mark.long
def test_with_an_old_opengl_the_message_says_what_to_do(desktop, tmp_path):
    env = desktop().env | {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    for line in (("play", "fish-drop"), ("sim", "fish-drop", "--screenshot", tmp_path / "a.png")):
        result = process(*line, env=env)
        assert result.returncode == 3
        assert "OpenGL 3.3" in result.stderr
        assert "Traceback" not in result.stderr
    assert process("check", "fish-drop", env=env).returncode == 0
