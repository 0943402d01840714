"""Functions that pick pieces, blockers and cells by where they are on the grid."""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from engine.entity import Entity, entities_in
from engine.expression.functions import function
from engine.store import derived
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import (
    BOARD,
    Board,
    as_board,
    board_of,
    board_under,
    covers_by_host,
)
from systems.grid.directions import opposite
from systems.grid.lattices import lane
from systems.grid.occupancy import filled_by


@function(selects=True, steady=True)
def near(world: World, pieces: Any, steps: int = 1) -> list[Entity]:
    """The other pieces in the grid within so many steps of a piece, or of any in a list."""
    own = entities_in(pieces)
    board = _board_with(world, own)
    found = {board.pieces[spot] for spot in _within(world, board, board.pieces, own, steps)}
    return _oldest_first(piece for piece in found if piece not in own)


@function(selects=True, steady=True)
def blockers(world: World, pieces: Any, steps: int = 1) -> list[Entity]:
    """The topmost blocker of each cell within so many steps of a piece, or of any in a list."""
    board = _board_with(world, own := entities_in(pieces))
    spots = _within(world, board, board.blockers, own, steps)
    return _topmost(board.blockers[spot] for spot in spots)


def _board_with(world: World, pieces: list[Entity]) -> Board:
    return board_under(world, pieces[0]) if pieces else board_of(world)


def _oldest_first(entities: Iterable[Entity]) -> list[Entity]:
    return sorted(set(entities), key=attrgetter("id"))


def _topmost(piles: Iterable[list[Entity]]) -> list[Entity]:
    return [pile[-1] for pile in sorted(piles, key=lambda pile: pile[0].id)]


def _within(
    world: World, board: Board, spots: dict[Spot, Any], around: list[Entity], most: int
) -> list[Spot]:
    centres, steps = (
        [spot for piece in around for spot in filled_by(world, piece)],
        board.shape.steps,
    )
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
def free_cells(
    world: World, nearest_to: tuple[float, float] | None = None, *, board: Any = None
) -> list[Point]:
    """The open cells that hold no piece, perhaps in order of their distance from a point."""
    own = as_board(world, board)
    if nearest_to is None:
        return _free(world, own.key)
    nearest = sorted(own.free, key=partial(own.cells.gap, Point(*nearest_to)))
    return [Point(*spot) for spot in nearest]


@derived(*BOARD)
def _free(world: World, key: int) -> list[Point]:
    return [Point(*spot) for spot in board_of(world, key).free]


@function(selects=True, steady=True)
def in_row(world: World, row: int, *, board: Any = None) -> list[Entity]:
    """The pieces in a row of the grid."""
    return _oldest_first(p for spot, p in as_board(world, board).pieces.items() if spot[1] == row)


@function(selects=True, steady=True)
def in_column(world: World, column: int, *, board: Any = None) -> list[Entity]:
    """The pieces in a column of the grid."""
    pieces = as_board(world, board).pieces
    return _oldest_first(piece for spot, piece in pieces.items() if spot[0] == column)


@function(selects=True, steady=True)
def pieces_on(world: World, board: Any = None) -> list[Entity]:
    """The pieces on a board, by default the first, in reading order."""
    return as_board(world, board).standing()


@function(steady=True)
def full_rows(world: World, *, board: Any = None) -> list[list[Entity]]:
    """The pieces of each row in which no cell is free."""
    return _full(as_board(world, board), "right")


@function(steady=True)
def full_lines(world: World, *, board: Any = None) -> list[list[Entity]]:
    """The pieces of each full row and then each full column, or on hexes of all three ways."""
    own = as_board(world, board)
    return [
        line
        for axis in own.shape.axes[: 3 if own.grid.shape == "hex" else 2]
        for line in _full(own, axis)
    ]


def _full(board: Board, axis: str) -> list[list[Entity]]:
    return [
        list(dict.fromkeys(board.pieces[spot] for spot in line if spot in board.pieces))
        for line in lines_along(board, axis)
        if all(spot in board.pieces or spot in board.blockers for spot in line)
        and any(spot in board.pieces for spot in line)
    ]


def lines_along(board: Board, axis: str) -> Iterator[list[Spot]]:
    """A board's cells, as straight lines from edge to edge."""
    cells, back = board.shape, opposite(axis)
    spots = set(board.spots)
    for first in board.spots:
        if not any(map(cells.holds, lane(cells, first, back))):
            yield [first, *filter(spots.__contains__, lane(cells, first, axis))]


@function(selects=True, steady=True)
def in_cell(world: World, column: int, row: int, *, board: Any = None) -> list[Entity]:
    """The piece in a cell of the grid, as a list of one or none."""
    piece = as_board(world, board).pieces.get((column, row))
    return [piece] if piece else []


@function(selects=True, steady=True)
def covers(world: World, pieces: Any, tag: str) -> list[Entity]:
    """The covers with a tag that lie over a piece, or over any in a list."""
    over = covers_by_host(world)
    lying = (cover for piece in entities_in(pieces) for cover in over.get(piece.id, ()))
    return [cover for cover in lying if tag in cover.prefab.tags]
