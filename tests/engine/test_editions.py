"""A game of format 1 builds on the games and bases of release 1.0, whatever has changed since."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from engine.loading import editions
from engine.loading.game import Game
from engine.storage.archive import cached_copy
from engine.storage.folders import bundled, game_folders
from popdrop.app.application import Application
from popdrop.app.session import Session
from tests.kit import answer, click, command, pages, write_game


@pytest.fixture
def changed_today(tmp_path, monkeypatch):
    """Today's edition, with a game and a base that have been changed beyond recognition."""
    top = tmp_path / "today"
    for folder in ("games", "data"):
        shutil.copytree(bundled(folder), top / folder, ignore=shutil.ignore_patterns("tests"))
    (top / "games/hex-garden/game.yaml").write_text("format: 2\ntitle: New\nextends: base/game")
    (top / "data/base/game.yaml").write_text("variables: {points: 5}")
    (top / "data/base/novel.yaml").write_text("variables: {novelty: 1}")
    for module in ("engine.storage.folders", "engine.loading.editions"):
        monkeypatch.setattr(f"{module}.bundled", lambda folder: top / folder)


def variables_of(folder, text):
    write_game(folder, "", {"game.yaml": f"title: T\n{text}"})
    return answer("sim", folder, "--seconds", 0)["variables"].keys()


@pytest.mark.usefixtures("changed_today")
@pytest.mark.parametrize("base", ["hex-garden", "base/game"])
def test_the_format_picks_the_edition(base, tmp_path):
    assert variables_of(tmp_path / "new", f"format: 2\nextends: {base}") == {"points"}
    assert "score" in variables_of(tmp_path / "old", f"format: 1\nextends: {base}")
    assert "score" in variables_of(tmp_path / "unstated", f"extends: {base}")


@pytest.mark.usefixtures("changed_today")
def test_each_game_of_a_line_keeps_its_edition_and_a_base_comes_once(home, tmp_path):
    variables_of(home / "games" / "old", "format: 1\nextends: hex-garden")
    found = variables_of(tmp_path / "new", "format: 2\nextends: [old, base/game, base/novel]")
    assert {"score", "novelty"} <= found
    assert "points" not in found


@pytest.mark.usefixtures("changed_today")
def test_a_recording_finds_the_game_that_it_was_made_with():
    corpus = Path(__file__).parents[1] / "fixtures" / "release-1.0"
    expected = json.loads((corpus / "expected.json").read_text())["hex-garden"]["recording"]
    assert answer("replay", corpus / "recordings" / "hex-garden.json").items() >= expected.items()


def test_a_game_of_format_1_is_packed_without_its_edition_and_gets_todays_menus(
    make_game, tmp_path
):
    folder = make_game("", {"game.yaml": "format: 1\ntitle: Old\nextends: hex-garden"})
    assert command("pack", folder, "-o", tmp_path / "old.zip").exit_code == 0
    assert zipfile.ZipFile(tmp_path / "old.zip").namelist() == ["mine/game.yaml"]
    app = Application(Session)
    app.play(Game.find(str(tmp_path / "old.zip")))
    click(app, "pause", "settings")
    assert pages(app) == ["pause", "settings"]
    assert app.menus.world.definition.header.format == editions.FORMAT


def test_a_damaged_copy_of_an_edition_is_unpacked_again(tmp_path, monkeypatch):
    monkeypatch.setenv("POPDROP_HOME", str(tmp_path / "own"))
    base = editions.edition_of(1).bases()["base/game"]
    content = base.read_bytes()
    base.write_text("damaged")
    assert cached_copy(bundled("data") / "editions" / "1.zip") / "data/base/game.yaml" == base
    assert base.read_bytes() == content


def test_shipped_games_and_new_ones_are_in_todays_format(tmp_path):
    assert command("new", tmp_path / "fresh", "--from", "pile-pop").exit_code == 0
    for folder in (tmp_path / "fresh", *game_folders().values()):
        assert Game(folder).level().header.format == editions.FORMAT
