"""Input: a flick in a direction."""

import math
from collections.abc import Iterator

from components.gestures import Swipe, Swiped
from components.grid import Grid
from engine.entity import Entity
from engine.inputs import Advice, Move, Play, Pointer, Push
from engine.system import Phase
from engine.units import CANVAS_CENTRE, ORIGIN, Point
from engine.world import World
from systems.grid.board import as_board
from systems.grid.directions import SIDES, as_direction
from systems.grid.lattices import Lattice, direction_of, heading, middle
from systems.grid.squares import Squares
from systems.input.gestures import Gesture, hop
from systems.lens import lens_of
from systems.turns.turns import queue

_PLAIN = Squares(CANVAS_CENTRE, 1, 1, Point(64, 0), Point(0, 64))
_SHOWN_REACH = 90.0


class TakeSwipes(Gesture[Swipe], name="swipe", phase=Phase.INPUT):
    """Raises `swiped`.

    Where a board has more than four directions, keys turn a pointer among them and Act swipes.
    """

    control = Swipe
    reads = (Swipe,)
    raises = (Swiped,)
    needs = ("turns",)

    def point(self, world: World, owner: Entity, control: Swipe, pointer: Pointer) -> None:
        """Swipes as soon as the finger has gone far enough."""
        if control.pressed_at is None or (control.strides and not control.repeat):
            return
        way = pointer.at.minus(control.pressed_at)
        reach = (
            control.stride * (2 if control.strides == 1 else 1)
            if control.strides
            else control.least
        )
        if math.hypot(*way) * lens_of(world).zoom >= reach:
            control.pressed_at, control.strides = pointer.at, control.strides + 1
            queue(world, Play(self.keyword, owner.id, word=direction_of(_cells(world, owner), way)))

    def let_go(self, world: World, control: Swipe) -> None:
        """Starts the count again."""
        control.pressed_at, control.strides = None, 0

    def pushed(self, world: World, push: Push) -> Move | None:
        """A swipe for each press of a key."""
        for owner, control in world.query(Swipe):
            if len(_cells(world, owner).directions) == len(SIDES):
                due = push.fresh or (push.hop and control.repeat)
                across, down = push.direction
                side = (math.copysign(1, across), 0) if across else (0, math.copysign(1, down))
                return (Play(self.keyword, owner.id, word=as_direction(side)),) * due
        return None

    def steer(self, world: World, cursor: Point | None, push: Push) -> Point | None:
        """Among the tips of the arrows."""
        return hop(list(arrow_tips(world)), cursor, push)

    def acted(self, world: World, cursor: Point) -> Move | None:
        """A swipe along the arrow that the cursor is at."""
        play = arrow_tips(world).get(cursor)
        return (play,) if play else None

    def plays_on(self, world: World, owner: Entity, control: Swipe) -> Iterator[Play]:
        """One for each direction."""
        return (Play(self.keyword, owner.id, word=way) for way in _cells(world, owner).directions)

    def carry_out(self, world: World, owner: Entity, control: Swipe, play: Play) -> None:
        """Leaves it to the rules."""
        world.emit(Swiped(direction=play.word, board=owner))

    def shown(self, world: World, play: Play) -> Advice:
        """Across the board's middle."""
        centre, way = _arrow(world, world.entities[play.owner], play.word)
        return Advice((centre.moved(way, -1), centre.moved(way)))


def arrow_tips(world: World) -> dict[Point, Play]:
    """Where keys choose among more than four directions: a point for each, with its move."""
    return {
        Point.moved(*_arrow(world, owner, direction)): Play("swipe", owner.id, word=direction)
        for owner in world.having(Swipe)
        if len(directions := _cells(world, owner).directions) > len(SIDES)
        for direction in directions
    }


def way_of(world: World, direction: str) -> Point:
    """The way across the screen that a swipe in a direction takes."""
    owner = next(iter(world.having(Swipe)), None)
    return heading(_cells(world, owner) if owner else _PLAIN, direction)


def _cells(world: World, owner: Entity) -> Lattice:
    return as_board(world, owner).shape if owner.get(Grid) else _PLAIN


def _arrow(world: World, owner: Entity, direction: str) -> tuple[Point, Point]:
    """The middle of the board, and a way from there."""
    board = as_board(world, owner) if owner.get(Grid) else None
    centre = middle(board.cells, board.spots) if board and board.spots else CANVAS_CENTRE
    way = heading(_cells(world, owner), direction)
    return centre, ORIGIN.moved(way, _SHOWN_REACH / (math.hypot(*way) or 1))
