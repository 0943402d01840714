"""What the gestures on a board have in common: the pointer, keys, and offers to bots."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar

from components.drag import Tapped
from components.gestures import Control
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.inputs import Advice, Offer, Play, Pointer, Push, Secondary
from engine.system import Phase, System
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import Board, as_board
from systems.lens import lens_of
from systems.turns.turns import MakesPlays, TakeTurns

C = TypeVar("C", bound=Control)

TAP_WANDER = 12
"""Canvas units that a press may move and still be a tap."""
_MOST_OFFERS = 20_000  # Where any piece can go to any cell, a large board has millions.


class Gesture(System, MakesPlays, Generic[C], name="", phase=Phase.INPUT):
    """Turns the pointer into moves, which `turns` hands back one at a time to be carried out."""

    control: type[C]
    needs: ClassVar[tuple[str, ...]] = ("turns", "grid")

    def update(self, world: World) -> None:
        """Follows the pointer."""
        for owner, control in world.query(self.control) if world.inputs else ():
            for given in world.inputs:
                if not isinstance(given, Pointer | Secondary):
                    continue
                ends = isinstance(given, Pointer) and given.action in ("press", "cancel")
                listens = control.enabled(Scope(world))
                if ends or not listens:
                    self.let_go(world, control)
                if not listens:
                    continue
                if isinstance(given, Secondary):
                    self.second(world, owner, control)
                elif given.action != "cancel":
                    self._follow(world, owner, control, given)

    def _follow(self, world: World, owner: Entity, control: C, pointer: Pointer) -> None:
        point = lens_of(world).to_world(pointer.at)
        if pointer.action == "press":
            control.pressed_at = point
        self.point(world, owner, control, Pointer(pointer.action, point))
        if pointer.action == "release":
            self.let_go(world, control)

    def point(self, world: World, owner: Entity, control: C, pointer: Pointer) -> None:
        """Takes an action of the pointer, at a point of the world."""
        raise NotImplementedError

    def second(self, world: World, owner: Entity, control: C) -> None:
        """Takes a right click."""

    def let_go(self, world: World, control: C) -> None:
        """Ends what a press has begun."""
        control.pressed_at = None

    def resume(self, world: World) -> None:
        """Ends every press."""
        for _, control in world.query(self.control):
            self.let_go(world, control)

    def plays(self, world: World) -> Iterator[Play]:
        """Those of each entity that listens."""
        for owner, control in world.query(self.control):
            if control.enabled(Scope(world)):
                yield from self.plays_on(world, owner, control)

    def plays_on(self, world: World, owner: Entity, control: C) -> Iterator[Play]:
        """The moves that one entity allows."""
        raise NotImplementedError

    def perform(self, world: World, play: Play) -> None:
        """A move that has waited may find that nothing listens any more."""
        owner = world.entities.get(play.owner)
        if owner and (control := owner.get(self.control)) and control.enabled(Scope(world)):
            self.carry_out(world, owner, control, play)

    def carry_out(self, world: World, owner: Entity, control: C, play: Play) -> None:
        """Makes a move, if the board allows it."""
        raise NotImplementedError

    def promise_of(self, world: World, play: Play) -> float:
        """A quick guess at a move's worth."""
        return 0.0

    def offers(self, world: World) -> Iterator[Offer]:
        """Its moves, once the board is at rest."""
        turns = world.system(TakeTurns)
        if world.having(self.control) and turns and turns.is_calm(world):
            for play in islice(self.plays(world), _MOST_OFFERS):
                yield Offer((play,), partial(self.promise_of, world, play))

    def shown(self, world: World, play: Play) -> Advice:
        """Through its cells."""
        points = tuple(map(as_board(world, world.entities[play.owner]).cells.centre, play.cells))
        return Advice(points, points)

    def steer(self, world: World, cursor: Point | None, push: Push) -> Point | None:
        """From cell to cell, on all the boards that have this gesture."""
        boards = [as_board(world, owner) for owner in world.having(self.control)]
        return hop([b.cells.centre(spot) for b in boards for spot in b.spots], cursor, push)


def hop(stops: list[Point], cursor: Point | None, push: Push) -> Point | None:
    """The stop that a cursor is at, or the next one in a direction. It starts in the middle."""
    if not stops:
        return None
    xs, ys = zip(*stops, strict=True)
    near = cursor or Point((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
    here = min(stops, key=partial(math.dist, near))
    across, down = push.direction

    def effort(stop: Point) -> float:
        x, y = stop.minus(here)
        ahead, aside = x * across + y * down, abs(x * down - y * across)
        return ahead + 3 * aside if ahead > 1 + aside / 4 else math.inf

    goal = min(stops, key=effort)
    return goal if push.hop and cursor and effort(goal) < math.inf else here


def about_cell(world: World, board: Board, spot: Spot, **more: Any) -> Scope:
    """A scope with a `cell`, and its piece as `it`."""
    return Scope(world, **{"cell": Point(*spot), "it": board.pieces.get(spot)} | more)


def tap_on(board: Board, spot: Spot) -> Tapped:
    """The event for a tap on a cell."""
    piece = board.pieces.get(spot)
    return Tapped(
        target=board.blockers.get(spot, [piece])[-1],
        at=board.cells.centre(spot),
        cell=Point(*spot),
        piece=piece,
        board=board.owner,
    )
