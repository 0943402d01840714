"""What a scenario file holds."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, model_validator

from components.grid import Grid
from engine.definition.spec import ConvertedBy, Spec, setting
from engine.definition.tree import Fields
from engine.definition.values import (
    OneOrMore,
    Position,
    PrefabName,
    Seconds,
    Untyped,
    VariableName,
    as_point,
)
from engine.expression.fields import Expression
from engine.faults import FaultError, Place, hint
from engine.loading.editions import FORMAT
from engine.units import CANVAS_CENTRE, ORIGIN, Point, Spot
from engine.world import World
from systems.grid.board import Board, as_board, as_spot
from systems.grid.directions import as_direction
from systems.lens import lens_of

MOST_SECONDS = 3600


class CellTarget(NamedTuple):
    """A cell that a scenario names."""

    spot: Spot
    place: Place
    board: str = ""
    """The name of the entity with the grid, unless it is the first."""

    def board_in(self, world: World) -> Board:
        """The board that it is on."""
        owners = {owner.prefab.name: owner for owner in reversed(world.having(Grid))}
        if not owners:
            raise FaultError.at(self.place, "This game has no grid. Give a point: `[x, y]`.")
        if self.board and self.board not in owners:
            message = f"There is no board `{self.board}`.{hint(self.board, owners)}"
            raise FaultError.at(self.place, message)
        if not (board := as_board(world, owners.get(self.board))).shape.holds(self.spot):
            raise FaultError.at(self.place, f"The grid has no cell {list(self.spot)}.")
        return board

    def centre(self, world: World) -> Point:
        """Where it is seen now."""
        return lens_of(world).to_canvas(self.board_in(world).cells.centre(self.spot))


def _as_cell(node: Any) -> CellTarget:
    """`[column, row]`, or `{cell: [column, row], board: name}`."""
    if isinstance(node, Fields) and "cell" in node and node.keys() <= {"cell", "board"}:
        return CellTarget(as_spot(node["cell"]), node["cell"].place, str(node.get("board", "")))
    return CellTarget(as_spot(node), node.place)


def _as_target(node: Any) -> Point | CellTarget:
    return _as_cell(node) if isinstance(node, Fields) and "cell" in node else as_point(node)


Cell = Annotated[CellTarget, ConvertedBy(_as_cell), "a cell"]
Key = Literal["left", "right", "up", "down", "act", "back", "secondary", "switch"]
Target = Annotated[Point | CellTarget, ConvertedBy(_as_target), "a point or a cell"]
Written = Annotated[Any, ConvertedBy(lambda node: node), "any value"]
"""A node as it is, with its place."""


class Spawned(Spec):
    """A piece that is there from the start."""

    prefab: PrefabName = setting("What it is.")
    at: Position | None = setting("A point.", None)
    cell: Cell | None = setting("Or a cell.", None)
    board: str = setting("The entity with that cell's grid. By default, the first.", "")
    data: dict[str, Untyped] = setting("Values for its `data`.", {})
    velocity: Position = setting("Units a second.", ORIGIN)

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.at is None) == (self.cell is None):
            raise ValueError("A spawned piece takes either `at` or `cell`.")
        return self


class Given(Spec):
    """Changes to the level's starting state."""

    set: dict[VariableName, Written] = setting("Values for variables.", {})
    spawn: Annotated[tuple[Spawned, ...], OneOrMore] = setting("More pieces.", ())


class Drag(Spec):
    """A press, a straight movement and a release."""

    start: Target = setting("Where it is pressed.", alias="from")
    end: Target = setting("Where it is released.", alias="to")
    seconds: Seconds = setting("How long it takes.", 0.3, le=MOST_SECONDS)


class Flick(Spec):
    """A quick drag in a direction."""

    shorthand = "toward"

    toward: Annotated[str, AfterValidator(as_direction)] = setting("Which way.")
    start: Target = setting("Where it is pressed.", CANVAS_CENTRE, alias="from")


class Carrying(Spec):
    """A piece is dragged to a cell, wherever the pointer has to be for that."""

    start: Cell = setting("A cell of the piece.", alias="from")
    end: Cell = setting("Where its first cell is to go.", alias="to")


class Click(Spec):
    """A tap on a widget."""

    shorthand = "widget"

    widget: Written = setting("Its name.")
    row: int = setting("Which of those in sight with that name, from 0.", 0, ge=0)


class Spread(Spec):
    """Two fingers that move apart, or together."""

    at: Target = setting("The point between them.")
    by: float = setting("How many times further apart they end.", ge=0.1, le=10)


class Step(Spec):
    """One thing that the player does, or one expectation."""

    wait: Seconds | None = setting("Lets seconds pass.", None, le=MOST_SECONDS)
    tap: Target | None = setting("Presses and releases at a point.", None)
    drag: Drag | None = setting("Drags.", None)
    point: Target | None = setting("Moves the mouse there, with no button down.", None)
    long_press: Target | None = setting("Holds a press for a second.", None)
    swipe: Flick | None = setting("Flicks in a direction.", None)
    swap: tuple[Cell, Cell] | None = setting("Drags from one cell to its neighbour.", None)
    trace: tuple[Cell, ...] = setting("Drags through cells.", ())
    carry: Carrying | None = setting("Drags a piece to a cell.", None)
    key: Key | None = setting("Presses and releases a key.", None)
    settle: bool = setting("Waits until all moves so far are over, and the board is calm.", False)
    text: str = setting("In the editor: types it, and presses Enter.", "", alias="type")
    pinch: Spread | None = setting("Pinches.", None)
    click: Click | None = setting("Taps a widget.", None)
    clock: float | None = setting("Moves the wall clock by seconds.", None, ge=-1e9, le=1e9)
    reopen: bool = setting("Saves, closes the game and continues it.", False)
    expect: Expression | None = setting("Must be true.", None)
    times: int = setting("With `repeat`: how often.", 1, ge=1, le=1000)
    repeat: tuple["Step", ...] = setting("Steps to take several times.", ())

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.model_fields_set - {"times"}) > 1:
            raise ValueError("A step does one thing. Start the next with its own `-`.")
        return self


class Scenario(Spec):
    """A scenario file."""

    game: Written = setting("An id, or a folder. Not needed in a game's `tests` folder.", None)
    format: int = setting(
        "With 1, a shipped `game` is the one of release 1.0.", FORMAT, ge=1, le=FORMAT
    )
    mode: str = setting("One of the game's modes.", "")
    seed: int = setting("Seeds the level.", 1)
    level: Written = setting("A number, a name, or a level written in place.", None)
    start: Literal["game", "editor"] = setting("Where the level opens.", "game")
    given: Given | None = setting("Changes to the starting state.", None)
    steps: tuple[Step, ...] = setting("What happens, in order.", ())
