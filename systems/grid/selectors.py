"""Functions that pick pieces, blockers and cells by where they are on the grid."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter
from typing import Any

from engine.entity import Entity, entities_in
from engine.expression.functions import function
from engine.store import derived
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import BOARD, Board, board_of, covers_by_host, spot_of


@function(selects=True, steady=True)
def near(world: World, pieces: Any, steps: int = 1) -> list[Entity]:
    """The other pieces in the grid within so many steps of a piece, or of any in a list."""
    board, own = board_of(world), entities_in(pieces)
    found = (board.pieces[spot] for spot in _within(board, board.pieces, own, steps))
    return _oldest_first(piece for piece in found if piece not in own)


@function(selects=True, steady=True)
def blockers(world: World, pieces: Any, steps: int = 1) -> list[Entity]:
    """The topmost blocker of each cell within so many steps of a piece, or of any in a list."""
    board = board_of(world)
    spots = _within(board, board.blockers, entities_in(pieces), steps)
    return _topmost(board.blockers[spot] for spot in spots)


def _oldest_first(entities: Iterable[Entity]) -> list[Entity]:
    return sorted(entities, key=attrgetter("id"))


def _topmost(piles: Iterable[list[Entity]]) -> list[Entity]:
    return [pile[-1] for pile in sorted(piles, key=lambda pile: pile[0].id)]


def _within(board: Board, spots: dict[Spot, Any], around: list[Entity], most: int) -> list[Spot]:
    centres, steps = list(filter(None, map(spot_of, around))), board.cells.steps
    return [spot for spot in spots if any(steps(spot, centre) <= most for centre in centres)]


@function(selects=True, steady=True)
@derived(*BOARD)
def frontier(world: World) -> list[Entity]:
    """The topmost blocker of each shut cell that shares a side with an open one."""
    board = board_of(world)
    shut, around = board.blockers, board.cells.around
    return _topmost(pile for spot, pile in shut.items() if set(around(spot)) - shut.keys())


@function(selects=True, steady=True)
def unblocked(world: World, tag: str) -> list[Entity]:
    """The pieces with a tag that are in open cells."""
    board = board_of(world)
    pieces = (piece for spot, piece in board.pieces.items() if spot not in board.blockers)
    return _oldest_first(piece for piece in pieces if tag in piece.prefab.tags)


@function()
def free_cells(world: World, nearest_to: tuple[float, float] | None = None) -> list[Point]:
    """The open cells that hold no piece, perhaps in order of their distance from a point."""
    if nearest_to is None:
        return _free(world)
    board, point = board_of(world), Point(*nearest_to)
    nearest = sorted(board.free, key=partial(board.cells.gap, point))
    return [Point(*spot) for spot in nearest]


@derived(*BOARD)
def _free(world: World) -> list[Point]:
    return [Point(*spot) for spot in board_of(world).free]


@function(selects=True, steady=True)
def in_row(world: World, row: int) -> list[Entity]:
    """The pieces in a row of the grid."""
    return _oldest_first(piece for spot, piece in board_of(world).pieces.items() if spot[1] == row)


@function(selects=True, steady=True)
def in_cell(world: World, column: int, row: int) -> list[Entity]:
    """The piece in a cell of the grid, as a list of one or none."""
    piece = board_of(world).pieces.get((column, row))
    return [piece] if piece else []


@function(selects=True, steady=True)
def covers(world: World, pieces: Any, tag: str) -> list[Entity]:
    """The covers with a tag that lie over a piece, or over any in a list."""
    over = covers_by_host(world)
    lying = (cover for piece in entities_in(pieces) for cover in over.get(piece.id, ()))
    return [cover for cover in lying if tag in cover.prefab.tags]
