"""Input: a path is drawn from cell to cell."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from components.gestures import Extended, Traced, Tracing
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.inputs import Play, Pointer
from engine.system import Phase
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import Board, as_board
from systems.grid.places import pieces_at
from systems.input.gestures import Gesture, about_cell
from systems.pieces.kinds import are_alike, kind_at
from systems.turns.turns import queue

_CORE = 0.42  # In cells: how near a centre a path must pass, so that it can go between two.
_SAMPLES = 4  # For each cell that the pointer has come.
_MOST_TRIED, _MOST_OFFERED = 200, 8  # Paths from each cell, for bots.


class TakeTraces(Gesture[Tracing], name="trace", phase=Phase.INPUT):
    """Raises `extended` while a path is drawn, and `traced` when it is let go."""

    control, sure = Tracing, True
    reads = (Tracing,)
    raises = (Extended, Traced)

    def point(self, world: World, owner: Entity, control: Tracing, pointer: Pointer) -> None:
        """Follows a quick finger through all the cells that it has passed."""
        board, before = as_board(world, owner), len(control.path)
        if pointer.action == "press":
            spot = board.spot_at(pointer.at)
            control.path = [spot] if spot and _may_enter(world, board, control, [], spot) else []
        elif control.path and control.over:
            way = pointer.at.minus(control.over)
            samples = min(200, 1 + int(_SAMPLES * math.hypot(*way) / board.shape.spacing))
            for sample in range(1, samples + 1):
                _reach(world, board, control, control.over.moved(way, sample / samples))
        control.over, path = pointer.at if control.path else None, control.path
        if path and len(path) != before:
            at = board.cells.centre(path[-1])
            world.emit(Extended(length=len(path), at=at, loop=_is_loop(path)))
        if path and pointer.action == "release":
            queue(world, Play(self.keyword, owner.id, tuple(path)))

    def let_go(self, world: World, control: Tracing) -> None:
        """Wipes the path."""
        control.pressed_at, control.over, control.path = None, None, []

    def holds(self, world: World) -> bool:
        """While there is a path."""
        return any(control.path for _, control in world.query(Tracing))

    def plays_on(self, world: World, owner: Entity, control: Tracing) -> Iterator[Play]:
        """From each cell the longest few paths, and the shortest."""
        board, seen = as_board(world, owner), set()
        for start in board.spots:
            tried = islice(_paths(world, board, control, [], [start]), _MOST_TRIED)
            paths = sorted((p for p in tried if _counts(world, board, control, p)), key=len)
            for path in (*paths[::-1][:_MOST_OFFERED], *paths[:1]):
                if (key := (frozenset(path), frozenset((path[0], path[-1])))) not in seen:
                    seen.add(key)
                    yield Play(self.keyword, owner.id, tuple(path))

    def promise_of(self, world: World, play: Play) -> float:
        """Its length. A loop counts double."""
        return len(play.cells) * (1 + _is_loop(play.cells))

    def carry_out(self, world: World, owner: Entity, control: Tracing, play: Play) -> None:
        """Raises `traced`, if the path still holds."""
        board, path = as_board(world, owner), list(play.cells)
        steps = (_may_enter(world, board, control, path[:i], spot) for i, spot in enumerate(path))
        if all(steps) and _counts(world, board, control, path):
            cells, at = _points(dict.fromkeys(path)), board.cells.centre(path[-1])
            pieces = pieces_at(world, cells, board=owner)
            world.emit(Traced(cells=cells, pieces=pieces, loop=_is_loop(path), at=at, board=owner))


def _points(spots: Iterable[Spot]) -> list[Point]:
    return [Point(*spot) for spot in spots]


def _is_loop(path: Sequence[Spot]) -> bool:
    return path[-1] in path[:-1]


def _reach(world: World, board: Board, control: Tracing, point: Point) -> None:
    path, cells = control.path, board.cells
    for spot in (near for near in cells.around(path[-1]) if cells.gap(point, near) <= _CORE):
        if path[-2:-1] == [spot]:
            control.path = path[:-1]
        elif _may_enter(world, board, control, path, spot):
            control.path = [*path, spot]


def _may_enter(world: World, board: Board, control: Tracing, path: list[Spot], spot: Spot) -> bool:
    if not board.shape.holds(spot):
        return False
    if not path:
        starts = control.starts
        return bool(
            starts(about_cell(world, board, spot)) if starts else kind_at(world, board, spot)
        )
    if _is_loop(path) or (spot in path and (not control.loops or spot in path[-2:])):
        return False
    if control.joins is None:
        kind = kind_at(world, board, spot)
        return all(are_alike(kind, kind_at(world, board, earlier)) for earlier in path)
    first, last = board.pieces.get(path[0]), board.pieces.get(path[-1])
    scope = about_cell(world, board, spot, path=_points(path), first=first, last=last)
    return bool(control.joins(scope))


def _counts(world: World, board: Board, control: Tracing, path: list[Spot]) -> bool:
    pieces = [board.pieces[spot] for spot in dict.fromkeys(path) if spot in board.pieces]
    scope = Scope(world, path=_points(path), pieces=pieces)
    return len(set(path)) >= control.least and bool(control.keeps(scope))


def _paths(
    world: World, board: Board, control: Tracing, path: list[Spot], onward: Iterable[Spot]
) -> Iterator[list[Spot]]:
    """The paths that go on from one through any of some cells, depth first."""
    for spot in onward:
        if len(path) < _MOST_TRIED and _may_enter(world, board, control, path, spot):
            yield (longer := [*path, spot])
            yield from _paths(world, board, control, longer, board.shape.around(spot))
