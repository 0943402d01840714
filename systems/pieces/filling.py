"""Filling free cells, and shuffling, perhaps so that nothing matches by itself."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from components.grid import Cell
from components.moves import Lines, Moving
from components.shapes import Footprint
from engine.entity import Entity
from engine.expression.fields import Formula
from engine.expression.scope import Scope
from engine.prefab import Prefab
from engine.units import Spot
from engine.world import World
from systems.grid.board import Board, board_of, board_under, fill, seat
from systems.grid.moves import announce, seat_of
from systems.grid.moving import appear, ticks_for, ticks_left, travel
from systems.pieces.kinds import kind_of_prefab
from systems.pieces.lines import is_lined_up
from systems.pieces.supply import drawn_from
from systems.previews import JoinsPieces, groups_at, is_enough

T = TypeVar("T")

_SHUFFLES = 100


def would_match(world: World, board: Board, spot: Spot, prefab: Prefab) -> bool:
    """Whether a new piece would complete a line, or on a board without `lines` a group."""
    if board.owner.get(Lines) or not world.system(JoinsPieces):
        return is_lined_up(world, board, spot, kind_of_prefab(prefab))
    return any(is_enough(world, prefab, len(group)) for group in groups_at(world, prefab, spot))


def refill(
    scope: Scope, board: Board, spots: list[Spot], pool: Formula, *, matchless: bool
) -> list[Entity]:
    """Spawns a piece from a pool in each of some cells that has room for one."""
    world, born = scope.world, []
    for spot in spots:
        board = board_of(world, board.key)
        if not board.has_room([spot]):
            continue

        def suits(prefab: Prefab, board: Board = board, spot: Spot = spot) -> bool:
            fits = board.has_room(board.filled(prefab.get(Footprint), spot))
            return fits and not (matchless and would_match(world, board, spot, prefab))

        prefab = drawn_from(pool, scope, suits)
        if board.has_room(board.filled(prefab.get(Footprint), spot)):
            born += fill(world, board, spot, [prefab.name])
    wait = ticks_left(world.having(Moving))
    for piece in born:
        appear(world, piece, wait)
    return born


def in_random_order(world: World, items: Iterable[T]) -> list[T]:
    """Some items, shuffled."""
    return sorted(items, key=lambda _: world.random.fraction())


def shuffle(
    world: World, pieces: list[Entity], until: Callable[[], bool], *, matchless: bool
) -> bool:
    """Deals pieces out among their own cells. If no deal will do, they stay as they were."""
    homes = {piece: (seat_of(piece), board_under(world, piece).key) for piece in pieces}
    poses = {piece: piece.transform.row.copy() for piece in pieces}
    done = any(
        _deal(world, homes, matchless=matchless) and until() for _ in range(_SHUFFLES) if pieces
    )
    for piece, home in homes.items():
        spot, key = (seat_of(piece), board_under(world, piece).key) if done else home
        seat(world, piece, spot, key)
        piece.transform.row[:] = poses[piece]
        if done:
            ticks = ticks_for(board_of(world, key), 16)
            travel(world, piece, spot, key, ticks=ticks, ease="in_out")
    announce(world, pieces * done)
    return done


def _deal(world: World, homes: dict[Entity, tuple[Spot, int]], *, matchless: bool) -> bool:
    """Seats the pieces one by one. Returns whether that went without a match."""
    waiting, clean = in_random_order(world, homes), True
    for piece in waiting:
        world.detach(piece, Cell)
    for spot, key in homes.values():
        board = board_of(world, key)
        suited = (
            p for p in waiting if not (matchless and would_match(world, board, spot, p.prefab))
        )
        piece = next(suited, None) or waiting[0]
        clean &= not (matchless and would_match(world, board, spot, piece.prefab))
        waiting.remove(piece)
        seat(world, piece, spot, key)
    return clean
