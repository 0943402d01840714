"""How much shoving it takes at least to get pieces onto cells. It is for a game's `bot.least`."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from components.grid import Blocker, Cover, Grid
from components.pieces import Piece
from engine.entity import entities_in
from engine.expression.functions import function
from engine.store import derived
from engine.units import Spot
from engine.world import World
from systems.graphs import distances
from systems.grid.board import board_of, board_under, is_fixed
from systems.grid.directions import opposite
from systems.grid.lattices import Lattice
from systems.grid.moves import seat_of
from systems.grid.places import locate

_MOST_MATCHED = 6  # Pieces. Beyond that, each counts its nearest cell, taken or not.


@function(steady=True)
def shoves_to(world: World, pieces: Any, cells: Any, *, by: Any) -> int | None:
    """At least how many steps it takes to shove pieces onto cells; `none` if it cannot be done."""
    [pusher], goals = entities_in(by), locate(world, cells)[1]
    yard = _yard(world, board_under(world, pusher).key)
    spots = tuple(sorted(map(seat_of, entities_in(pieces))))
    shoves, stands = yard.outlook(spots, tuple(goals))
    if shoves in (0, math.inf):
        return None if shoves else 0
    walks = yard.walks_from(seat_of(pusher))
    walk = min((walks[spot] for spot in stands if spot in walks), default=None)
    return None if walk is None else int(shoves) + walk


class _Yard:
    """The cells that are not shut for good, with what has been worked out about them."""

    def __init__(self, cells: Lattice, floor: set[Spot]) -> None:
        self._cells, self._floor = cells, floor
        self.outlook = lru_cache(maxsize=50_000)(self._outlook)
        self.walks_from = lru_cache(maxsize=1024)(self._walks_from)
        self._shoves_to = lru_cache(maxsize=256)(lambda goal: distances([goal], self._sources))

    def _walks_from(self, start: Spot) -> dict[Spot, int]:
        return distances([start], lambda spot: self._floor.intersection(self._cells.around(spot)))

    def _sources(self, spot: Spot) -> Iterator[Spot]:
        """Where a piece can be shoved from into a cell."""
        for way in self._cells.directions:
            source = self._cells.step(spot, way)
            if source in self._floor and self._cells.step(source, way) in self._floor:
                yield source

    def _outlook(self, spots: tuple[Spot, ...], goals: tuple[Spot, ...]) -> tuple[float, set[Spot]]:
        """The fewest shoves, and the cells from which a first one can be made."""
        costs = [[self._shoves_to(goal).get(spot, math.inf) for goal in goals] for spot in spots]
        step, alive = self._cells.step, set().union(*map(self._shoves_to, goals))
        stands = {
            step(spot, opposite(way))
            for spot in spots
            for way in self._cells.directions
            if step(spot, way) in alive
        }
        return _cheapest(costs), stands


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
