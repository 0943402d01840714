"""Functions of cells. Wherever one takes a cell, it also takes what is in that cell."""

from collections.abc import Iterable
from functools import cache
from itertools import chain, islice
from typing import Any

from components.shapes import Footprint
from engine.entity import Entity
from engine.expression.functions import Key, function
from engine.expression.operators import kind_of
from engine.units import Point, Spot
from engine.world import World
from systems.graphs import distances, flood
from systems.grid.board import Board, as_board, as_spot, board_under, covers_by_host
from systems.grid.directions import as_direction, opposite
from systems.grid.lattices import Lattice, lane
from systems.grid.occupancy import filled_by
from systems.grid.squares import Squares


def locate(world: World, where: Any, board: Any = None) -> tuple[Board, list[Spot]]:
    """A cell, an entity in one, or a list of either, as cells of a board."""
    if type(where) is Entity and board is None:  # The usual case, which a search asks for often.
        return board_under(world, where), filled_by(world, where)
    many = isinstance(where, list) and not (where and isinstance(where[0], int | float))
    items = [item for item in (where if many else [where]) if item is not None]
    entities = (item for item in items if isinstance(item, Entity))
    first = next(entities, None) if board is None else None
    spots = (filled_by(world, i) if isinstance(i, Entity) else [as_spot(i)] for i in items)
    own = board_under(world, first) if first else as_board(world, board)
    return own, [spot for part in spots for spot in part]


def _one(world: World, where: Any, board: Any) -> tuple[Board, Spot]:
    own, spots = locate(world, where, board)
    if not spots:
        raise TypeError(f"a cell is needed, and {kind_of(where)} is in none")
    return own, spots[0]


def _points(spots: Iterable[Spot]) -> list[Point]:
    return [Point(*spot) for spot in dict.fromkeys(spots)]


@function(steady=True)
def cells(world: World, board: Any = None) -> list[Point]:
    """All the cells of a board, by default the first, row by row."""
    return _points(as_board(world, board).spots)


@function(steady=True)
def cell_of(world: World, piece: Any) -> Point | None:
    """The cell of a piece, or `none`. For a `shape` it is the first."""
    return next(iter(_points(locate(world, piece)[1])), None)


@function(steady=True)
def cells_of(world: World, pieces: Any) -> list[Point]:
    """All the cells that a piece fills, or those in a list do."""
    return _points(locate(world, pieces)[1])


@function()
def cell_at(world: World, point: tuple[float, float], *, board: Any = None) -> Point | None:
    """The cell that a point is in, or `none`."""
    spot = as_board(world, board).spot_at(Point(*point))
    return Point(*spot) if spot else None


@function()
def point_of(world: World, cell: Any, *, board: Any = None) -> Point:
    """The centre of a cell."""
    own, spot = _one(world, cell, board)
    return own.cells.centre(spot)


@function(steady=True)
def piece_at(world: World, cell: Any, *, board: Any = None) -> Entity | None:
    """The piece in a cell, or `none`."""
    own, spots = locate(world, cell, board)
    return own.pieces.get(spots[0]) if spots else None


@function(selects=True, steady=True)
def pieces_at(world: World, cells: Any, *, board: Any = None) -> list[Entity]:
    """The pieces in some cells, in their order."""
    own, spots = locate(world, cells, board)
    return list(dict.fromkeys(own.pieces[spot] for spot in spots if spot in own.pieces))


@function(selects=True, steady=True)
def floors(world: World, cells: Any, *, board: Any = None) -> list[Entity]:
    """The topmost floor of each of some cells that has one."""
    own, spots = locate(world, cells, board)
    return list(dict.fromkeys(own.floors[spot][-1] for spot in spots if spot in own.floors))


@function(steady=True)
def has(world: World, cell: Any, tag: str, *, board: Any = None) -> bool:
    """Whether a cell's piece, floor, cover or blocker has a tag: `has(crate, 'goal')`."""
    (own, spots), wanted = locate(world, cell, board), world.selection(tag)
    inside = [entity for spot in spots for entity in own.sharing.get(spot, ())]
    if over := covers_by_host(world):
        inside += [cover for entity in inside for cover in over.get(entity.id, ())]
    return any(entity.has(wanted) for entity in inside)


@function(steady=True)
def is_free(world: World, cell: Any, *, board: Any = None) -> bool:
    """Whether a cell is on the board, and has neither a piece nor a blocker."""
    own, spots = locate(world, cell, board)
    return bool(spots) and own.has_room(spots)


@function(steady=True)
def around(world: World, cells: Any, *, diagonals: bool = False, board: Any = None) -> list[Point]:
    """The neighbours of a cell, or of some cells, without those themselves."""
    own, spots = locate(world, cells, board)
    shape, inside = _with_corners(own.shape, diagonals=diagonals), set(spots)
    return _points(near for spot in spots for near in shape.around(spot) if near not in inside)


@function(steady=True)
def step(
    world: World, cell: Any, direction: Any, times: int = 1, *, board: Any = None
) -> Point | None:
    """The cell so many steps away in a direction, or `none` if there is none."""
    (own, spot), way = _one(world, cell, board), as_direction(direction)
    onward = lane(own.shape, spot, way if times > 0 else opposite(way))
    found = next(islice(chain([spot], onward), abs(int(times)), None), None)
    return Point(*found) if found and own.shape.holds(found) else None


@function(steady=True)
def ray(world: World, cell: Any, direction: Any, *, board: Any = None) -> list[Point]:
    """The cells beyond one in a direction, up to the board's edge."""
    own, spot = _one(world, cell, board)
    return _points(filter(own.shape.holds, lane(own.shape, spot, as_direction(direction))))


@function(steady=True)
def cells_between(world: World, first: Any, second: Any, *, board: Any = None) -> list[Point]:
    """The cells between two that lie in a straight line, such as those that a jump passes."""
    own, start = _one(world, first, board)
    end = _one(world, second, own.owner)[1]
    shape = _with_corners(own.shape, diagonals=True)
    lanes = (list(lane(shape, start, direction)) for direction in shape.directions)
    way = next((way[: way.index(end)] for way in lanes if end in way), [])
    return _points(filter(shape.holds, way))


@function(steady=True)
def edge(world: World, direction: Any, *, board: Any = None) -> list[Point]:
    """The cells that have no other beyond them in a direction."""
    own, way = as_board(world, board), as_direction(direction)
    return _points(s for s in own.spots if not any(map(own.shape.holds, lane(own.shape, s, way))))


@function(steady=True)
def steps(world: World, first: Any, second: Any, *, board: Any = None) -> int:
    """How many steps apart two cells are, were nothing in the way."""
    own, spot = _one(world, first, board)
    return own.shape.steps(spot, _one(world, second, own.owner)[1])


@function(steady=True)
def directions(world: World, board: Any = None) -> list[str]:
    """The directions that lead to a cell's neighbours."""
    return list(as_board(world, board).shape.directions)


@function(steady=True)
def opposite_(direction: Any) -> str:
    """The way back."""
    return opposite(as_direction(direction))


@function(steady=True)
def flood_(
    world: World, start: Any, through: Key, *, diagonals: bool = False, board: Any = None
) -> list[Point]:
    """A cell and all that it leads to through cells `it` for which a condition is true."""
    own, spots = locate(world, start, board)
    shape, is_open = _with_corners(own.shape, diagonals=diagonals), cache(through)
    return _points(flood(spots, lambda spot: (s for s in shape.around(spot) if is_open(Point(*s)))))


@function(steady=True)
def route(world: World, start: Any, end: Any, *, board: Any = None) -> list[Point]:
    """A shortest way through free cells, without its start. Empty if there is none."""
    own, first = _one(world, start, board)
    last = _one(world, end, own.owner)[1]
    free = set(own.free)
    steps = distances([last], lambda spot: filter(free.__contains__, own.shape.around(spot)))
    way = [first]
    while way[-1] != last and own.has_room([last]):
        if not (onward := [near for near in own.shape.around(way[-1]) if near in steps]):
            break
        way.append(min(onward, key=steps.__getitem__))
    return _points(way[1:])


@function(steady=True)
def fits(world: World, piece: Any, cell: Any = None, *, board: Any = None) -> bool:
    """Whether a piece or a prefab has room with its first cell in a cell, or else anywhere."""
    own = as_board(world, board)
    shape = (piece if isinstance(piece, Entity) else world.definition.prefab(piece)).get(Footprint)
    firsts = own.spots if cell is None else [as_spot(cell)]
    return any(own.has_room(own.filled(shape, first), [piece]) for first in firsts)


def _with_corners(cells: Lattice, *, diagonals: bool) -> Lattice:
    return cells._replace(diagonals=True) if diagonals and isinstance(cells, Squares) else cells
