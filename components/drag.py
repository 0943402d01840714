"""Picking pieces up, carrying them over a grid, and tapping what is on it."""

from components.busy import Busy
from engine.definition.spec import setting, state
from engine.definition.values import Length, Paint, Position
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import ALWAYS, Expression, Judgement, constant
from engine.prefab import Component
from engine.units import ORIGIN, Color, Point


class Drag(Component, name="drag"):
    """Lets the pointer carry pieces to the cells of the entity's `grid`.

    A piece is aimed at the cell under the pointer, and floats above it, clear of a finger.
    """

    enabled: Expression = setting("Whether it listens.", ALWAYS)
    moves: Judgement = setting("Whether `it`, a piece in a cell, can be picked up.", ALWAYS)
    displaces: bool = setting("Whether a piece in the way moves aside, or refuses the drop.", True)
    lift: Length = setting("How far above the pointer a piece floats.", 40.0)
    target_color: Paint = setting("Lights the cell that is aimed at.", Color(1, 1, 1, 0.6))
    group_color: Paint = setting("Lights the group that would form.", Color(0.4, 1, 0.4, 0.7))
    appeal: Judgement = setting("How much a tap on `it` tempts the smart bot.", constant(0))
    pressed_at: Position | None = state("Where a press began, while it may yet be a tap.", None)


class Hand(Component, name="hand"):
    """Holds what the entity's `supply` deals. It is dragged from here, or sent to a tapped cell."""

    reach: Length = setting("How near a press must be to pick it up.", 70.0)


class Held(Busy, name="held"):
    """Marks the piece that is being carried. It keeps its cell meanwhile."""

    activity, incidental = "carried", True

    over: Position = state("The point of the board under the pointer.", ORIGIN)


class Picked(Event, name="picked"):
    """A piece has been picked up."""

    piece: Entity = setting("The piece.")


class Refused(Event, name="refused"):
    """A piece was let go where it cannot be, and returns."""

    piece: Entity = setting("The piece.")
    at: Position = setting("Where it was let go.")


class Tapped(Event, name="tapped"):
    """A cell has been tapped. With `drag`, only one that holds a piece or a blocker can be."""

    target: Entity | None = setting("The cell's topmost blocker, or else its piece, if any.")
    at: Position = setting("The cell's centre.")
    cell: Point = setting("The cell.")
    piece: Entity | None = setting("The piece in it, if any.")
    board: Entity = setting("The entity with the grid.")
