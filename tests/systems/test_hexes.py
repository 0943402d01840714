"""Hex geometry and tracing, as properties."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.units import Point
from systems.graphs import flood
from systems.grid.hanging import first_row_below, loose
from systems.grid.hexes import Hexes
from systems.grid.tracing import Tracer

HEXES = Hexes(Point(270, 100), 9, 46)
CANNON = Point(270, 836)

spots = st.tuples(st.integers(0, 8), st.integers(0, 9)).filter(HEXES.holds)
scatterings = st.sets(spots, max_size=80)
angles = st.floats(-80, 80)


@given(spots, spots)
def test_neighbours_are_exactly_the_cells_one_spacing_and_one_step_away(a, b):
    touching = math.dist(HEXES.centre(a), HEXES.centre(b)) == pytest.approx(46)
    assert (b in HEXES.around(a)) == touching == (HEXES.steps(a, b) == 1)


@given(scatterings)
def test_exactly_the_cells_without_a_way_to_the_ceiling_are_loose(occupied):
    def reach(spot):
        return flood([spot], lambda at: (near for near in HEXES.around(at) if near in occupied))

    assert set(loose(HEXES, occupied)) == {s for s in occupied if all(r for _, r in reach(s))}


@given(scatterings, angles)
def test_a_shot_lands_beside_its_contact_in_a_free_cell_that_holds(scattered, angle):
    occupied = scattered - set(loose(HEXES, scattered))
    path, spot = Tracer(HEXES, occupied, 0.82).trace(CANNON, angle)
    assert HEXES.holds(spot)
    assert spot not in occupied
    assert spot[1] == 0 or occupied & set(HEXES.around(spot))
    assert math.dist(path[-1], HEXES.centre(spot)) < 46
    assert all(abs(point.x - 270) <= 4 * 46 + 1e-6 for point in path)
    assert all(math.dist(path[-1], HEXES.centre(s)) > 0.82 * 46 - 1e-6 for s in occupied)


@pytest.mark.parametrize(("contact", "spot"), [(0.82, (4, 0)), (1, (4, 2))])
def test_a_shot_slips_through_a_gap_of_one_cell(contact, spot):
    gate = {(3, 0), (5, 0), (2, 1), (5, 1), (3, 2), (5, 2)}
    assert Tracer(HEXES, gate, contact).trace(CANNON, 0.5).spot == spot


@given(scatterings, angles, st.floats(0, 600))
def test_a_shot_keeps_below_a_top_and_still_lands_beside_its_contact(scattered, angle, top):
    occupied = scattered - set(loose(HEXES, scattered)) | {(0, row) for row in range(6)}
    row = first_row_below(HEXES, occupied, top)
    path, spot = Tracer(HEXES, occupied, 0.82, row).trace(CANNON, angle)
    assert HEXES.centre(spot).y - 23 >= top or row == max(row for _, row in occupied)
    assert min(point.y for point in path) >= HEXES.centre((0, row)).y - 1e-6
    assert spot not in occupied
    assert not loose(HEXES, occupied | {spot})
    assert math.dist(path[-1], HEXES.centre(spot)) < 46


def test_at_the_top_a_shot_rolls_on_and_turns_at_the_wall():
    pillar = {(0, row) for row in range(8)}
    path, spot = Tracer(HEXES, pillar, 0.82, top_row=4).trace(CANNON, 5)
    assert spot == (1, 4)
    assert [point.y for point in path[1:]] == pytest.approx([HEXES.centre(spot).y] * 3)
    assert path[2].x == pytest.approx(HEXES.centre((8, 4)).x)
