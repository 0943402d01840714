"""Verbs that move pieces on a board. The result of each is what it has moved."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import model_validator

from components.grid import Landed, Queued
from components.merge import Merged
from components.moves import OBSTACLES, Bumped, Direction, Fell, Moved, Obstacles
from components.shapes import Footprint
from components.supply import Pool
from engine.actions import Giving, Verb
from engine.definition.spec import setting
from engine.entity import Entity, entities_in
from engine.events import Event
from engine.expression.fields import (
    ALWAYS,
    Expression,
    Judgement,
    PrefabExpression,
    constant,
    naming,
)
from engine.expression.scope import Scope
from engine.prefab import Prefab
from systems.grid.board import Board, as_board, board_of, board_under
from systems.grid.directions import as_direction
from systems.grid.drifting import Drift
from systems.grid.moves import close_up, exchange, move, seat_of, shift, shove, split, turn
from systems.grid.places import locate
from systems.pieces.filling import in_random_order, refill, shuffle
from systems.pieces.gravity import fall, loose_on, slide

Pair = Annotated[Expression, naming("a", "b")]


def _seated(value: Any) -> list[Entity]:
    """One that a changed map has left waiting for a cell is passed over."""
    pieces = [entity for entity in entities_in(value) if entity.alive and not entity.get(Queued)]
    for piece in pieces:
        seat_of(piece)
    return pieces


class BoardVerb(Giving):
    """A verb that acts on a board."""

    needs = "grid"
    raises: ClassVar[tuple[type[Event], ...]] = (Moved,)

    board: Expression | None = setting("The entity with the grid. By default, the first.", None)

    def board_in(self, scope: Scope, pieces: Sequence[Entity] = ()) -> Board:
        """The one that is named, or else that of some pieces."""
        if self.board:
            return self.board.converted(scope, partial(as_board, scope.world))
        return board_under(scope.world, pieces[0]) if pieces else board_of(scope.world)


class Sweeping(BoardVerb):
    """A verb that moves some or all of a board's pieces in a direction."""

    shorthand = "toward"

    toward: Direction = setting("Which way.")
    target: Expression | None = setting("Which pieces. By default, all that are not fixed.", None)

    def chosen(self, scope: Scope) -> tuple[Board, list[Entity], str]:
        """The board, the pieces and the direction."""
        pieces = self.target.converted(scope, _seated) if self.target else []
        board = self.board_in(scope, pieces)
        pieces = pieces if self.target else loose_on(scope.world, board)
        return board, pieces, self.toward.converted(scope, as_direction)


class MovePieces(BoardVerb, name="move"):
    """Moves a piece to a cell, or pieces a step in a direction, if there is room for all."""

    raises = (Moved, Bumped)

    target: Expression = setting("A piece, or several that keep their places among each other.")
    to: Expression | None = setting(
        "A cell, or a list of cells to go through, as from `route`.", None
    )
    toward: Direction | None = setting("Or a direction.", None)

    @model_validator(mode="after")
    def _has_one_goal(self) -> Self:
        if (self.to is None) == (self.toward is None):
            raise ValueError("`move` takes either `to` or `toward`.")
        return self

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them."""
        world, pieces = scope.world, self.target.converted(scope, _seated)
        if pieces and self.toward:
            return shove(world, pieces, self.toward.converted(scope, as_direction), most=0)
        way = self.to.converted(scope, lambda to: locate(world, to)[1]) if self.to else []
        if not (pieces and way):
            return []
        board = self.board_in(scope, pieces)
        cells, (x, y) = board.shape, board.shape.axial(seat_of(pieces[0]))
        apart = {piece: cells.axial(seat_of(piece)) for piece in pieces}
        goals = {p: cells.offset(way[-1], (a - x, b - y)) for p, (a, b) in apart.items()}
        return move(world, board, goals, via=way[:-1] if len(pieces) == 1 else [])


class Shove(Giving, name="shove"):
    """Steps a piece in a direction, and with it the row of pieces that is in its way."""

    needs = "grid"
    raises = (Moved, Bumped)

    target: Expression = setting("The piece, or several.")
    toward: Direction = setting("Which way.")
    most: Expression | None = setting("How many others it can move. By default, any number.", None)
    yields: Judgement = setting("Whether `it`, a piece that is not fixed, gives way.", ALWAYS)

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them, or raises `bumped`."""
        if not (pieces := self.target.converted(scope, _seated)):
            return []
        direction = self.toward.converted(scope, as_direction)
        most = self.most.number(scope) if self.most else math.inf
        return shove(
            scope.world, pieces, direction, most, lambda it: self.yields(scope.extended(it=it))
        )


class Exchange(Giving, name="exchange"):
    """Lets two pieces change places: `exchange: [event.piece, other]`."""

    shorthand, needs = "target", "grid"
    raises = (Moved,)

    target: Expression = setting("A list of the two.")

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them."""

        def two(value: Any) -> list[Entity]:
            if len(entities_in(value)) != 2:
                raise ValueError(f"`exchange` needs two pieces, not {len(entities_in(value))}")
            return _seated(value)

        pieces = self.target.converted(scope, two)
        return exchange(scope.world, *pieces) if len(pieces) == 2 else []


class SlidePieces(Sweeping, name="slide"):
    """Slides pieces as far as they go, the far side first. Each may merge once on the way.

    What a merge gives counts as moved, in place of its parts.
    """

    raises = (Moved, Merged)

    most: Expression | None = setting("How many cells each goes at most.", None)
    obstacles: Literal["stop", "pass"] = setting("At a hole, a blocker or a fixed piece.", "stop")
    merge: Pair | None = setting(
        "Whether `a` merges with `b`, which it runs into. `true` is for two of one prefab.", None
    )
    into: Annotated[PrefabExpression | None, naming("a", "b")] = setting(
        "What they give. By default, the next tier of `b`.", None
    )

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them, and raises `merged`."""
        definition = scope.world.definition

        def merging(a: Entity, b: Entity) -> Prefab | None:
            pair = scope.extended(a=a, b=b)
            if not (self.merge and self.merge(pair)):
                return None
            if a.prefab is not b.prefab and not {"a", "b"} & {name for name, _ in self.merge.reads}:
                return None
            if self.into:
                return self.into.converted(pair, definition.prefab)
            return definition.next_tier(b.prefab)

        drift = Drift.of(scope.world, *self.chosen(scope), self.obstacles)
        return slide(
            scope.world, drift, self.most.number(scope) if self.most else math.inf, merging
        )


class Fall(Sweeping, name="fall"):
    """Lets pieces fall once, as a board's `gravity` does whenever there is room."""

    raises = (Fell,)

    toward: Direction = setting("Which way.", constant("down"))
    obstacles: Obstacles = setting(OBSTACLES, "pass")
    refill: Pool | None = setting("Prefabs that come in from behind, as a supply's `pool`.", None)

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them, and raises `fell`."""
        drift = Drift.of(scope.world, *self.chosen(scope), self.obstacles)
        plan = drift.fall(refill=self.refill is not None)
        return fall(scope.world, drift.board, plan, self.refill, scope)


class Shift(Sweeping, name="shift"):
    """Steps all rows, or some pieces, in a direction. Its result is what went over the edge.

    That is removed. Hex rows that go up or down keep their lengths.
    """

    wrap: bool = setting("Whether what goes over the edge comes in on the other side.", False)

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them."""
        return shift(scope.world, *self.chosen(scope), wrap=self.wrap)


class CloseUp(BoardVerb, name="close_up"):
    """Moves whole columns left or right, or rows up or down, until no empty one is between."""

    shorthand = "toward"

    toward: Direction = setting("Which way.")

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them."""
        board = self.board_in(scope)
        return self.toward.converted(
            scope, lambda way: close_up(scope.world, board, as_direction(way))
        )


class TurnShapes(Giving, name="turn"):
    """Turns a `shape` about its middle, if there is room for it there or a little aside."""

    shorthand, needs = "target", "grid"

    target: Expression = setting("A piece, or a list of them.")
    by: Expression = setting("Quarter turns clockwise, or sixths on hexes.", constant(1))

    def produce(self, scope: Scope) -> list[Entity]:
        """Turns each."""
        world, times = scope.world, int(self.by.number(scope))
        return self.target.converted(
            scope, lambda all_: [p for p in _seated(all_) if turn(world, p, times)]
        )


class Split(Giving, name="split"):
    """Replaces a `shape` with a piece in each of its cells. Its result is those."""

    shorthand, needs = "target", "grid"

    target: Expression = setting("A piece, or a list of them.")
    into: PrefabExpression | None = setting("What they are. By default, the shape's `of`.", None)

    def produce(self, scope: Scope) -> list[Entity]:
        """Splits each."""
        world = scope.world
        into = self.into.converted(scope, world.definition.prefab).name if self.into else None

        def parts_of(piece: Entity) -> list[Entity]:
            if (shape := piece.get(Footprint)) is None:
                return [piece]
            if (name := into or shape.of) is None:
                raise ValueError(f"the `shape` of `{piece.prefab.name}` has no `of` to split into")
            return split(world, piece, name)

        return self.target.converted(
            scope, lambda v: [p for one in _seated(v) for p in parts_of(one)]
        )


class Land(Verb, name="land"):
    """Raises `landed` for pieces that a rule has made or moved, so that they start groups."""

    shorthand, needs = "target", "grid"
    raises = (Landed,)

    target: Expression = setting("A piece, or a list of them.")

    def run(self, scope: Scope) -> None:
        """Raises it for each."""
        for piece in self.target.converted(scope, _seated):
            at = board_under(scope.world, piece).cells.centre(seat_of(piece))
            scope.world.emit(Landed(piece=piece, at=at, played=False))


class Refill(BoardVerb, name="refill"):
    """Spawns random pieces in free cells: `refill: {with: [red, blue], matchless: true}`."""

    shorthand, raises = "with", ()

    pool: Pool = setting("Prefabs, as a supply's `pool`.", alias="with")
    count: Expression | None = setting("In so many random ones. By default, in all.", None)
    cells: Expression | None = setting("Only in these.", None)
    matchless: bool = setting(
        "Whether it avoids ready-made lines, or without `lines` groups.", False
    )

    def produce(self, scope: Scope) -> list[Entity]:
        """Spawns them."""
        world, board = scope.world, self.board_in(scope)
        spots = board.free
        if self.cells:
            named = self.cells.converted(scope, lambda cells: locate(world, cells)[1])
            spots = [spot for spot in named if board.has_room([spot])]
        if self.count:
            spots = in_random_order(world, spots)[: max(0, int(self.count.number(scope)))]
        world.charge(len(spots))
        return refill(scope, board, spots, self.pool, matchless=self.matchless)


class Shuffle(BoardVerb, name="shuffle"):
    """Deals pieces out anew among their cells. If 100 deals will not do, none moves."""

    shorthand = "target"

    target: Expression | None = setting("Which pieces. By default, all that are not fixed.", None)
    matchless: bool = setting(
        "Whether it avoids ready-made lines, or without `lines` groups.", False
    )
    until: Expression = setting("What must be true afterwards, such as `can_move()`.", ALWAYS)

    def produce(self, scope: Scope) -> list[Entity]:
        """Moves them."""
        world = scope.world
        chosen = (
            self.target.converted(scope, _seated)
            if self.target
            else loose_on(world, self.board_in(scope))
        )
        pieces = [piece for piece in chosen if not piece.get(Footprint)]
        world.charge(len(pieces))
        return pieces * shuffle(world, pieces, partial(self.until, scope), matchless=self.matchless)
