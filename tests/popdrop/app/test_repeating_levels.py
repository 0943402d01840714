"""A last level that repeats, and the boards that a lasting game parks."""

import json

from engine.loading.game import Game
from popdrop.app.save_format import unpacked
from tests.kit import answer, command, messages, start, write_game

GAME = """
extends: base/game
variables: {mark: 0, visits: {start: 0, scope: profile}}
rules: {begin: {when: started, do: [set: {mark: level.number}, add: {visits: 1}]}}
levels: {home: , sea: {repeats: true}}
"""


def test_its_repeats_have_numbers_and_names(tmp_path):
    game = Game(write_game(tmp_path, GAME))
    assert [game.level(n).level.name for n in (2, 3, 52)] == ["sea", "sea-2", "sea-51"]
    assert [game.number_of(n) for n in ("sea-2", "sea-1", "sea-02", "home-2")] == [
        3,
        None,
        None,
        None,
    ]
    assert answer("sim", tmp_path, "--level", "sea-9", "--seconds", 0)["variables"]["mark"] == 10


def test_other_games_still_end(tmp_path):
    result = command("sim", write_game(tmp_path, GAME.replace("true", "false")), "--level", 3)
    assert result.exit_code == 1
    assert "has levels 1 to 2" in result.output


def test_a_win_leads_on_for_ever(tmp_path):
    session = start(write_game(tmp_path, GAME), level=5)
    session.world.end("won")
    session.tick()
    session.resume(session.save())
    assert session.world.definition.level.number == 6


def test_each_keeps_its_board_without_a_copy_of_the_profile(tmp_path):
    session = start(write_game(tmp_path, f"{GAME}lasting: true"))
    for level in (4, 9, 4):
        session.resume(session.save(), level)
    assert (
        session.world.variables.values | {"mark": 4, "visits": 3} == session.world.variables.values
    )
    parked = session.save().parked
    assert sorted(parked) == ["home", "sea-8"]
    assert "visits" not in unpacked(parked["sea-8"]).variables


def test_a_damaged_parked_board_costs_that_board_alone(tmp_path):
    game, file = write_game(tmp_path / "g", f"{GAME}lasting: true"), tmp_path / "save.json"
    for level in (3, 1):
        answer("sim", game, "--save", file, "--level", level, "--seconds", 0)
    save = json.loads(file.read_text())
    save["parked"]["sea-2"] = save["parked"]["sea-2"][:40]
    file.write_text(json.dumps(save))
    for old in tmp_path.glob("save.json.*"):
        old.unlink()
    assert (
        answer("sim", game, "--save", file, "--level", 3, "--seconds", 0)["variables"]["visits"]
        == 3
    )
    assert list(json.loads(file.read_text())["parked"]) == ["home"]
    assert list(tmp_path.glob("save.json.damaged-*"))


def test_a_rule_of_a_level_can_go_before_one_of_the_game(tmp_path):
    level = "{rules: {first: {when: started, before: begin, do: [set: {mark: 99}]}}}"
    assert start(write_game(tmp_path, GAME.replace("home: ,", f"home: {level},"))).world.variables.values["mark"] == 1  # fmt: skip
    [message] = messages(write_game(tmp_path, GAME.replace("home: ,", f"home: {level.replace('begin', 'x')},")))  # fmt: skip
    assert "There is no `x` to put `first` before" in message
