"""Levels, values, art, saving, trying and the jobs."""

import codecs
import zipfile

import pytest
from PIL import Image

from engine.definition.spec import files_in
from engine.inputs import Pointer
from engine.loading.game import Game
from engine.storage.folders import bundled
from engine.units import ORIGIN, Point
from popdrop.app.application import Application
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from popdrop.cli.window import open_editor
from popdrop.tools.packing import install, pack
from systems.ui.layout import reachable
from tests.editing import Editing, bytes_in, finished, own_copy
from tests.kit import (
    answer,
    click,
    command,
    messages,
    run,
    shipped,
    start,
    value,
    widgets,
    write_game,
)

OWN = """
extends: base/levels
prefabs: {a: {radius: 9, sphere: }, b: {extends: a}}
variables: {moves: 5, hard: false, tip: "", goals: {type: map, names: prefabs}, par: [1, 2]}
worlds: {early: {from: one}, late: {from: three}}
levels:
  one:   # easy
    moves: 3
    hard: false
    tip: Go
    goals: {a: 1}
  two: {extends: one}
  three:
"""


def row_of(editing, variable, kind):
    controls = editing.told("controls")
    return next(n for n, c in enumerate(controls) if (c["variable"], c["kind"]) == (variable, kind))


def press(editing, name, variable, kind):
    row = row_of(editing, variable, kind)
    found = reachable(editing.app.front.world)
    [button] = (p for p in found if p.name == name and p.press.row == row)
    editing.app.front.pending.append(button.press)
    editing.app.tick()
    return editing


def worlds_of(game):
    return " ".join(f"{level.level.name}:{level.level.world}" for level in game.definitions())


def test_own_levels_are_moved_renamed_copied_and_deleted_where_they_stand(make_game):
    editing = Editing(make_game(OWN)).click("levels").click("move_level", row=1)
    assert "  two: {extends: one}\n  one:   # easy\n" in editing.text
    editing.click("rename").type("\b\b\bFirst Try!").click("copy_level")
    assert (
        worlds_of(editing.project.game) == "two:early first_try:early first_try_2:early three:late"
    )
    assert "extends: first_try}" in editing.text
    assert "renamed:\n  levels:\n    one: first_try" in editing.text
    editing.click("level").click("delete_level").click("renumber").type("3")
    assert worlds_of(editing.project.game) == "first_try_2:early three:early first_try:late"
    assert "order" not in editing.text
    assert (
        editing.click("rename").type("\b" * 20 + "three").told("message")
        == "The name `three` is taken."
    )
    assert messages(editing.click("close", "save").project.folder) == []


def test_a_mod_does_the_same_to_inherited_levels_and_never_touches_the_original(home):
    before, names = bytes_in(bundled("games") / "crate-push"), shipped("crate-push").level_names
    editing = Editing("crate-push", 2).click("levels", "rename").type("_b")
    editing.click("move_level").click("level", row=2).click("delete_level", "add_level").drag(
        (1, 1)
    )
    mod = Game(editing.click("save").project.folder)
    assert (mod.folder, messages(mod.folder)) == (home / "games" / "my-crate-push", [])
    assert mod.level_names == [names[1] + "_b", "my_level", names[0], *names[3:]]
    assert bytes_in(bundled("games") / "crate-push") == before
    assert (
        Editing("crate-push").project.folder
        == Editing("my-crate-push").project.folder
        == mod.folder
    )


def test_an_installed_game_or_a_zip_gets_a_mod_which_goes_if_nothing_is_made(
    make_game, tmp_path, home
):
    pack(Game(make_game(OWN)), archive := tmp_path / "mine.zip")
    for game in (archive, install(archive).id):
        editing = Editing(game)
        assert editing.project.folder == home / "games" / "my-mine"
        editing.click("more", "leave")
        assert (editing.app.menus.page, editing.project.folder.exists()) == ("launcher", False)


@pytest.mark.parametrize("as_mod", [False, True])
def test_each_type_of_value_has_its_control(make_game, tmp_path, as_mod):
    folder = make_game(OWN)
    if as_mod:
        pack(Game(folder), folder := tmp_path / "mine.zip")
    editing = Editing(folder).click("values")
    press(editing, "further", "moves", "number")
    press(editing, "value", "hard", "flag")
    press(editing, "value", "tip", "text").type(" on: 5")
    press(editing, "value", "goals", "more").click("choice", row=-1)
    press(editing, "strike", "goals", "number")
    press(editing, "value", "goals", "number").type("12")
    assert "number" in press(editing, "value", "par", "more").type("many").told("message")
    press(editing, "value", "par", "more").type("7")
    world = start(editing.click("close", "save").project.folder).world
    assert value(world, "[moves, hard, tip, goals, par]") == [
        4,
        True,
        "Go on: 5",
        {"b": 12},
        [1, 2, 7],
    ]


@pytest.mark.parametrize(
    ("mark", "codec"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_a_file_keeps_its_encoding_and_line_ends(make_game, mark, codec):
    file = make_game(OWN.replace("easy", "très")) / "game.yaml"
    text = file.read_text("utf-8").replace("\n", "\r\n")
    file.write_bytes(mark + text.encode(codec))
    press(Editing(file.parent).click("values"), "less", "moves", "number").click("close", "save")
    assert file.read_bytes() == mark + text.replace("moves: 3", "moves: 2").encode(codec)


@pytest.mark.parametrize(
    ("choice", "title", "moves"), [("reload", "Theirs", 3), ("overwrite", "Mine", 4)]
)
def test_a_file_that_has_changed_on_disk_is_not_overwritten_unasked(
    make_game, home, choice, title, moves
):
    file = make_game(OWN) / "game.yaml"
    editing = press(Editing(file.parent).click("values"), "further", "moves", "number").click(
        "close"
    )
    file.write_text(theirs := file.read_text().replace("Mine", "Theirs"))
    run(editing.app, 1.1)
    assert (editing.click("save").app.front.page, file.read_text()) == ("conflict", theirs)
    editing.click(choice)
    assert (Game(file.parent).title, value(start(file.parent).world, "moves")) == (title, moves)
    assert choice == "reload" or (home / "removed" / "mine-game.yaml").read_text() == theirs


def test_an_outside_change_to_what_is_not_being_edited_shows_at_once(make_game):
    editing = Editing(folder := make_game(OWN))
    write_game(folder, OWN + "  four:")
    run(editing.app, 1.1)
    assert (editing.told("levels")[-1], editing.told("unsaved")) == ("four", False)


def test_unsaved_work_survives_a_kill_and_still_knows_what_it_was_made_from(tmp_path):
    folder = own_copy("crate-push", tmp_path)
    rows = Editing(folder, 3).drag((1, 2)).rows  # It is never closed.
    (file := folder / "levels.yaml").write_text(file.read_text() + "# More\n")
    again = Editing(folder)
    assert (again.rows, again.told("number"), again.told("unsaved")) == (rows, 3, True)
    assert again.click("save").app.front.page == "conflict"
    assert not Editing(folder).click("more", "discard").told("unsaved")
    assert not Editing(folder).told("unsaved")


def test_edit_in_the_pause_menu_leads_to_a_trial_that_touches_no_save(home):
    saves = Saves()
    app = Application(Session, saves, editor=open_editor)
    app.play(shipped("crate-push"))
    click(app, "pause", "edit")
    before, desk = bytes_in(home / "saves"), app.front
    click(app, "try")
    click(app, "pause")
    assert app.front is desk
    click(app, "try")
    for _ in range(3):
        app.steer(Point(1, 0))
        app.steer(ORIGIN)
        run(app, 0.4)
    assert app.front.world.outcome == "won"
    run(app, 5)
    saves.close()
    assert (app.front, bytes_in(home / "saves")) == (desk, before)


@pytest.mark.parametrize("game", ["watermelon-drop", "crate-push", "peg-bounce"])
def test_a_picture_dropped_on_the_palette_becomes_the_pieces_art(game, tmp_path):
    Image.new("RGB", (40, 30), "red").save(photo := tmp_path / "My Cat.JPG")
    editing = Editing(game)
    editing.app.drop(photo)
    assert "onto a piece" in editing.told("message")
    editing.app.point(Pointer("hover", widgets(editing.app, "brush")[0].rect.centre))
    editing.app.drop(photo)
    mod, [name] = Game(editing.click("save").project.folder), editing.bench.hand.brushes[0].prefabs
    assert mod.folder / "art" / "my_cat.jpg" in files_in(
        list(mod.level().prefabs[name].components.values())
    )
    assert messages(mod.folder) == []
    editing.click("undo", "save", "more", "leave")
    assert not (mod.folder / "art" / "my_cat.jpg").exists()


def test_the_solver_judges_the_unsaved_level_and_its_win_can_be_watched():
    editing = Editing("crate-push").click("erase").drag((1, 2)).take("K").drag((1, 1))
    report = finished(editing.click("more", "solve"))
    assert (report[0], report[-1]) == ("Won in 4 moves, the fewest.", "A fair par is 4.")
    assert "random bot wins" in report[1]
    run(editing.click("watch").app, 2)
    assert editing.app.front.world.outcome == "won"


def test_pack_is_a_button(home):
    editing = Editing("crate-push").drag((2, 1))
    assert "my-crate-push.zip" in finished(editing.click("more", "pack"))[0]
    assert (
        "my-crate-push/game.yaml"
        in zipfile.ZipFile(home / "downloads" / "my-crate-push.zip").namelist()
    )


def test_a_scenario_drives_the_editor(tmp_path):
    folder = own_copy("crate-push", tmp_path)
    (scenario := folder / "tests" / "a.yaml").write_text("""
start: editor
level: first_shift
steps:
  - click: crate
  - tap: {cell: [2, 1]}
  - reopen: true
  - expect: count(tagged('crate')) == 2
  - click: erase
  - tap: {cell: [3, 2]}
  - click: undo
  - click: redo
  - click: try
  - key: right
  - settle: true
  - expect: steps == 1
  - key: back
  - click: save
""")
    assert len(answer("test", scenario)["pieces"]) == 2
    assert "      W W C . . W W\n      W K . . . g W\n" in (folder / "levels.yaml").read_text()
    scenario.write_text("start: editor\ngiven: {set: {steps: 1}}")
    assert "a.yaml:2:1: The editor opens" in command("test", scenario).output
    scenario.write_text("start: editor\ngame: hex-garden")
    assert "may edit no other game" in command("test", scenario).output
