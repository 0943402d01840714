"""What a scenario file holds."""

from typing import Annotated, Any, NamedTuple, Self

from pydantic import model_validator

from components.grid import Grid
from engine.definition.spec import ConvertedBy, Spec, setting
from engine.definition.tree import Fields
from engine.definition.values import (
    OneOrMore,
    Position,
    PrefabName,
    Seconds,
    VariableName,
    as_point,
)
from engine.expression.fields import Expression
from engine.faults import FaultError, Place
from engine.loading.editions import FORMAT
from engine.units import ORIGIN, Point, Spot
from engine.world import World
from systems.grid.board import as_spot, board_of
from systems.lens import lens_of

MOST_SECONDS = 3600


class CellTarget(NamedTuple):
    """A cell that a scenario names."""

    spot: Spot
    place: Place

    def centre(self, world: World) -> Point:
        """Where it is seen now."""
        if not world.query(Grid):
            raise FaultError.at(self.place, "This game has no grid. Give a point: `[x, y]`.")
        if not (cells := board_of(world).cells).holds(self.spot):
            raise FaultError.at(self.place, f"The grid has no cell {list(self.spot)}.")
        return lens_of(world).to_canvas(cells.centre(self.spot))


def _as_cell(node: Any) -> CellTarget:
    return CellTarget(as_spot(node), node.place)


def _as_target(node: Any) -> Point | CellTarget:
    is_cell = isinstance(node, Fields) and node.keys() == {"cell"}
    return _as_cell(node["cell"]) if is_cell else as_point(node)


Target = Annotated[Point | CellTarget, ConvertedBy(_as_target), "a point or a cell"]
Written = Annotated[Any, ConvertedBy(lambda node: node), "any value"]
"""A node as it is, with its place."""


class Spawned(Spec):
    """A piece that is there from the start."""

    prefab: PrefabName = setting("What it is.")
    at: Position | None = setting("A point.", None)
    cell: Annotated[CellTarget, ConvertedBy(_as_cell), "a cell"] | None = setting(
        "Or a cell.", None
    )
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


class Spread(Spec):
    """Two fingers that move apart, or together."""

    at: Target = setting("The point between them.")
    by: float = setting("How many times further apart they end.", ge=0.1, le=10)


class Step(Spec):
    """One thing that the player does, or one expectation."""

    wait: Seconds | None = setting("Lets seconds pass.", None, le=MOST_SECONDS)
    tap: Target | None = setting("Presses and releases at a point.", None)
    drag: Drag | None = setting("Drags.", None)
    pinch: Spread | None = setting("Pinches.", None)
    click: Written = setting("Taps the widget with this name.", None)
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
    seed: int = setting("Seeds the level.", 1)
    level: Written = setting("A number, a name, or a level written in place.", None)
    given: Given | None = setting("Changes to the starting state.", None)
    steps: tuple[Step, ...] = setting("What happens, in order.", ())
