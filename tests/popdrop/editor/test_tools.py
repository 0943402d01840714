"""The tools, and that what is saved is what was shown."""

import random

import pytest

from engine.inputs import Pointer
from engine.loading.game import Game
from engine.storage.folders import game_folders
from engine.units import Point
from popdrop.editor import shapes
from popdrop.editor.layout import placement_as_written
from popdrop.editor.stage import Marks, staged
from popdrop.tools.check import faults_of
from systems.ui.layout import reachable
from tests.boards import board_game
from tests.editing import Editing, bytes_in, own_copy
from tests.kit import few_of, run, shipped, smallest_text, widgets

PEGS = """
extends: base/game
systems: {physics: }
prefabs:
  peg: {radius: 12, piece: , body: {motion: fixed}, sphere: }
  star: {extends: peg}
levels:
  one:
    place:
      - {prefab: [peg, star], at: [100, 300], to: [300, 300], count: 5}   # a row
"""


@pytest.fixture
def board(tmp_path):
    cover = "prefabs: {ice: {radius: 20, cover: , tile: white}}\nlegend: {i: ice, N: {prefabs: c, number: n}}"
    return Editing(board_game(tmp_path / "mine", "A . . . / . W . . / . W . B", cover))


@pytest.fixture
def pegs(make_game):
    return Editing(make_game(PEGS))


def test_floors_pieces_and_covers_each_keep_to_their_layer(board):
    assert board.take("g").drag((1, 0), (0, 0)).rows == "Ag g . . / . W . . / . W . B"
    assert board.take("i").drag((0, 0), (3, 0)).rows == "Agi g . . / . W . . / . W . B"
    assert board.take("N").click("digits", row=1).drag((0, 0), (1, 0)).rows.startswith("N2gi N2g .")
    assert board.take("g").drag((0, 0)).rows.startswith("N2i N2g .")
    assert board.click("erase").drag((0, 0), (3, 0)).rows == ". . . . / . W . . / . W . B"


def test_fill_pick_mirror_and_resize(board):
    assert (
        board.click("pick").drag((3, 2)).click("fill").drag((0, 1)).rows
        == "A . . . / B W . . / B W . B"
    )
    assert (
        board.take("-").click("paint", "mirror").drag((1, 0)).rows == "A - - . / B W . . / B W . B"
    )
    board.click("size").click("width").click("height", row=1)
    assert board.rows == "A - - / B W . / B W . / . . ."
    assert board.click("close", *["undo"] * 9).rows == "A . . . / . W . . / . W . B"
    assert board.click("redo").rows == "A . . . / B W . . / B W . B"


def test_a_shape_that_does_not_fit_is_refused_and_says_why(board):
    assert board.take("P").drag((3, 0)).rows.startswith("A . . . /")
    assert "leaves the board" in board.told("message")


def test_a_piece_without_a_letter_gets_one():
    editing = Editing("hex-garden").take("S").drag((2, 2))
    assert editing.text.endswith("legend:\n  S: seed\n\nmap: |\n  - . . . -\n   . . . .\n  . . S . .\n   . . . .\n  - . . . -\n")  # fmt: skip


def test_a_fault_shows_at_its_cell_until_it_is_mended():
    editing = Editing("bubble-shooter").click("levels", "add_level").drag((3, 1))
    [fault], [mark] = editing.told("faults"), editing.bench.stage.world.shared(Marks).wrong
    assert "hangs from nothing" in fault
    assert mark == editing.bench.stage.world.tagged("red")[0].transform.at
    assert editing.click("try").app.front is editing.editor.desk.surface
    assert editing.drag((3, 0)).told("faults") == []


def test_rows_arcs_and_grids_stay_so_in_the_file(pegs):
    pegs.click("snap", "arc").drag((268, 603), (372, 598)).drag((370, 600), (270, 480))
    pegs.take("star").click("grid", "mirror").drag((60, 660), (130, 700)).click(
        "count", "rows", row=1
    )
    pegs.click("select").drag((200, 300), (200, 350)).click("copy").click("put", "snap").drag(
        (270.2, 200)
    )
    assert pegs.text.split("place:\n")[1].startswith("""\
      - {prefab: [peg, star], at: [100, 350], to: [300, 350], count: 5}   # a row
      - {prefab: peg, at: [270, 600], arc: {radius: 120, from: 180, to: 270}, count: 11}
      - {prefab: star, at: [60, 660], to: [130, 700], count: 4, rows: 3, mirror: x}
      - {prefab: [peg, star], at: [120, 370], to: [320, 370], count: 5}
      - {prefab: star, at: [270, 200], mirror: x}
""")
    pegs.click("select").drag((40, 320), (500, 620)).click("delete")
    assert [placement.at for placement in pegs.project.layout.place] == [(60, 660), (270, 200)]


def test_erasing_one_leaves_all_the_others_where_they_are():
    dice = random.Random(1)
    placements = [
        p for level in shipped("peg-bounce").definitions()[:10] for p in level.header.place
    ]
    placements += [shapes.changed(p, rows=3) for p in placements if p.to]
    for placement in (shapes.changed(placement, mirror=None) for placement in placements):
        spots = placement.spots()
        del spots[index := dice.randrange(len(spots))]
        left = [spot for part in shapes.without(placement, index) for spot in part.spots()]
        assert left == [(name, pytest.approx(at, abs=0.1)) for name, at in spots]


@pytest.mark.parametrize(
    ("at", "warning"),
    [
        ([545, 400], "`peg` lies off the canvas, which is 540 x 960."),
        ([124, 50], "`peg` lies under the widget `pause`."),
        ([110, 310], "`peg` overlaps a fixed `peg`."),
    ],
)
def test_check_and_the_editor_warn_of_a_misplaced_piece(make_game, at, warning):
    folder = make_game(PEGS + f"      - {{prefab: peg, at: {at}}}")
    last = faults_of(str(folder))[-1]
    assert (last.message, last.warning, last.place.line) == (warning, True, 10)
    editing = Editing(folder)
    assert warning in editing.told("faults")
    assert tuple(at) in editing.bench.stage.world.shared(Marks).wrong


def test_two_fingers_zoom_and_draw_nothing(pegs):
    for action, reach in (("press", 40), ("drag", 80), ("release", 80)):
        for finger in (-1, 1):
            pegs.app.touch(finger, Pointer(action, Point(270 + finger * reach, 500)))
        pegs.app.tick()
    assert (pegs.bench.lens.zoom, pegs.told("unsaved")) == (pytest.approx(2), False)
    assert pegs.drag((250, 520)).project.layout.place[-1].at == (250, 520)


@pytest.mark.parametrize("game", few_of(game_folders(), ["crate-push"]))
def test_opening_and_saving_any_shipped_level_changes_no_byte(game, tmp_path):
    before = bytes_in(folder := own_copy(game, tmp_path))
    editing = Editing(folder)
    for name in editing.project.game.level_names or [""]:
        editing.project.open(editing.project.drafts.now._replace(level=name))
        change, layout = editing.project.change(), editing.project.layout
        for key, value in (
            ("map", layout.maps.get("")),
            ("place", [*map(placement_as_written, layout.place)]),
        ):
            if change.written((*change.way, key)):
                change.put((*change.way, key), value)  # As if it had been edited
        assert change.texts == editing.project.drafts.saved
        editing.click("save")
    assert bytes_in(folder) == before


def things_in(world):
    return sorted((e.prefab.name, *(round(n, 1) for n in e.transform.at)) for e in world.entities.values())  # fmt: skip


@pytest.mark.parametrize("as_mod", [False, True])
@pytest.mark.parametrize("game", few_of(game_folders(), ["crate-push"]))
def test_after_any_edits_a_saved_level_loads_as_it_was_shown(game, as_mod, tmp_path):
    dice, editing = random.Random(game), Editing(game if as_mod else own_copy(game, tmp_path))
    first = dict(editing.project.drafts.saved)
    editing.drag((250.0, 460.0), (290.0, 500.0))
    for _ in range(14):
        offered = [
            p for kind in ("tools", "options", "palette") for p in widgets(editing.app, kind)
        ]
        pressed = dice.choice(
            [p for bar in offered for p in bar.walk() if p.usable and p.name != "size"]
        )
        editing.app.front.pending.append(pressed.press)
        run(editing.app, 0.02)
        editing.drag(
            *(
                (dice.uniform(60, 480), dice.uniform(200, 700))
                for _ in range(dice.choice((1, 2, 3)))
            )
        )
        assert "cannot make" not in editing.told("message")
    shown = things_in(editing.bench.stage.world)
    assert editing.click("save").project.drafts.saved != first
    assert things_in(staged(Game(editing.project.folder).unfinished_level(1)[0])) == shown
    while editing.told("can_undo"):
        editing.click("undo")
    assert editing.click("save").project.drafts.saved == first


@pytest.mark.parametrize(
    "page", ["", "levels", "values", "more", "all_brushes", "size", "levels rename"]
)
def test_every_page_can_be_read_and_touched(page, monkeypatch):
    editing = Editing("crate-push").click(*page.split())
    run(editing.app, 0.4)
    size, text = smallest_text(editing.app, monkeypatch)
    assert size >= 16.5, text
    buttons = [p for p in reachable(editing.app.front.world) if p.usable]
    assert min(min(button.rect.size) for button in buttons) >= 66
