"""Input: two neighbours change places."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from components.drag import Picked, Refused
from components.gestures import Swap, Swapped
from components.moves import Moved
from components.shapes import Footprint
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.inputs import Play, Pointer
from engine.system import Phase
from engine.units import ORIGIN, Spot
from engine.world import World
from systems.grid.board import Board, as_board, is_fixed
from systems.grid.lattices import direction_of
from systems.grid.moves import move, supposing
from systems.grid.moving import lean
from systems.input.gestures import Gesture
from systems.pieces.kinds import kind_at
from systems.pieces.lines import runs_through
from systems.turns.turns import queue

_PULL = 0.35  # In cells: how far a drag goes before it counts.
_SPRING = 0.8  # Of the way to each other: how far two go that spring back.


class TakeSwaps(Gesture[Swap], name="swap", phase=Phase.INPUT):
    """Raises `picked`, and then `swapped` or `refused`."""

    control, sure = Swap, True
    reads = (Swap,)
    raises = (Picked, Swapped, Refused, Moved)

    def point(self, world: World, owner: Entity, control: Swap, pointer: Pointer) -> None:
        """Picks a cell, and swaps it toward a drag or with the next one that is pressed."""
        board, chosen = as_board(world, owner), control.chosen
        if pointer.action == "press":
            spot = board.spot_at(pointer.at)
            control.again = spot == chosen
            if chosen and spot in list(board.shape.around(chosen)) and spot:
                self._queue(world, owner, control, chosen, spot)
            elif spot and (piece := _loose_at(world, board, spot)):
                control.chosen = spot
                world.emit(Picked(piece=piece))
            else:
                control.chosen = None
        elif chosen and control.pressed_at:
            way = pointer.at.minus(control.pressed_at)
            if math.hypot(*way) >= _PULL * board.shape.spacing:
                other = board.shape.step(chosen, direction_of(board.shape, way))
                self._queue(world, owner, control, chosen, other)
            elif pointer.action == "release" and control.again:
                control.chosen = None

    def _queue(self, world: World, owner: Entity, control: Swap, *cells: Spot) -> None:
        control.chosen = control.pressed_at = None
        queue(world, Play(self.keyword, owner.id, cells))

    def resume(self, world: World) -> None:
        """Forgets the picked cell too."""
        for _, control in world.query(Swap):
            control.chosen = control.pressed_at = None

    def holds(self, world: World) -> bool:
        """While a picked piece is pressed, a direction swaps it."""
        return any(swap.chosen and swap.pressed_at for _, swap in world.query(Swap))

    def plays_on(self, world: World, owner: Entity, control: Swap) -> Iterator[Play]:
        """Each swap that would stand, one way round."""
        board = as_board(world, owner)
        for first in board.spots:
            for second in board.shape.around(first):
                once = first < second or second not in board.pieces
                if once and _judged(world, board, control, (first, second), control.keeps):
                    yield Play(self.keyword, owner.id, (first, second))

    def promise_of(self, world: World, play: Play) -> float:
        """Its `appeal`, and the lines that it makes."""
        owner = world.entities[play.owner]
        board, control = as_board(world, owner), owner.get(Swap) or Swap()

        def promise(scope: Scope) -> float:
            kinds = ((spot, kind_at(world, board, spot)) for spot in play.cells)
            runs = (run for seat in kinds for _, run in runs_through(world, board, *seat))
            return control.appeal.number(scope) + sum(map(len, runs))

        return float(_judged(world, board, control, play.cells, promise))

    def carry_out(self, world: World, owner: Entity, control: Swap, play: Play) -> None:
        """Swaps them, or shows them springing back."""
        board, (first, second) = as_board(world, owner), play.cells
        if (a := _loose_at(world, board, first)) is None:
            return
        b, way = (
            board.pieces.get(second),
            board.shape.centre(second).minus(board.shape.centre(first)),
        )
        if _judged(world, board, control, play.cells, control.keeps):
            move(world, board, {a: second} | ({b: first} if b else {}))
            world.emit(Swapped(a=a, b=b, at=board.cells.centre(second)))
            return
        if b and _loose_at(world, board, second):
            lean(world, a, way, _SPRING)
            lean(world, b, ORIGIN.minus(way), _SPRING)
        else:
            lean(world, a, way)
        world.emit(Refused(piece=a, at=board.cells.centre(second)))


def _loose_at(world: World, board: Board, spot: Spot) -> Entity | None:
    piece = board.pieces.get(spot)
    return piece if piece and not (piece.get(Footprint) or is_fixed(world, piece)) else None


def _judged(
    world: World, board: Board, control: Swap, cells: Sequence[Spot], judge: Callable[[Scope], Any]
) -> Any:
    """What an expression says while two are supposed to have swapped. False if they cannot."""
    first, second = cells
    a, b = _loose_at(world, board, first), _loose_at(world, board, second)
    if a is None or not (b or (control.empty and second in board.free)):
        return False
    with supposing(board, {first: b, second: a}):
        return judge(Scope(world, a=a, b=b))
