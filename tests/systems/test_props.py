"""Props, pieces that combine, results that wait, an island's grass, and a camera that rules move."""

import math

import pytest

from engine.inputs import Pointer
from engine.units import Point
from popdrop.tools.bots import SmartBot
from systems.grid.board import board_of
from systems.grid.shore import lawn, on_grass
from systems.lens import lens_of
from systems.search.moves import offers_in
from tests.boards import picture, played, seen
from tests.kit import run, start, write_game

GAME = """
extends: base/game
systems: {drag: , props: , camera: , grid: , groups: {through: grid, least: 3},
          merge: {cascades: it.prefab != held_back}}
variables: {seen: {type: list}, held_back: ""}
chains: {dots: {each: {radius: 20, piece: , tile: red}, tiers: {a, b, c}}}
prefabs:
  key: {radius: 20, piece: , tile: gold}
  lock: {radius: 20, blocker: , tile: grey}
  hut: {radius: 30, prop: , tile: blue}
  gnome: {radius: 30, prop: {moves: true, to: on_grass(at)}, tile: lime}
legend: {A: a, B: b, K: key, L: lock}
place: [{prefab: hut, at: [270, 370]}, {prefab: gnome, at: [270, 590]}]
entities:
  board:
    at: [270, 480]
    grid: {shape: square, spacing: 50}
    camera: {yaw: 0, pitch: 90, most: 3, anywhere: true}
    island: {margin: 3}
    drag: {combines: "5 * (a.prefab == 'key' and b.prefab in ['lock', 'b'])"}
widgets: {bin: {type: slot, at: [60, 900], size: [90, 90], do: [remove: it]}}
rules:
  tap: {when: tapped, do: [add: {seen: event.target.prefab}]}
  combine: {when: combined, do: [add: {seen: "[event.piece.prefab, event.target.prefab]"}]}
"""


@pytest.fixture
def game(tmp_path):
    def game(row="A K . B L", more=""):
        return write_game(tmp_path, f"include: a.yaml\nmap: {row}\n{more}", {"a.yaml": GAME})

    return game


def drag(start, end):
    return f"drag: {{from: {start}, to: {end}}}"


def test_a_tap_finds_a_prop_and_a_drag_from_a_fixed_one_pans(game):
    world = played(game(), "tap: [280, 350]", "tap: [270, 575]", drag([270, 350], [300, 350]))
    assert seen(world) == ["hut", "gnome"]
    assert world.named("hut").transform.at == (270, 370)
    assert lens_of(world).shift == (30, 0)


@pytest.mark.parametrize(("to", "ends"), [([200, 600], (200, 610)), ([270, 470], (270, 590)), ([270, 800], (270, 590))])  # fmt: skip
def test_a_prop_goes_only_where_it_may(game, to, ends):
    world = played(game(), drag([270, 580], to))
    assert world.named("gnome").transform.at == ends
    assert (world.event_counts["relocated"], world.event_counts["refused"]) == ((1, 0) if ends[0] == 200 else (0, 1))  # fmt: skip
    assert lens_of(world).shift == (0, 0)


def test_a_slot_takes_a_prop(game):
    assert played(game(), drag([270, 580], [60, 900])).named("gnome") is None


def test_a_prop_in_hand_is_back_in_its_place_after_a_save(game):
    session = start(game())
    session.tick([Pointer("press", Point(270, 580)), Pointer("drag", Point(100, 100))])
    session.resume(session.save())
    assert session.world.named("gnome").transform.at == (270, 590)
    assert not session.world.tagged("held")


def test_keys_reach_a_prop_move_it_and_come_back_to_the_board(game):
    keys = ["down", "down", "act", "left", "left", "act", "up", "act"]
    world = played(game(), *(f"key: {key}" for key in keys))
    assert world.named("gnome").transform.at == (222, 590)
    assert world.event_counts["picked"] == 2


def test_a_piece_combines_with_a_piece_or_a_blocker_and_else_displaces(game):
    key = "{cell: [1, 0]}"
    world = played(game(), *(drag(key, f"{{cell: [{column}, 0]}}") for column in (4, 3, 0)))
    assert seen(world) == [["key", "lock"], ["key", "b"]]
    assert picture(world) == "K . A B L"


def test_the_smart_bot_combines_and_keeps_what_it_hoards(game):
    session = start(game("A A K A . B", "entities: {board: {drag: {hoards: it.prefab == 'a'}}}"))
    session.tick(SmartBot(1).choose(session.world, offers_in(session.world)))
    run(session, 0.5)
    assert session.world.event_counts["merged"] == 0
    assert any(offer.promise() == 5 for offer in offers_in(session.world))


@pytest.mark.parametrize(("held_back", "after"), [("", ". . C . ."), ("b", ". . B B B")])
def test_a_result_merges_on_unless_it_is_held_back(game, held_back, after):
    own = game("A A A B B", f"variables: {{held_back: '{held_back}'}}")
    assert picture(played(own, "tap: {cell: [2, 0]}", "wait: 1")) == after


def test_look_at_fits_things_into_a_part_of_the_canvas(game):
    look = '{look_at: {target: "[hut, [370, 470]]", from: [100, 100], to: [300, 500]}}'
    more = f"rules: {{look: {{when: tapped, let: {{hut: event.target}}, do: [{look}]}}}}"
    lens = lens_of(played(game(more=more), "tap: [270, 350]", "wait: 1"))
    assert math.dist(lens.to_canvas(Point(270, 370)), (100, 200)) < 1
    assert math.dist(lens.to_canvas(Point(370, 470)), (300, 400)) < 1


@pytest.mark.parametrize("seed", range(4))
def test_a_shore_of_its_own_making_leaves_grass_round_every_cell(game, seed):
    rows = "|\n  A - - - - - - A\n  A - - - - - - A\n  A A A A A A A A"
    world = start(game(rows, f"entities: {{board: {{island: {{seed: {seed}}}}}}}")).world
    board, points = board_of(world), lawn(world, 20)
    assert all(on_grass(world, point) and not board.spot_at(point) for point in points)
    for centre in map(board.cells.centre, board.spots):
        assert not on_grass(world, centre)
        assert on_grass(world, centre.moved((0, 60))) or board.spot_at(centre.moved((0, 60)))
    assert not on_grass(world, (270, 900))
