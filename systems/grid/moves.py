"""Moves of pieces from cell to cell. Each is checked, made at once, and says what has moved."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from components.grid import Cell
from components.moves import Bumped, Moved
from components.shapes import Footprint
from engine.entity import Entity
from engine.units import Spot
from engine.world import World
from systems.grid.board import Board, board_under, is_fixed, put, seat, spot_of, stands
from systems.grid.directions import SIDES, opposite
from systems.grid.hexes import Hexes
from systems.grid.lattices import covered, drawn_on, heading, lane, middle
from systems.grid.moving import appear, inherit, lean, travel
from systems.grid.occupancy import filled_by

_KICK = 1.2  # In cells: how far a shape may step aside in order to turn, unless it is long.


def seat_of(piece: Entity) -> Spot:
    """The cell of a piece that a move needs to be on a board."""
    if (spot := spot_of(piece)) is None:
        raise ValueError(f"`{piece.prefab.name}` is not in a cell of a board")
    return spot


def move(
    world: World,
    board: Board,
    goals: dict[Entity, Spot],
    direction: str = "",
    via: Sequence[Spot] = (),
) -> list[Entity]:
    """Moves pieces together, if there is room for all of them."""
    pieces = [piece for piece in goals if stands(piece.prefab)]
    wanted = [s for piece in pieces for s in board.filled(piece.get(Footprint), goals[piece])]
    if not (board.has_room(wanted, goals) and all(map(board.shape.holds, goals.values()))):
        return []
    if len(set(wanted)) < len(wanted):
        return []
    for piece, spot in goals.items():
        travel(world, piece, spot, board.key, via=[board.home(piece, stop) for stop in via])
    return announce(world, list(goals), direction)


def announce(world: World, pieces: list[Entity], direction: str = "") -> list[Entity]:
    """Raises `moved`, if any have."""
    if pieces:
        world.emit(Moved(pieces=pieces, direction=direction))
    return pieces


def shove(
    world: World,
    pieces: list[Entity],
    direction: str,
    most: float = math.inf,
    gives_way: Callable[[Entity], bool] = lambda _: True,
) -> list[Entity]:
    """Steps pieces in a direction, with at most so many others that are in their way."""
    board, moving = board_under(world, pieces[0]), list(pieces)
    goals: dict[Entity, Spot] = {}
    for piece in moving:
        goals[piece] = board.shape.step(seat_of(piece), direction)
        for spot in board.filled(piece.get(Footprint), goals[piece]):
            other = board.pieces.get(spot) if stands(piece.prefab) else None
            if not board.shape.holds(spot) or spot in board.blockers:
                return _bump(world, pieces, direction, board.blockers.get(spot, [None])[-1])
            if other and other not in moving:
                full = len(moving) - len(pieces) >= most
                if full or is_fixed(world, other) or not gives_way(other):
                    return _bump(world, pieces, direction, other)
                moving.append(other)
    return move(world, board, goals, direction)


def _bump(world: World, pieces: list[Entity], direction: str, into: Entity | None) -> list[Entity]:
    for piece in () if world.hurried else pieces:
        lean(world, piece, heading(board_under(world, piece).shape, direction))
    world.emit(Bumped(piece=pieces[0], direction=direction, obstacle=into))
    return []


def exchange(world: World, a: Entity, b: Entity) -> list[Entity]:
    """Lets two pieces change places, if each has room in the other's."""
    seats = {a: (board_under(world, b), seat_of(b)), b: (board_under(world, a), seat_of(a))}
    wanted = {p: board.filled(p.get(Footprint), spot) for p, (board, spot) in seats.items()}
    overlap = seats[a][0].key == seats[b][0].key and set(wanted[a]) & set(wanted[b])
    if a is b or overlap or not all(seats[p][0].has_room(wanted[p], seats) for p in seats):
        return []
    for piece, (board, spot) in seats.items():
        travel(world, piece, spot, board.key)
    return announce(world, [a, b])


def turn(world: World, piece: Entity, times: int) -> bool:
    """Turns a shape about its middle. If it has no room there, it steps aside."""
    board, spot = board_under(world, piece), seat_of(piece)
    if (shape := piece.get(Footprint)) is None:
        raise ValueError(f"`{piece.prefab.name}` has no `shape` to turn")
    cells, centre = board.shape, board.home(piece, spot)
    turned = shape.model_copy(
        update={"turns": (shape.turns + times) % drawn_on(world, board.key)[1].turns}
    )
    # Half cells go one way and then the other, so that a shape does not wander as it turns.
    side = 1 if turned.turns % 2 else -1
    centre = centre.moved((0.02 * side, 0.01 * side), cells.spacing)
    gaps = {
        first: math.dist(centre, middle(cells, spots)) / cells.spacing
        for first in board.spots
        if board.has_room(spots := board.filled(turned, first), [piece])
    }
    best = min(gaps, key=gaps.__getitem__, default=None)
    if best is None or gaps[best] > max(_KICK, _length(shape) / 2):
        return False
    world.attach(piece, turned)
    travel(world, piece, best)
    return True


def _length(shape: Footprint) -> int:
    return 1 + max(max(cell) for cell in shape.cells)


def split(world: World, piece: Entity, prefab: str) -> list[Entity]:
    """Replaces a shape with a piece in each of its cells."""
    key, spots = board_under(world, piece).key, filled_by(world, piece)
    world.remove(piece)
    parts = [put(world, spot, prefab, key=key) for spot in spots]
    for part in parts:
        inherit(world, part, piece)
    return parts


def shift(
    world: World, board: Board, pieces: list[Entity], direction: str, *, wrap: bool
) -> list[Entity]:
    """Steps pieces together. Returns those that went over the edge, which are removed."""
    cells = board.shape
    if isinstance(cells, Hexes) and direction in ("up", "down") and not wrap:
        cells = cells._replace(lead=1 - cells.lead)  # Each row keeps its length.
    goals = {piece: cells.step(seat_of(piece), direction) for piece in pieces}
    round_trip = [piece for piece, spot in goals.items() if wrap and not cells.holds(spot)]
    for piece in round_trip:
        ahead = filter(cells.holds, lane(cells, seat_of(piece), direction))
        behind = [
            seat_of(piece),
            *filter(cells.holds, lane(cells, seat_of(piece), opposite(direction))),
        ]
        goals[piece] = next(ahead, behind[-1])
    shape_of = {piece: None if board.grid.tray else piece.get(Footprint) for piece in pieces}
    wanted = {piece: covered(cells, shape_of[piece], spot) for piece, spot in goals.items()}
    lost = [piece for piece in pieces if not all(map(cells.holds, wanted[piece]))]
    staying = (s for p in pieces if stands(p.prefab) and p not in lost for s in wanted[p])
    if any(spot in board.pieces and board.pieces[spot] not in goals for spot in staying):
        return []
    if isinstance(cells, Hexes) and cells != board.shape:
        world.attach(board.owner, board.grid.model_copy(update={"lead": cells.lead}))
    for piece, spot in goals.items():
        if piece in lost:
            world.remove(piece)
        elif piece in round_trip:
            seat(world, piece, spot)
            appear(world, piece, wait=0)
        else:
            travel(world, piece, spot)
    announce(world, [piece for piece in pieces if piece.alive], direction)
    return lost


def close_up(world: World, board: Board, direction: str) -> list[Entity]:
    """Moves whole columns or rows in a direction, so that no empty one is left between them."""
    if direction not in SIDES:
        raise ValueError(f"columns and rows close up {', '.join(SIDES)}, not `{direction}`")
    axis = int(direction in ("up", "down"))
    lanes = sorted({spot[axis] for spot in board.spots}, reverse=direction in ("right", "down"))
    used = {spot[axis] for spot in board.pieces}
    new = dict(zip(filter(used.__contains__, lanes), lanes, strict=False))
    goals = {}
    for piece in board.standing():
        column, row = spot = seat_of(piece)
        if new[spot[axis]] != spot[axis]:
            goals[piece] = (column, new[row]) if axis else (new[column], row)
    return move(world, board, goals, direction)


@contextmanager
def supposing(board: Board, contents: dict[Spot, Entity | None]) -> Iterator[None]:
    """Has some pieces seem to have changed cells, for a question. No cache hears of it."""
    actual = {spot: board.pieces.get(spot) for spot in contents}
    _arrange(board, contents)
    try:
        yield
    finally:
        _arrange(board, actual)


def _arrange(board: Board, contents: dict[Spot, Entity | None]) -> None:
    for spot, piece in contents.items():
        if piece and (cell := piece.get(Cell)):
            board.pieces[spot], (cell.column, cell.row) = piece, spot
        else:
            board.pieces.pop(spot, None)
