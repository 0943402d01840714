"""The gestures that make moves on a board, and following the pointer."""

from typing import Annotated, Literal

from engine.definition.spec import setting, state
from engine.definition.values import (
    Fraction,
    Length,
    OneOrMore,
    Paint,
    Position,
    PrefabName,
    Seconds,
)
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import ALWAYS, Expression, Judgement, constant, naming
from engine.prefab import Component
from engine.units import ORIGIN, Point

AboutCell = Annotated[Judgement, naming("cell")]


class Control(Component):
    """The base of the components that take a gesture on their entity's `grid`."""

    incidental = True

    enabled: Expression = setting("Whether it listens.", ALWAYS)
    pressed_at: Position | None = state("Where the press that is under way began.", None)


class Swipe(Control, name="swipe"):
    """Raises `swiped` for a flick anywhere on the canvas, or an arrow key. It needs no `grid`."""

    least: Length = setting("How far a flick goes at least.", 24.0, gt=0)
    repeat: bool = setting("Whether a held key, or a finger that goes on, swipes again.", False)
    stride: Length = setting("How far that finger goes for each.", 64.0, gt=0)
    strides: int = state("How often the present press has swiped.", 0)


class Tap(Control, name="tap"):
    """Raises `tapped` for any cell, and perhaps `long_pressed`."""

    where: AboutCell = setting(
        "Whether a `cell` can be tapped. `it` is its piece, or `none`.", ALWAYS
    )
    long: AboutCell | None = setting(
        "Likewise for a long press or a right click. Without it, a long press is a tap.", None
    )
    seconds: Seconds = setting("How long a long press takes.", 0.4, gt=0)
    appeal: AboutCell = setting("How much a tap tempts the smart bot.", constant(0))
    over: Position | None = state("Where the pointer was last seen.", None)
    ticks: int = state("How long the present press has lasted.", 0)


class Swap(Control, name="swap"):
    """Lets two neighbours change places: by a drag from one to the other, or a tap on each."""

    keeps: Annotated[Expression, naming("a", "b")] = setting(
        "Whether a swap stands, once `a` and `b` have changed places. If not, they spring back.",
        ALWAYS,
    )
    empty: bool = setting("Whether a piece may swap with a free cell. `b` is then `none`.", False)
    appeal: Annotated[Expression, naming("a", "b")] = setting(
        "How much a swap tempts the smart bot, likewise.", constant(0)
    )
    chosen: tuple[int, int] | None = state("The cell that has been picked.", None)
    again: bool = state("Whether the present press is the second on it.", False)


class Tracing(Control, name="trace"):
    """Lets a path be drawn from neighbour to neighbour. Going back shortens it."""

    starts: AboutCell | None = setting(
        "Whether it can start in a `cell`, whose piece is `it`. By default, on any piece.", None
    )
    joins: Annotated[AboutCell | None, naming("path", "first", "last")] = setting(
        "Whether it can go on to a `cell`. `path` is its cells so far, and `first` and `last` the "
        "pieces at its ends. By default, to a piece that is like the others.",
        None,
    )
    keeps: Annotated[Expression, naming("path", "pieces")] = setting(
        "Whether a finished `path`, over some `pieces`, counts.", ALWAYS
    )
    least: int = setting("Cells that it needs.", 2, ge=1)
    loops: bool = setting("Whether it may end on a cell that it has been through.", False)
    color: Paint | None = setting("Its colour. By default, that of the first piece.", None)
    width: Length = setting("Its thickness.", 14.0)
    path: list[tuple[int, int]] = state("The cells so far.", [])
    over: Position | None = state("Where the pointer is.", None)


class Carry(Control, name="carry"):
    """Lets a piece be dragged, by any of its cells, to where it has room on the entity's `grid`.

    A tap on the piece and one on a cell do the same, unless a tap turns it.
    """

    sources: Annotated[tuple[PrefabName, ...], OneOrMore] = setting(
        "The boards that pieces come from, such as a tray. By default, this one.", (), alias="from"
    )
    moves: Judgement = setting("Whether `it` can be picked up.", ALWAYS)
    to: Annotated[AboutCell, naming("origin", "taken")] = setting(
        "Whether `it` may go from the cell `origin` to `cell`, taking the pieces `taken`.", ALWAYS
    )
    takes: bool = setting("Whether it may land on other pieces, which are then removed.", False)
    slides: Literal["no", "freely", "lengthwise"] = setting(
        "Whether it needs a way through free cells, and whether only along its longer side.", "no"
    )
    turns: bool = setting("Whether a tap or a right click turns a `shape`.", False)
    lift: Length = setting("How far above the pointer a piece from another board floats.", 0.0)
    ghost: Fraction = setting("Opacity of the piece's picture where it would land.", 0.4)
    appeal: AboutCell = setting("How much `it` in `cell` tempts the smart bot.", constant(0))
    held: int = state("The id of the piece that is being carried.", 0)
    chosen: int = state("The id of one that has been tapped, and waits for a tap on a cell.", 0)
    grip: Position = state("From the pointer to that piece's middle.", ORIGIN)
    target: tuple[int, int] | None = state("The cell that it would land in.", None)
    over: Position | None = state("Where the pointer was last seen.", None)


class Follow(Component, name="follow"):
    """Keeps the entity under the pointer, as far as it may go: a paddle, a basket."""

    start: Position = setting("One corner of the box that its centre stays in.", alias="from")
    end: Position = setting("The opposite one. With the same y, it goes only sideways.", alias="to")
    speed: float = setting("Most units a second.", 6000.0, gt=0, le=1e5)
    enabled: Expression = setting("Whether it listens.", ALWAYS)
    meets: Expression | None = setting(
        "The point that the smart bot goes to. By default, the nearest free body's.", None
    )
    goal: Position | None = state("Where it is going.", None)


class Swiped(Event, name="swiped"):
    """The player has swiped."""

    direction: str = setting("Which way.")
    board: Entity = setting("The entity with the `swipe`.")


class LongPressed(Event, name="long_pressed"):
    """A cell has been pressed for long, or clicked with the right button."""

    cell: Point = setting("The cell.")
    piece: Entity | None = setting("The piece in it, if any.")
    at: Position = setting("Its centre.")
    board: Entity = setting("The entity with the grid.")


class Swapped(Event, name="swapped"):
    """Two neighbours have changed places."""

    a: Entity = setting("The one that the player moved.")
    b: Entity | None = setting("The other, unless its cell was free.")
    at: Position = setting("Where `a` is now.")


class Extended(Event, name="extended"):
    """The path that is being traced has become longer or shorter."""

    length: int = setting("Its cells.")
    at: Position = setting("Where it ends.")
    loop: bool = setting("Whether it has closed a loop.")


class Traced(Event, name="traced"):
    """A path has been drawn and let go."""

    cells: list[Point] = setting("Its cells, each once.")
    pieces: list[Entity] = setting("The pieces in them.")
    loop: bool = setting("Whether it closed a loop.")
    at: Position = setting("Where it ends.")
    board: Entity = setting("The entity with the grid.")


class Released(Event, name="released"):
    """The pointer that an entity follows has been let go, or the player has pressed Act."""

    entity: Entity = setting("The entity with the `follow`.")
