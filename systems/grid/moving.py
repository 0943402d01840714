"""The pictures of moves. A piece has its new cell at once, and is only seen to travel there."""

import math
from collections.abc import Container, Iterable, Sequence

from components.busy import busy
from components.grid import Cell
from components.moves import Moving
from engine.easing import Ease, eased
from engine.entity import Entity
from engine.transform import ANGLE
from engine.units import Point, Spot, ticks_in
from engine.world import World
from systems.grid.board import Board, board_under, seat, spot_of
from systems.grid.lattices import grids_of

_NUDGE = 0.16  # Of a step: how far a piece that is refused leans.
_SEED = 0.001  # The scale of what is yet to appear. At 0 a round body would have no size.


def ticks_for(board: Board, steps: float) -> int:
    """How long a move over so many cells is shown. Longer ones go faster."""
    return ticks_in(board.grid.pace * math.sqrt(max(1.0, steps)))


def ticks_left(pieces: Iterable[Entity]) -> int:
    """How long it is until some pieces have all arrived."""
    return max((m.ticks - m.spent for piece in pieces if (m := piece.get(Moving))), default=0)


def travel(
    world: World,
    piece: Entity,
    spot: Spot,
    key: int | None = None,
    *,
    via: Sequence[Point] = (),
    ticks: int | None = None,
    ease: Ease = "out",
) -> None:
    """Gives a piece a cell, and shows it going there by way of some points of the board."""
    transform = piece.transform
    if not _is_watched(world):
        seat(world, piece, spot, key)
        return
    at, scale, angle = transform.at, transform.scale, transform.angle
    seat(world, piece, spot, key)
    board = board_under(world, piece)
    path = [at.minus(board.owner.transform.at), *via, board.home(piece, spot)]
    steps = sum(map(math.dist, path, path[1:])) / (board.shape.spacing or 1)
    moving = Moving(
        path=path,
        scales=[scale] + [board.scale] * (len(path) - 1),
        swing=(angle - transform.angle + 180) % 360 - 180,
        ease=ease,
    )
    _start(world, piece, moving, ticks_for(board, steps) if ticks is None else ticks)


def come_in(world: World, piece: Entity, path: list[Point], hidden: int, ticks: int) -> None:
    """Shows a new piece falling along a path, on whose first so many points it is not yet seen."""
    if _is_watched(world):
        scales = [_SEED] * hidden + [piece.transform.scale] * (len(path) - hidden)
        _start(world, piece, Moving(path=path, scales=scales, ease="in"), ticks)
        piece.transform.snap()


def appear(world: World, piece: Entity, wait: int | None = None) -> None:
    """Shows a new piece swelling in its cell, by default once the others have arrived."""
    if _is_watched(world) and (spot := spot_of(piece)):
        if wait is None:
            wait = ticks_left(e for e, m in world.query(Moving) if m.path[0] != m.path[-1])
        board = board_under(world, piece)
        path, scales = [board.home(piece, spot)] * 2, [_SEED, board.scale]
        moving = Moving(path=path, scales=scales, ease="overshoot", spent=-wait)
        _start(world, piece, moving, ticks_for(board, 2))
        piece.transform.snap()


def lean(world: World, piece: Entity, way: Point, share: float = _NUDGE) -> None:
    """Shows a piece going some of a way and springing back."""
    if _is_watched(world) and (spot := spot_of(piece)):
        board = board_under(world, piece)
        via, ticks = [board.home(piece, spot).moved(way, share)], ticks_for(board, 1 + 6 * share)
        travel(world, piece, spot, via=via, ticks=ticks, ease="in_out")


def inherit(world: World, heir: Entity, forebear: Entity) -> None:
    """Lets a new piece go on with the way of one that it replaces, or is a part of."""
    if (moving := forebear.get(Moving)) and (spot := spot_of(heir)):
        apart = board_under(world, heir).home(heir, spot).minus(moving.path[-1])
        sizes = (scale / moving.scales[-1] for scale in moving.scales)
        path = [at.moved(apart, size) for at, size in zip(moving.path, sizes, strict=True)]
        own = moving.model_copy(update={"path": path})
        own.swing = 0.0
        _start(world, heir, own, own.ticks)
        heir.transform.snap()


def show_moves(world: World) -> None:
    """Takes each moving piece a tick further."""
    for piece, moving in world.query(Moving):
        moving.spent += 1
        if moving.spent >= moving.ticks or piece in busy(world, "carried") or not spot_of(piece):
            _finish(world, piece, moving)
        else:
            _pose(world, piece, moving, eased(moving.ease, moving.spent / moving.ticks))


def finish_moves(world: World, *, but: Container[Entity] = ()) -> None:
    """Puts moving pieces where they are going."""
    for piece, moving in world.query(Moving):
        if piece not in but:
            _finish(world, piece, moving)


def _is_watched(world: World) -> bool:
    """Nothing is shown in a search, nor of a level's setting up."""
    return bool(world.ticks or world.inputs) and not world.hurried


def _start(world: World, piece: Entity, moving: Moving, ticks: int) -> None:
    if ticks:
        moving.ticks, moving.angle = ticks, piece.transform.angle
        world.attach(piece, moving)
        _pose(world, piece, moving, eased(moving.ease, moving.spent / ticks))


def _finish(world: World, piece: Entity, moving: Moving) -> None:
    world.detach(piece, Moving)
    if piece not in busy(world, "carried"):
        _pose(world, piece, moving, 1.0)


def _pose(world: World, piece: Entity, moving: Moving, share: float) -> None:
    cell, transform = piece.get(Cell), piece.transform
    if cell is None or cell.board not in grids_of(world) or len(moving.scales) < 2:
        return
    along = share * (len(moving.path) - 1)
    index = min(int(along), len(moving.path) - 2)
    (start, end), (small, large) = moving.path[index : index + 2], moving.scales[index : index + 2]
    origin = grids_of(world)[cell.board][0].transform.at
    transform.at = origin.moved(start).moved(end.minus(start), along - index)
    transform.scale = large if share == 1 else small + (large - small) * (along - index)
    if moving.swing:
        transform.angle = moving.angle + moving.swing * (1 - share)
        transform.table.before[transform.slot, ANGLE] = transform.row[ANGLE]  # It may pass 360.
