"""Every limit is in the manual, and is named when it is hit."""

import ast
import re
from pathlib import Path

import pytest

from tests.kit import answer, command, messages

TOP = Path(__file__).parents[2]
ROWS = "widgets: {w: {type: list, at: [270, 480], size: [99, 99], scrolls: true, rows: 'range(0, %d)', children: {p: {type: panel}}}}"
LABEL = "widgets: {w: {type: label, at: [270, 480], size: [400, 400], text: '%s'}}"
RULE = "variables: {v: {type: list}, n: 0}\nrules: {r: {when: started, do: [%s]}}"
CUTS = {
    "rows": (ROWS % 2000, ROWS % 2001, "2,000 rows"),
    "text": (LABEL % ("word " * 400), LABEL % ("word " * 401), "2,000 characters"),
    "worded list": (LABEL % "{range(0, 100)}", LABEL % "{range(0, 101)}", "100 items"),
    "rumble": (RULE % "rumble: 'range(0, 15)'", RULE % "rumble: 'range(0, 16)'", "15 times"),
}


@pytest.mark.parametrize(("within", "past", "limit"), CUTS.values(), ids=CUTS)
def test_check_warns_of_what_is_cut(within, past, limit, make_game):
    assert answer("check", make_game(within))["warnings"] == []
    [warning] = answer("check", make_game(past))["warnings"]
    assert f"limit of {limit}" in warning["message"]
    assert warning["line"] == past.count("\n") + 1


def test_a_list_that_grows_too_long_in_play_is_named_once(make_game, tmp_path):
    text = ROWS.replace("%d", "2001 if time > 0.5 else 1")
    result = command("sim", make_game(text), "--seconds", 1, "--gif", tmp_path / "a.gif", "--size", "54x96")  # fmt: skip
    assert result.exit_code == 0
    assert result.stderr.count("warning: This is over the limit of 2,000 rows") == 1


def test_a_note_that_is_held_too_long_is_named(make_game, tmp_path):
    text = "instruments: {i: {voices: {}}}\nmusic: s\nsongs: {s: {tempo: 20, beats: 11, tracks: {t: i}, sections: {a: {t: C4}}, form: [a]}}"
    result = command("sim", make_game(text), "--seconds", 0.1, "--wav", tmp_path / "a.wav")
    assert "limit of 30 s" in result.stderr


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (RULE % "set: {v: 'range(0, 20001)'}", "20,000 items"),
        (RULE % "set: {n: 'count(range(0, 300000))'}", "200,000 steps"),
        (RULE % "set: {n: 10 ** 101}", "1e100"),
        ("about: {logo: %s.svg}" % ("a" * 200), "200 characters"),
    ],
)
def test_a_fault_names_its_limit(text, limit, make_game):
    [message] = messages(make_game(text))
    assert limit in message


# These only choose how something is worked out, or how long a message is.
UNSEEN = {"MOST_DRAW_CALLS", "_MOST_SHARE", "_MOST_AREAS", "_MOST_TEXTS", "_MOST_LOOKS", "_MOST_LINES", "_MOST_LETTERS", "MOST_CHOICES_LISTED", "_MOST_SKETCHES", "_MOST_MATCHED", "_MOST_TOURED", "_MOST_TRIPS"}  # fmt: skip


def limits_in(file):
    for node in ast.parse(file.read_text("utf-8")).body:
        if isinstance(node, ast.Assign):
            names, values = (
                getattr(side, "elts", [side]) for side in (node.targets[0], node.value)
            )
            for name, value in zip(names, values, strict=False):
                if re.match("_?(MOST|LONGEST)_", ast.unparse(name)) and isinstance(
                    value, ast.Constant
                ):
                    yield name.id, value.value


def test_the_manual_has_the_number_of_every_limit():
    page = (TOP / "docs" / "safety.md").read_text("utf-8").replace(" MB", ",000,000")
    numbers = {float(found.replace(",", "")) for found in re.findall(r"\d(?:[\d,e]*\d)?", page)}
    files = (
        file for top in ("engine", "components", "systems") for file in (TOP / top).rglob("*.py")
    )
    limits = [limit for file in files for limit in limits_in(file)]
    assert len(limits) > 40
    assert [
        (name, value) for name, value in limits if value not in numbers and name not in UNSEEN
    ] == []
