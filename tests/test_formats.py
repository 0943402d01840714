"""Saves, settings and recordings of every released format open whole."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from engine.codes import dare_in
from engine.storage.documents import parse
from popdrop.app.application import Application
from popdrop.app.parts import load_game
from popdrop.app.recording import Recording
from popdrop.app.save_format import unpacked, unpacked_json
from popdrop.app.saves import Save, Saves
from popdrop.app.session import Session
from popdrop.app.transfer import read_progress, take_in
from tests.kit import answer, click, shipped, value, without_derived

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = sorted(FIXTURES.glob("format-*"))


def install_frozen(folder, home):
    if (folder / "frozen").exists():
        shutil.copytree(folder / "frozen", home / "games" / "frozen")


def assert_kept(old, new):
    """A later release may add keys, but changes none."""
    old = without_derived(old)
    assert {key: new[key] for key in old if key in new} == old


def assert_board_kept(old, new):
    assert_kept(old["variables"], new["variables"])
    assert_kept({key: old[key] for key in ("seed", "ticks", "outcome", "counted_until")}, new)
    assert new["draws"] >= old["draws"]  # The rules of a newer version may draw as they upgrade it.
    assert new["clock"]["now"] == old.get("clock", old)["now"]
    entities = {entity["id"]: lasting_part(entity) for entity in new["entities"]}
    for entity in map(lasting_part, old["entities"]):
        if entity["components"].keys() - {"camera"}:  # Scenery follows the definition.
            follows_grid = {"motion", "scale"} if "cell" in entity["components"] else set()
            kept = {key: entity[key] for key in entity.keys() - follows_grid}
            assert_kept(kept, entities.get(entity["id"], {}))


def lasting_part(entity):
    """An update of the game ends what is being animated, and forgets the moves to take back."""
    parts = entity["components"]
    return entity | {"components": {k: parts[k] for k in parts if k not in ("history", "moving")}}


@pytest.mark.parametrize("kind", [Save, Recording])
def test_the_migrations_reach_the_newest_format(kind):
    assert len(kind.migrations) + 1 == kind.model_fields["format"].default
    assert len(kind.migrations) <= len(FORMATS), "Each step needs fixtures to start from."


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/saves/[!_]*.json")), ids=lambda f: f"{f.parts[-3]}/{f.stem}")  # fmt: skip
def test_a_save_of_each_format_opens_whole(file, home):
    stored = json.loads(file.read_text("utf-8"))
    shutil.copytree(file.parent, home / "saves")
    install_frozen(file.parents[1], home)
    with closing(Saves()) as saves:
        app = Application(Session, saves)
        app.play(load_game(file.stem))
    assert not saves.notices
    save = app.session.save().model_dump(mode="json")
    assert any(entity["components"] for entity in stored["board"]["entities"])
    assert save["level"] == stored["level"]
    assert save["parked"].keys() == stored["parked"].keys()
    assert_kept(stored["profile"], save["profile"])
    assert_kept(stored["run"], save["run"])
    assert_board_kept(stored["board"], save["board"])
    for level, board in stored["parked"].items():
        old = unpacked(board).model_dump(mode="json") if isinstance(board, str) else board
        assert_board_kept(old, unpacked(save["parked"][level]).model_dump(mode="json"))
    app.tick()


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_the_settings_the_game_and_the_recording_of_each_format_still_work(folder, home):
    shutil.copytree(folder / "saves", home / "saves")
    install_frozen(folder, home)
    with closing(Saves()) as saves:
        settings = Application(Session, saves).settings
    stored = json.loads((folder / "saves" / "_settings.json").read_text())["profile"]
    assert_kept(stored, settings)
    assert answer("test", "frozen")[0]["faults"] == []
    recorded = json.loads((folder / "recording.json").read_text())["takes"][-1]["hash"]
    assert answer("replay", folder / "recording.json")["hash"] == recorded


@pytest.fixture
def app_of_format_2(home):
    shutil.copytree(FIXTURES / "format-2" / "saves", home / "saves")
    install_frozen(FIXTURES / "format-2", home)
    with closing(Saves()) as saves:
        yield Application(Session, saves)


def test_a_mode_of_format_2_continues(app_of_format_2, home):
    stored = json.loads((home / "saves" / "watermelon-drop.json").read_text("utf-8"))
    app_of_format_2.play(shipped("watermelon-drop").in_mode("rush"))
    board = app_of_format_2.session.save().model_dump(mode="json")["board"]
    assert_board_kept(stored["modes"]["rush"]["board"] | {"clock": stored["clock"]}, board)


def test_the_moves_in_a_save_of_format_2_can_be_taken_back(app_of_format_2):
    app_of_format_2.play(load_game("frozen"))
    world = app_of_format_2.session.world
    assert value(world, "score") > 0
    while value(world, "can_undo()"):
        click(app_of_format_2, "undo")
    assert value(world, "score") == 0


def test_a_best_run_of_format_2_can_be_read():
    film = json.loads((FIXTURES / "format-2" / "saves" / "hex-garden.best-run").read_text())
    [take] = parse(Recording, unpacked_json(film["recording"])).takes
    assert take.inputs_by_tick()


def test_exported_progress_of_format_2_is_imported(home):
    install_frozen(FIXTURES / "format-2", home)
    games = read_progress(FIXTURES / "format-2" / "progress.json")
    with closing(Saves()) as saves:
        assert take_in(saves, games) == "The progress is imported."
        assert [saves.peek(entry.id, "") for entry, _ in games] == [save for _, save in games]
    assert len(games) == 3


def test_a_friends_code_of_format_2_means_the_same_deal():
    assert dare_in("N6K7-0000-0J61", shipped("watermelon-drop")) == ("rush", 7, 1234)


def test_the_old_file_is_kept_for_good_before_a_save_gets_a_newer_format(tmp_path):
    original = FIXTURES / "format-1" / "saves" / "hex-garden.json"
    file = shutil.copyfile(original, tmp_path / "a.json")
    for _ in range(3):
        answer("sim", "hex-garden", "--save", file, "--seconds", 1)
    assert json.loads(file.read_text())["format"] == Save().format
    assert (tmp_path / "a.json.format-1").read_bytes() == original.read_bytes()


@pytest.mark.parametrize("takes", ["7", "[7]", "[[]]", "null"])
def test_a_document_that_its_migration_cannot_read_counts_as_damaged(takes):
    with pytest.raises(ValueError, match="shape of its format"):
        parse(Recording, f'{{"format": 1, "takes": {takes}}}'.encode())
