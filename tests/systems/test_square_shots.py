"""Shots and anchoring on a square board."""

import math

from hypothesis import given
from hypothesis import strategies as st

from engine.inputs import Pointer
from engine.units import Point
from systems.grid.board import board_of
from systems.grid.hanging import loose
from systems.grid.squares import Squares
from systems.grid.tracing import Tracer
from tests.kit import names, of_topic, run, start

SQUARES = Squares(Point(270, 330), 9, 11, Point(46, 0), Point(0, 46))
GAME = """
    systems: {grid: , supply: , cannon: , shots: , physics: , anchoring: }
    prefabs: {r: {radius: 20, piece: }}
    legend: {R: r}
    map: "%s"
    entities:
      board: {at: [270, 300], grid: {shape: square, spacing: 46}}
      gun: {at: [270, 836], cannon: , supply: {pool: [r]}}
"""


def shoot(world, x, y):
    world.tick([Pointer("release", Point(x, y))])
    return run(world, 2)


@given(st.sets(st.tuples(st.integers(0, 8), st.integers(0, 9)), max_size=80), st.floats(-80, 80))
def test_a_shot_lands_near_its_contact_in_a_free_cell_that_holds(scattered, angle):
    occupied = scattered - set(loose(SQUARES, scattered))
    path, spot = Tracer(SQUARES, occupied, 0.82).trace(Point(270, 836), angle)
    assert SQUARES.holds(spot)
    assert spot not in occupied
    assert not loose(SQUARES, occupied | {spot})
    assert math.dist(path[-1], SQUARES.centre(spot)) < 46
    assert all(abs(point.x - 270) <= 4 * 46 + 1e-6 for point in path)


def test_a_side_holds_a_piece_and_a_corner_does_not(make_game):
    world = start(make_game(GAME % r". R . R\nR . . R\n. . . R")).world
    run(world, 1)
    assert sorted(board_of(world).pieces) == [(1, 0), (3, 0), (3, 1), (3, 2)]


def test_shots_straight_up_fill_a_column_from_the_top(make_game):
    world = start(make_game(GAME % r". . .\n. . .\n. . .")).world
    for row in range(3):
        [landed] = of_topic(shoot(world, 270, 400), "landed")
        assert landed.at == (270, 254 + 46 * row)
    assert sorted(board_of(world).pieces) == [(1, 0), (1, 1), (1, 2)]


def test_a_shot_at_a_full_board_is_removed(make_game):
    world = start(make_game(GAME % r"R R\nR R")).world
    assert of_topic(shoot(world, 270, 400), "landed") == []
    assert len(names(world)) == 4
