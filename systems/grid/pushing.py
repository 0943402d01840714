"""How much shoving it takes at least to get pieces onto cells. It is for a game's `bot.least`."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from components.grid import Blocker, Cover, Grid
from components.pieces import Piece
from engine.entity import entities_in
from engine.expression.functions import function
from engine.store import derived
from engine.units import Spot
from engine.world import World
from systems.graphs import distances
from systems.grid.board import board_of, board_under, is_fixed, spot_of
from systems.grid.directions import opposite
from systems.grid.lattices import Lattice
from systems.grid.moves import seat_of
from systems.grid.places import locate

_MOST_MATCHED = 6  # Pieces. Beyond that, each counts its nearest cell, taken or not.
_MOST_TOURED = 3  # Pieces, and as many goals.


@function(steady=True)
def shoves_to(world: World, pieces: Any, cells: Any, *, by: Any) -> int | None:
    """At least how many steps it takes to shove pieces onto cells; `none` if it cannot be done."""
    [pusher], goals = entities_in(by), locate(world, cells)[1]
    yard = _yard(world, board_under(world, pusher).key)
    spots = tuple(sorted(filter(None, map(spot_of, entities_in(pieces)))))
    shoves, stands, tours = yard.outlook(spots, tuple(goals))
    if shoves in (0, math.inf):
        return None if shoves else 0
    walks = yard.walks_from(seat_of(pusher))
    walk = min((walks.get(spot, math.inf) for spot in stands), default=math.inf)
    tour = min((walks.get(spot, math.inf) + rest for spot, rest in tours), default=0)
    return None if (least := max(walk + shoves, tour)) == math.inf else int(least)


class _Outlook(NamedTuple):
    shoves: float
    stands: set[Spot]
    """The cells from which a first shove can be made."""
    tours: list[tuple[Spot, float]]
    """For each first stop on a round of the pieces and the empty goals: the steps after it."""


Stop = tuple[Spot, int]
"""A cell that the pusher must come to, and how near: 0 for a piece's, and 1 for a goal."""


class _Yard:
    """The cells that are not shut for good, with what has been worked out about them."""

    def __init__(self, cells: Lattice, floor: set[Spot]) -> None:
        self._cells, self._floor = cells, floor
        self.outlook = lru_cache(maxsize=50_000)(self._outlook)
        self.walks_from = lru_cache(maxsize=1024)(self._walks_from)
        self._tour = lru_cache(maxsize=200_000)(self._tour_from)
        self._shoves_to = lru_cache(maxsize=256)(lambda goal: distances([goal], self._sources))

    def _walks_from(self, start: Spot) -> dict[Spot, int]:
        return distances([start], lambda spot: self._floor.intersection(self._cells.around(spot)))

    def _sources(self, spot: Spot) -> Iterator[Spot]:
        """Where a piece can be shoved from into a cell."""
        for way in self._cells.directions:
            source = self._cells.step(spot, way)
            if source in self._floor and self._cells.step(source, way) in self._floor:
                yield source

    def _outlook(self, spots: tuple[Spot, ...], goals: tuple[Spot, ...]) -> _Outlook:
        costs = [[self._shoves_to(goal).get(spot, math.inf) for goal in goals] for spot in spots]
        step, alive = self._cells.step, set().union(*map(self._shoves_to, goals))
        stands = {
            step(spot, opposite(way))
            for spot in spots
            for way in self._cells.directions
            if step(spot, way) in alive
        }
        strays = [(spot, 0) for spot in spots if spot not in goals]
        empty = [(goal, 1) for goal in goals if goal not in spots and len(goals) == len(spots)]
        stops = frozenset(strays[:_MOST_TOURED] + empty[:_MOST_TOURED])
        spare = len(spots) - min(len(strays), _MOST_TOURED)
        tours = [
            (stop[0], self._tour(stop, stops - {stop}, spare) - stop[1])
            for stop in _next_stops(stops, spare)
        ]
        return _Outlook(_cheapest(costs), stands, tours)

    def _tour_from(self, here: Stop, left: frozenset[Stop], spare: int) -> float:
        """The fewest steps to some more stops."""
        walks = self.walks_from(here[0])
        legs = (
            max(0, walks.get(stop[0], math.inf) - here[1] - stop[1])
            + self._tour(stop, left - {stop}, spare)
            for stop in _next_stops(left, spare)
        )
        return min(legs, default=0)


def _next_stops(left: frozenset[Stop], spare: int) -> list[Stop]:
    """A goal is filled only by a piece that has been come to, or by one of the `spare` others."""
    goals = sum(is_goal for _, is_goal in left)
    return [stop for stop in left if not stop[1] or goals + spare > len(left) - goals]


def _cheapest(costs: list[list[float]]) -> float:
    """The least sum of one cost from each row, no two in a column."""
    if len(costs) > _MOST_MATCHED or any(len(row) > _MOST_MATCHED for row in costs):
        return sum(min(row, default=math.inf) for row in costs)
    sums: dict[frozenset[int], float] = {frozenset(): 0}
    for row in costs:
        before, sums = sums, {}
        for used, total in before.items():
            for column in set(range(len(row))) - used:
                key = used | {column}
                sums[key] = min(sums.get(key, math.inf), total + row[column])
    return min(sums.values(), default=math.inf)


@derived(Grid, Blocker, Piece, Cover)
def _yard(world: World, key: int) -> _Yard:
    board = board_of(world, key)
    fixed = {spot for spot, piece in board.pieces.items() if is_fixed(world, piece)}
    return _Yard(board.shape, set(board.open) - fixed)
