"""Moves on a board, and the parts that make a board settle by itself."""

from typing import Annotated, Any, Literal

from components.supply import Pool
from engine.definition.checker import Checker
from engine.definition.spec import ConvertedBy, setting, state
from engine.definition.tree import Text
from engine.definition.values import Position
from engine.easing import Ease
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import Formula, as_expression, constant
from engine.faults import hint
from engine.prefab import Component
from engine.units import DIRECTIONS, Point

Obstacles = Literal["stop", "pass", "slip"]
OBSTACLES = (
    "At a hole, a blocker or a fixed piece: `stop`, `pass` through, or `slip`, which passes holes "
    "and goes round the others."
)


def _as_direction(node: Any) -> Formula:
    is_word = isinstance(node, Text) and node.isidentifier()
    if is_word and node not in Checker.current().vocabulary.names:
        if node not in DIRECTIONS:
            advice = hint(node, DIRECTIONS) or f" They are {', '.join(DIRECTIONS)}."
            raise ValueError(f"There is no direction `{node}`.{advice}")
        return Formula(constant(str(node)).evaluate, node, node.place)
    return as_expression(node)


Direction = Annotated[Formula, ConvertedBy(_as_direction), "a direction or an expression"]


class Moving(Component, name="moving"):
    """Shows a piece on its way to the cell that it already has. The verbs attach it."""

    incidental = True

    path: list[Position] = state("Points at even steps, from the board's entity.", [])
    scales: list[float] = state("Its scale at each of them.", [])
    swing: float = state("Degrees that it starts away from its final angle.", 0.0)
    angle: float = state("That angle.", 0.0)
    ease: Ease = state("The curve of the progress.", "out")
    ticks: int = state("How long it takes.", 1, ge=1)
    spent: int = state("Ticks since it set off. Below 0 it still waits.", 0)


class Gravity(Component, name="gravity"):
    """Makes the pieces of the entity's `grid` fall whenever there is room."""

    toward: Direction = setting("Which way.", constant("down"))
    obstacles: Obstacles = setting(OBSTACLES, "pass")
    refill: Pool | None = setting("Prefabs that come in from behind, as a supply's `pool`.", None)


class Lines(Component, name="lines"):
    """Raises `lined` for alike pieces in a straight line on the entity's `grid`."""

    shorthand = "least"

    least: int = setting("Pieces that make a line.", 3, ge=2)
    diagonals: bool = setting("Whether diagonals of squares count.", False)
    told: list[list[int]] = state("The ids in each line that has been reported and is there.", [])


class Moved(Event, name="moved"):
    """A verb has moved pieces on a board."""

    pieces: list[Entity] = setting("All that moved.")
    direction: str = setting("Which way, if they went in a direction.", "")


class Bumped(Event, name="bumped"):
    """A piece could not `move` or `shove` in a direction."""

    piece: Entity = setting("The piece.")
    direction: str = setting("Which way it tried.")
    obstacle: Entity | None = setting("The piece or blocker in its way, if it was one.", None)


class Fell(Event, name="fell"):
    """Pieces have started to fall."""

    pieces: list[Entity] = setting("All of them, the new ones too.")
    new: list[Entity] = setting("Those that have come in.")


class Lined(Event, name="lined"):
    """Alike pieces stand in a line. Lines that cross count as one."""

    pieces: list[Entity] = setting("All of them.")
    kind: str = setting("What they have in common.")
    shape: str = setting("`row`, `column` or `diagonal`; for lines that meet, `L`, `T` or `cross`.")
    length: int = setting("Pieces in its longest straight part.")
    cell: Point = setting("The cell that the player moved to, or else the crossing or middle.")
    at: Position = setting("That cell's centre.")
    chain: int = setting("1 for a move's own lines, 2 for those that follow, and so on.")
    board: Entity = setting("The entity with the grid.")
