"""Input: a tap or a long press on any cell."""

import math
from collections.abc import Iterator

from components.drag import Tapped
from components.gestures import LongPressed, Swipe, Tap
from engine.entity import Entity
from engine.inputs import Play, Pointer
from engine.system import Phase
from engine.units import Point, ticks_in
from engine.world import World
from systems.grid.board import as_board
from systems.input.gestures import TAP_WANDER, Gesture, about_cell, tap_on
from systems.lens import lens_of
from systems.turns.turns import queue

_LONG = "long"


class TakeTaps(Gesture[Tap], name="tap", phase=Phase.INPUT):
    """Raises `tapped` and `long_pressed`. A right click, or its key, is a long press."""

    control = Tap
    reads = (Tap,)
    raises = (Tapped, LongPressed)

    def update(self, world: World) -> None:
        """Also counts how long each press lasts."""
        super().update(world)
        for owner, control in world.query(Tap):
            if control.pressed_at and control.long:
                control.ticks += 1
                if control.ticks >= ticks_in(control.seconds):
                    self._queue(world, owner, control.pressed_at, _LONG)
                    self.let_go(world, control)

    def point(self, world: World, owner: Entity, control: Tap, pointer: Pointer) -> None:
        """A press may wander within its cell, but not so far that it is a swipe."""
        control.over = pointer.at
        if control.pressed_at is None:
            return
        board, swipes = as_board(world, owner), (s.least for _, s in world.query(Swipe))
        wander = math.dist(control.pressed_at, pointer.at) * lens_of(world).zoom
        left = board.spot_at(pointer.at) != board.spot_at(control.pressed_at)
        if (left and wander > TAP_WANDER) or wander >= min(swipes, default=math.inf):
            self.let_go(world, control)
        elif pointer.action == "release":
            self._queue(world, owner, control.pressed_at)

    def second(self, world: World, owner: Entity, control: Tap) -> None:
        """A long press where the pointer is."""
        if control.over and control.long:
            self._queue(world, owner, control.over, _LONG)

    def let_go(self, world: World, control: Tap) -> None:
        """Stops the count."""
        control.pressed_at, control.ticks = None, 0

    def _queue(self, world: World, owner: Entity, point: Point, word: str = "") -> None:
        if spot := as_board(world, owner).spot_at(point):
            queue(world, Play(self.keyword, owner.id, (spot,), word))

    def plays_on(self, world: World, owner: Entity, control: Tap) -> Iterator[Play]:
        """A tap and a long press on each cell that takes them."""
        board = as_board(world, owner)
        for word, takes in (("", control.where), (_LONG, control.long)):
            for spot in board.spots:
                if takes and takes(about_cell(world, board, spot)):
                    yield Play(self.keyword, owner.id, (spot,), word)

    def promise_of(self, world: World, play: Play) -> float:
        """Its `appeal`. A long press comes after every tap that is as good."""
        owner = world.entities[play.owner]
        scope = about_cell(world, as_board(world, owner), play.cells[0])
        return (owner.get(Tap) or Tap()).appeal.number(scope) - bool(play.word) / 1000

    def carry_out(self, world: World, owner: Entity, control: Tap, play: Play) -> None:
        """Raises its event, if the cell takes it."""
        board, [spot] = as_board(world, owner), play.cells
        takes = control.long if play.word else control.where
        if board.shape.holds(spot) and takes and takes(about_cell(world, board, spot)):
            tap = tap_on(board, spot)
            long = LongPressed(cell=Point(*spot), piece=tap.piece, at=tap.at, board=owner)
            world.emit(long if play.word else tap)
