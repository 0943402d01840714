"""Picking pieces up, carrying them over a grid, and tapping what is on it."""

from typing import Annotated

from components.busy import Busy
from engine.definition.spec import setting, state
from engine.definition.values import Length, Paint, Position
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import ALWAYS, Expression, Judgement, constant, naming
from engine.prefab import Component
from engine.units import CLEAR, ORIGIN, Color, Point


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
    bubble: Paint = setting(
        "Colour of a bubble over that group, which shows what it would merge into.", CLEAR
    )
    appeal: Judgement = setting("How much a tap on `it` tempts the smart bot.", constant(0))
    hoards: Judgement = setting("Whether the smart bot keeps `it` out of groups.", constant(False))
    combines: Annotated[Expression, naming("a", "b")] | None = setting(
        "Whether `a`, let go on the piece or blocker `b`, raises `combined` and returns. "
        "A number also says how much that tempts the smart bot.",
        None,
    )
    pressed_at: Position | None = state("Where a press began, while it may yet be a tap.", None)


class Hand(Component, name="hand"):
    """Holds what the entity's `supply` deals. It is dragged from here, or sent to a tapped cell.

    A free cell under the mouse, or under a press, is lit as if the piece were dragged there.
    """

    reach: Length = setting("How near a press must be to pick it up.", 70.0)


class Held(Busy, name="held"):
    """Marks the piece that is being carried. It keeps its cell meanwhile."""

    activity, incidental = "carried", True

    over: Position = state("The point of the board under the pointer.", ORIGIN)


class Picked(Event, name="picked"):
    """A piece has been picked up."""

    piece: Entity = setting("The piece.")


class Combined(Event, name="combined"):
    """A piece has been let go on something that it `combines` with. Rules say what comes of it."""

    piece: Entity = setting("The piece that was carried.")
    target: Entity = setting("The piece or blocker that it was let go on.")
    cell: Point = setting("The target's cell.")
    at: Position = setting("That cell's centre.")


class Refused(Event, name="refused"):
    """A piece was let go where it cannot be, and returns."""

    piece: Entity = setting("The piece.")
    at: Position = setting("Where it was let go.")


class Tapped(Event, name="tapped"):
    """A cell or a `prop` has been tapped. With `drag`, a cell must hold a piece or a blocker."""

    target: Entity | None = setting("The cell's topmost blocker, or else its piece; or the prop.")
    at: Position = setting("The cell's centre, or the prop's foot.")
    cell: Point | None = setting("The cell, if it is one.")
    piece: Entity | None = setting("The piece in it, if any.")
    board: Entity = setting("The entity with the grid.")
