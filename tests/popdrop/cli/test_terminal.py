"""Whatever a game calls things, every command prints it as plain text, and JSON keeps it exact."""

import ast
import json
import unicodedata
from pathlib import Path

import pytest

from engine.faults import Fault, Place
from engine.terminal import plain
from popdrop import cli
from tests.kit import answer, command, write_game

NASTY = "\x1b]0;changed\a\x1b[31m\x9b2J\u202e\u2066[bold]Red[/x]\r\u2028\nforged"
QUOTED = json.dumps(NASTY)


def assert_plain(*arguments):
    output = command(*arguments).output
    active = {c for c in output if unicodedata.category(c) in ("Cc", "Cf", "Zl", "Cs")}
    assert active == {"\n"}, output
    assert "\nforged" not in output
    assert "[bold]Red[" in output


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_title_stays_text(make_game):
    folder = make_game("", {"game.yaml": f"format: 2\ntitle: {QUOTED}"})
    assert_plain("explain", folder, "title")
    assert_plain("pack", folder)
    assert_plain("install", "mine.zip")
    assert_plain("list")
    assert answer("list")[-1]["title"] == NASTY


@pytest.mark.parametrize("verb", ["check", "sim", "pack", "balance"])
def test_a_fault_stays_text(verb, make_game):
    assert_plain(verb, make_game(f"prefabs: {{a: {{radius: {QUOTED}}}}} # \u202e"))


def test_a_fault_is_exact_in_json(make_game):
    result = command("check", make_game(f"prefabs: {{a: {{radius: {QUOTED}}}}}"), "--json")
    assert result.stdout.isascii()
    assert NASTY in json.loads(result.stdout)["faults"][0]["message"]


def test_a_score_that_is_text_stays_text(make_game):
    assert_plain("sim", make_game(f"variables: {{score: {QUOTED}}}"), "--seconds", 0)


def test_the_names_of_files_and_folders_stay_text(home):
    name = NASTY.replace("/", "")
    scenarios = {f"tests/{name}.yaml": "steps: [expect: false]", f"tests/{name}2.yaml": "seed: 1"}
    folder = write_game(home / "games" / name, "", scenarios)
    for verb in ("test", "check", "pack"):
        assert_plain(verb, folder)
    assert_plain("list")
    assert_plain("uninstall", name)


def test_the_underline_follows_what_is_spelled_out():
    fault = Fault("No.", Place(Path("a.yaml"), 1, 5, 3, "a\u202e: b\tc d"))
    assert str(fault).splitlines()[1:] == [r"    1 | a\u202e: b\tc d", "      |          ^^^^"]


def test_ordinary_text_of_any_script_is_left_alone():
    text = "Mêlée 遊び שלום \u0645\u06cc\u200c\u0631\u0648\u0645 👩\u200d🌾 C:\\games"
    assert plain(text) == text


def test_commands_print_only_through_one_file():
    printing = {
        file.name
        for file in Path(cli.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Name) and node.id == "print"
    }
    assert printing == {"reporting.py"}
