"""Models that wait in files until they are needed."""

import pytest

from components.models import Assembly, models_for
from engine.loading import shelves
from engine.loading.game import Game
from popdrop.tools.check import faults_of
from tests.kit import command, messages, start, write_game

GAME = "entities: {pot: {radius: 40, at: [270, 480], figure: }}"
POT = "models:\n  pot: [{use: spout}, {use: lid}]\n  spout: [{shape: cone}]"
FILES = {"models/kitchen/pot.yaml": POT, "models/lid.yaml": "models:\n  lid: [{use: spout}]\n  spout: [{shape: box}]"}  # fmt: skip


def test_only_what_is_shown_is_read(tmp_path, monkeypatch):
    read, read_tree = [], shelves.read_tree
    monkeypatch.setattr(
        shelves, "read_tree", lambda file: read.append(file.stem) or read_tree(file)
    )
    game = write_game(
        tmp_path / "g", GAME, FILES | {"models/kettle.yaml": "models: {kettle: [{}]}"}
    )
    start(game).tick()
    assert read == []
    assert command("sim", game, "--seconds", 0, "--screenshot", tmp_path / "a.png").exit_code == 0
    assert sorted(read) == ["lid", "pot"]


def test_further_models_in_a_file_are_its_own(tmp_path):
    models = Game(write_game(tmp_path, GAME, FILES)).level().all(Assembly)
    shapes = {
        name: m.parts[0].shape for name, m in models_for(models, "pot").items() if "/" in name
    }
    assert shapes == {"pot/spout": "cone", "lid/spout": "box"}
    assert sorted(models) == ["lid", "pot"]


def test_a_mod_replaces_a_model_by_a_file_or_in_its_definition(tmp_path):
    files = {"models/banana.yml": "models: {banana: [{shape: ring}]}"}
    game = write_game(tmp_path, "extends: tropical-merge\nmodels: {log: [{shape: cone}]}", files)
    models = Game(game).level().all(Assembly)
    assert [models[name].parts[0].shape for name in ("banana", "log")] == ["ring", "cone"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"models/cup.yaml": "models: {cup: [{shape: blob}]}"}, "cannot be `blob`"),
        ({"models/cup.yaml": "models: {cup: [{use: spout}]}"}, "`spout`"),
        ({"models/cup.yaml": "models: {mug: [{}]}"}, "with one called `cup`"),
        ({"models/cup.yaml": "models: {cup: [{}]}\ntitle: A"}, "Or else `include` it"),
        ({"models/cup.yaml": "models: {cup: [{use: cup}]}"}, "`cup` uses itself"),
        ({"models/cup.yaml": "models: {cup: ["}, "not valid YAML"),
        ({"models/more/lid.yaml": "models: {lid: [{}]}"}, "has this name too"),
    ],
)
def test_check_reads_them_all(tmp_path, files, message):
    [fault] = faults_of(str(write_game(tmp_path, GAME, FILES | files)))
    assert message in fault.message
    assert fault.place.file == tmp_path / next(iter(files))


def test_a_file_that_is_included_is_not_among_them(tmp_path):
    files = {"models/all.yaml": "models: {pot: [{}], cup: [{}]}"}
    assert messages(write_game(tmp_path, f"{GAME}\ninclude: models/all.yaml", files)) == []
