"""All progress as one file."""

import json
import shutil
from contextlib import closing, contextmanager

import pytest

from engine.loading.game import Game
from popdrop.app.application import Application
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from tests.kit import click, pages, shipped, write_game

PURSE = "variables: {gold: {start: 0, scope: profile}}"


@contextmanager
def opened(game=None):
    with closing(Saves()) as saves:
        app = Application(Session, saves)
        app.play(game) if game else app.show_launcher()
        yield app


def gold_in(game, becomes=None):
    with opened(game) as app:
        gold = app.session.world.variables.values["gold"]
        app.session.world.variables.set("gold", becomes or gold)
        app.save()
    return gold


def told(app):
    app.tick()
    return app.menus.world.variables.values["notices"][-1]


@pytest.fixture
def exported(home, tmp_path):
    """Progress in a shipped game and in a mod, from a device whose saves are gone since."""
    for game in (shipped("tropical-merge"), Game(write_game(tmp_path / "there" / "mine", PURSE))):
        gold_in(game, 5)
    with opened() as app:
        click(app, "settings", "transfer", "export")
        [file] = (home / "downloads").iterdir()
        assert file.name in told(app)
    shutil.rmtree(home / "saves")
    return file


@pytest.mark.parametrize(("answer", "gold"), [("confirm", 5), ("cancel", 1)])
def test_an_import_asks_first_and_keeps_what_it_replaces(exported, home, tmp_path, answer, gold):
    games = shipped("tropical-merge"), Game(write_game(tmp_path / "here" / "mine", PURSE))
    for game in games:
        gold_in(game, 1)
    with opened() as app:
        click(app, "settings", "transfer", "import", answer)
    assert [gold_in(game) for game in games] == [gold, gold]
    kept = [json.loads(f.read_text())["profile"]["gold"] for f in home.glob("saves/*.replaced-*")]
    assert kept == [1, 1] * (answer == "confirm")
    assert str(tmp_path) not in exported.read_text()


def test_a_file_can_be_dropped_and_a_game_that_another_window_has_is_left_alone(exported, tmp_path):
    with opened(shipped("tropical-merge")), opened() as app:
        app.drop(exported)
        click(app, "confirm")
        assert "Not imported: tropical-merge" in told(app)
    assert gold_in(Game(write_game(tmp_path / "mine", PURSE))) == 5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"holds"', '"lacks"', "not exported progress"),
        ('"format":2', '"format":9', "newer Popdrop"),
        ('"tropical-merge"', '"../escape"', "not exported progress"),
        ('"tropical-merge"', '"_settings"', "not exported progress"),
        ("}", "", "not exported progress"),
    ],
)
def test_a_file_that_is_not_sound_changes_nothing(exported, home, old, new, message):
    exported.write_text(exported.read_text().replace(old, new))
    with opened() as app:
        app.drop(exported)
        assert message in told(app)
        assert pages(app) == ["launcher", "notice"]
    assert list(home.glob("saves/*.json")) == []


def test_without_a_file_it_says_how_to_bring_one():
    with opened() as app:
        click(app, "settings", "transfer", "import")
        assert "Drop the file on this window" in told(app)


def test_a_game_that_was_played_only_in_a_mode_is_exported(home):
    with opened(shipped("hex-garden").in_mode("rush")) as app:
        app.save()
    with opened() as app:
        click(app, "settings", "transfer", "export")
    [file] = (home / "downloads").iterdir()
    [game] = json.loads(file.read_text("utf-8"))["games"]
    assert list(game["save"]["modes"]) == ["rush"]
