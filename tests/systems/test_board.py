"""The index of who is in which cell."""

import itertools
import sys

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components.grid import Blocker, Cell
from components.pops import Popping
from systems.grid.board import board_of, put, seat, spot_of
from tests.kit import start

GAME = """
    systems: {grid: , pops: }
    prefabs: {a: {piece: }, rock: {blocker: }, ice: {cover: }}
    entities: {board: {grid: {shape: square, spacing: 9, columns: %d}}}
"""
spots = st.tuples(st.integers(0, 2), st.integers(0, 2))
deeds = st.sampled_from(["a", "a", "rock", "move", "pop", "remove", "tick"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(deeds, spots, st.booleans()), max_size=25))
def test_the_board_is_what_a_fresh_survey_would_find(make_game, steps):
    world = start(make_game(GAME % 3)).world
    for deed, spot, look in steps:
        newest = world.having(Cell)[-1:]
        if deed in ("a", "rock"):
            seat(world, world.spawn(deed), spot)
        elif deed == "tick":
            world.tick()
        elif newest and deed == "move":
            seat(world, *newest, spot)
        elif newest and deed == "pop":
            world.attach(*newest, Popping(ticks=2))
        elif newest:
            world.remove(*newest)
        if look:
            board_of(world)
    seated, board = world.having(Cell), board_of(world)
    rocks = [entity for entity in seated if entity.get(Blocker)]
    assert board.pieces == {spot_of(e): e for e in seated if e not in rocks and not e.get(Popping)}
    assert board.blockers == {
        spot_of(e): [r for r in rocks if spot_of(r) == spot_of(e)] for e in rocks
    }


def test_filling_a_board_reads_each_entity_a_fixed_number_of_times(make_game):
    """Work is counted in calls, so that it does not depend on the machine."""

    def calls_to_fill(side):
        world, calls = start(make_game(GAME % side)).world, itertools.count()
        spots = board_of(world).spots
        sys.setprofile(lambda *_: next(calls))
        try:
            for spot in spots:
                put(world, spot, "a")
                put(world, spot, "ice")
        finally:
            sys.setprofile(None)
        assert len(board_of(world).pieces) == side * side
        return next(calls)

    assert calls_to_fill(30) < 9.5 * calls_to_fill(10)
