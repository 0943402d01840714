"""Detection: alike pieces in straight lines."""

from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile
from typing import Any

from components.grid import Cover
from components.moves import Lined, Lines
from components.pieces import WILD, Piece
from components.turns import Turn
from engine.entity import Entity, entities_in
from engine.expression.functions import function
from engine.store import derived
from engine.system import Phase, System
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import BOARD, Board, as_board, board_under, spot_of
from systems.grid.directions import opposite
from systems.grid.lattices import lane
from systems.grid.places import locate
from systems.grid.squares import Squares
from systems.pieces.kinds import kind_at, kind_of_prefab, kinds_of
from systems.previews import Settles

Run = tuple[str, list[Spot]]
"""The direction of a straight line, and its cells."""

_SHAPES = {"right": "row", "down": "column"}


class FindLines(System, Settles, name="lines", phase=Phase.CLEANUP):
    """Raises `lined` on each board with `lines`, once nothing pops or falls.

    A line that rules leave standing is reported only once.
    """

    reads = (Lines,)
    raises = (Lined,)
    needs = ("turns",)
    precedence = 2

    def has_work(self, world: World) -> bool:
        """Whether there is a line that has not been reported."""
        found = False
        for owner, lines in world.query(Lines):
            standing = [_ids(board, runs) for board, _, runs in _figures(world, owner)]
            lines.told = [ids for ids in lines.told if ids in standing]
            found |= len(standing) > len(lines.told)
        return found

    def work(self, world: World) -> None:
        """Reports them."""
        turn = world.shared(Turn)
        turn.chain += 1
        for owner, lines in world.query(Lines):
            for board, kind, runs in _figures(world, owner):
                if (ids := _ids(board, runs)) not in lines.told:
                    lines.told.append(ids)
                    world.emit(_described(board, kind, runs, turn))
        turn.touched = []


def runs_through(
    world: World, board: Board, spot: Spot, kind: str | None, least: int = 0
) -> Iterator[Run]:
    """The lines that a piece of a kind would be in, were it in a cell."""
    lines, cells = board.owner.get(Lines) or Lines(), board.shape
    every = ("right", "down", "down_right", "down_left")
    axes = every if lines.diagonals and isinstance(cells, Squares) else cells.axes

    def alike_beyond(direction: str) -> list[Spot]:
        onward = lane(cells, spot, direction)
        return list(takewhile(lambda near: kind_at(world, board, near) in (kind, WILD), onward))

    for axis in axes if kind else ():
        run = [*reversed(alike_beyond(opposite(axis))), spot, *alike_beyond(axis)]
        if len(run) >= (least or lines.least):
            yield axis, run


def is_lined_up(world: World, board: Board, spot: Spot, kind: str | None) -> bool:
    """Whether a piece of a kind would be in a line there. A wild one may take any kind."""
    kinds: Iterable[str | None] = [kind]
    if kind == WILD:
        kinds = set(kinds_of(world).values())
    return any(any(runs_through(world, board, spot, kind)) for kind in kinds)


@function(steady=True)
def lined_up(world: World, pieces: Any) -> bool:
    """Whether a piece, or any in a list, stands in a line as its board's `lines` count one."""
    seats = ((board_under(world, piece), spot_of(piece)) for piece in entities_in(pieces))
    return any(is_lined_up(world, b, s, kind_at(world, b, s)) for b, s in seats if s)


@function(steady=True)
def line_length(world: World, cell: Any, prefab: str, *, board: Any = None) -> int:
    """How long the longest line through a cell would be, with a piece of a prefab in it."""
    (own, spots), kind = locate(world, cell, board), kind_of_prefab(world.definition.prefab(prefab))
    runs = (run for spot in spots for _, run in runs_through(world, own, spot, kind, least=1))
    return max(map(len, runs), default=0)


@derived(*BOARD, Piece, Cover, Lines)
def _figures(world: World, owner: Entity) -> list[tuple[Board, str, list[Run]]]:
    """The lines of a board, joined with those of their kind that they meet."""
    board = as_board(world, owner)
    figures: list[tuple[Board, str, list[Run]]] = []
    for spot in sorted(board.pieces, key=lambda spot: spot[::-1]):
        kind = kind_at(world, board, spot)
        for run in runs_through(world, board, spot, kind) if kind and kind != WILD else ():
            met = [f for f in figures if f[1] == kind and not set(run[1]).isdisjoint(_spots(f[2]))]
            runs = [other for _, _, others in met for other in others]
            if run not in runs:
                figures = [f for f in figures if f not in met] + [(board, str(kind), [*runs, run])]
    return figures


def _spots(runs: list[Run]) -> list[Spot]:
    return list(dict.fromkeys(spot for _, spots in runs for spot in spots))


def _ids(board: Board, runs: list[Run]) -> list[int]:
    return sorted(board.pieces[spot].id for spot in _spots(runs))


def _described(board: Board, kind: str, runs: list[Run], turn: Turn) -> Lined:
    spots = _spots(runs)
    axis, longest = max(runs, key=lambda run: len(run[1]))
    shape, pivot = _SHAPES.get(axis, "diagonal"), longest[len(longest) // 2]
    for (_, first), (_, second) in combinations(runs, 2):
        for pivot in set(first) & set(second):
            ends = sum(pivot in (run[0], run[-1]) for run in (first, second))
            shape = ("cross", "T", "L")[ends]
    pivot = next((spot for spot in reversed(turn.touched) if spot in spots), pivot)
    return Lined(
        pieces=list(dict.fromkeys(board.pieces[spot] for spot in spots)),
        kind=kind,
        shape=shape,
        length=len(longest),
        cell=Point(*pivot),
        at=board.cells.centre(pivot),
        chain=turn.chain,
        board=board.owner,
    )
