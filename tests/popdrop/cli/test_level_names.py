"""A level is known by its number or its name."""

import pytest

from tests.kit import answer, command

GAME = """
    variables: {score: 0}
    levels: {meadow: {score: 1}, forest: {score: 2}, "1": {score: 3}, "99": {score: 4}}
"""


@pytest.mark.parametrize(("level", "number"), [("forest", 2), ("2", 2), ("1", 1), ("99", 4)])
def test_commands_and_scenarios_take_either(make_game, tmp_path, level, number):
    folder = make_game(GAME, {"tests/a.yaml": f"level: {level}"})
    assert answer("sim", folder, "--level", level, "--seconds", 0)["level"] == number
    assert answer("sim", folder, "--level", level, "--save", tmp_path / "a.json")["level"] == number
    assert answer("explain", folder, "score.start", "--level", level)["value"] == number
    assert answer("test", folder)[0]["state"]["level"] == number


def test_balance_takes_a_name(make_game):
    rows = answer("balance", make_game(GAME), "--level", "forest", "--runs", 1, "--seconds", 0)
    assert {row["level"] for row in rows} == {2}


@pytest.mark.parametrize("line", [("play",), ("sim",), ("balance",), ("explain", "score")])
def test_a_misspelt_name_gets_a_suggestion(make_game, line):
    result = command(line[0], make_game(GAME), *line[1:], "--level", "forrest")
    assert result.exit_code == 1
    assert "Did you mean `forest`?" in result.stderr


def test_a_scenario_is_told_the_line_of_a_misspelt_name(make_game):
    result = command("test", make_game(GAME, {"tests/a.yaml": "seed: 1\nlevel: forrest"}))
    assert "a.yaml:2:8: `level` needs" in result.stderr
    assert "Did you mean `forest`?" in result.stderr
