"""`change` of a piece's cell, and of the board's size."""

import pytest

from engine.faults import FaultError
from systems.grid.board import board_of
from tests.kit import run, start

GAME = """
    rules:
      move: {when: %s, do: [%s]}
      wait: {when: started, do: [emit: {event: later, delay: 0.1}]}
      follow: {when: follow, do: [remove: tagged('b')]}
    systems: {grid: , pops: }
    events: {later: , follow: }
    prefabs: {a: {piece: }, b: {piece: }, ice: {cover: }, rock: {blocker: }}
    legend: {A: a, B: b, i: ice, r: rock}
    map: "Ai B .\\nr - ."
    entities: {board: {grid: {shape: square, spacing: 10}}}
"""


def move(name, column, row):
    return f"change: {{target: tagged('{name}'), set: {{cell.column: {column}, cell.row: {row}}}}}"


def resize(columns):
    return f"change: {{target: board, set: {{grid.columns: {columns}}}}}"


@pytest.fixture(params=["started", "later"])
def play(make_game, request):
    def play(actions):
        world = start(make_game(GAME % (request.param, ", ".join(actions)))).world
        run(world, 0.5)
        return world

    return play


@pytest.mark.parametrize(
    ("actions", "spot"),
    [
        ([move("a", 2, 1)], (2, 1)),
        ([move("a", 0, 0)], (0, 0)),
        ([move("a", 1, 0), move("b", 0, 0)], (1, 0)),
        ([move("a", 1, 0), "emit: follow"], (1, 0)),
        ([move("a", 1, 0), "pop: tagged('b')"], (1, 0)),
        ([move("b", 9, 9), "remove: tagged('b')"], (0, 0)),
        ([move("rock", 1, 0)], (0, 0)),
        ([move("a", 3, 0), resize(4)], (3, 0)),
    ],
)
def test_a_valid_move_takes_the_piece_and_its_cover_along(play, actions, spot):
    world = play(actions)
    board = board_of(world)
    assert board.pieces[spot].prefab.name == "a"
    assert world.named("ice").transform.at == board.cells.centre(spot)


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (move("a", 3, 0), "outside the board"),
        (move("a", 0, -1), "outside the board"),
        (move("a", 1, 1), "outside the board"),
        (move("rock", 0, 2), "outside the board"),
        (move("a", 1, 0), "which `b` is in"),
        (move("b", 0, 0), "which `a` is in"),
        (resize(1), "left `b` outside the board"),
    ],
)
def test_a_piece_off_the_board_or_on_another_is_refused(play, action, complaint):
    with pytest.raises(FaultError, match=f"game.yaml:2:.*{complaint}"):
        play([action])
