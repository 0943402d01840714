"""Boards of cells, the maps that fill them, and what lies over their pieces."""

import re
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import model_validator

from engine.definition.spec import ConvertedBy, Entry, Section, setting, state
from engine.definition.tree import Text
from engine.definition.values import (
    Fraction,
    Length,
    OneOrMore,
    Paint,
    PictureFile,
    Position,
    PrefabName,
    Seconds,
    Untyped,
)
from engine.entity import Entity
from engine.events import Event
from engine.faults import Place
from engine.prefab import Component
from engine.units import CLEAR, Point

EMPTY, HOLE = ".", "-"
MOST_COLUMNS, MOST_ROWS = 100, 200


class Grid(Component, name="grid"):
    """A board of cells.

    A hex board hangs from the entity, which marks the middle of its top. Every second row is one
    cell shorter and shifted half a cell right. A square board is centred on the entity.
    """

    shape: Literal["hex", "square"] = setting("The shape of its cells.", "hex")
    spacing: Length = setting("From one cell's centre to the next.", gt=0)
    widest: Length = setting("A wider map is shrunk to this, pieces and all.", 516.0, gt=0)
    tallest: Length | None = setting("A taller map is shrunk to this too.", None, gt=0)
    columns: int = setting("Cells in the first row. A map sets this.", 11, ge=1, le=MOST_COLUMNS)
    rows: int | None = setting(
        "Its rows. A map sets this, except on a hex board without it, which has no bottom.",
        None,
        ge=1,
        le=MOST_ROWS,
    )
    glide: Seconds = setting("Time in which a moved piece gets most of the way to its cell.", 0.0)
    pace: Seconds = setting("How long a verb's move by one cell is shown for.", 0.12, le=10)
    diagonals: bool = setting("Whether squares that share only a corner are neighbours.", False)
    tray: float | None = setting(
        "Makes it a tray: a `shape` takes just one cell, and pieces are shown this much smaller.",
        None,
        gt=0,
        le=1,
    )
    lead: int = state("1 while a hex board's first row is a short one.", 0, ge=0, le=1)
    holes: list[tuple[int, int]] = state("The cells that the map leaves out.", [])
    scale: float = state("What its cells and pieces are shrunk by.", 1.0, gt=0, le=100)

    def read(self, name: str) -> Any:
        """Holes are cells like any other."""
        return [Point(*hole) for hole in self.holes] if name == "holes" else super().read(name)


class Tiles(Component, name="tiles"):
    """Draws a picture, or a square or hexagon of colour, under each cell of the entity's `grid`."""

    shorthand, incidental = "files", True

    files: Annotated[tuple[PictureFile, ...], OneOrMore] = setting(
        "The picture. Several take turns.", ()
    )
    colors: Annotated[tuple[Paint, ...], OneOrMore] = setting("Or colours, likewise.", ())
    corner: Fraction = setting("Radius of a colour's corners, as a share of its width.", 0.14)
    frame: Paint = setting("The colour of a slab beneath all the cells.", CLEAR)
    margin: Length = setting("How far that reaches beyond them.", 8.0)
    width: float = setting("Its width, in cell spacings.", 1.0, gt=0, le=4)

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not (self.files or self.colors or self.frame.alpha):
            raise ValueError("`tiles` needs `files`, `colors` or a `frame`.")
        return self


class Floor(Component, name="floor"):
    """Lies in its cell beneath any piece, and stays there: a goal, a stain, a switch."""


class Blocker(Component, name="blocker"):
    """Shuts its cell. Nothing can be put there, and a piece beneath is greyed and out of play."""

    shade: Paint = setting("Laid over its cell.", CLEAR)


class Scroll(Component, name="scroll"):
    """Lifts a grid that is too tall, and lowers it again as its bottom rows are cleared."""

    lowest: float = setting("The y that the bottom row is brought to.")
    speed: float = setting("Units a second.", 160.0, gt=0)


class Cell(Component, name="cell"):
    """Holds a piece in a cell of the grid. The grid's systems attach it."""

    column: int = state("From 0.", 0)
    row: int = state("From 0.", 0)
    board: int = state("The id of the grid's entity, or 0 for the game's first grid.", 0)


class Cover(Component, name="cover"):
    """Lies over the piece in its cell, moves with it, and goes when it goes."""

    hides: bool = setting("Whether the piece beneath joins no group.", True)
    holds: bool = setting("Whether the piece beneath is fixed in its cell.", False)
    host: int = state("The id of the piece beneath.", -1)


class Queued(Component, name="queued"):
    """Marks a piece that waits, out of sight, for a free cell."""


class Falling(Component, name="falling"):
    """Marks a piece that has been cut off, until it is out of sight."""


class Letter(Entry, name="legend"):
    """What a character, or a whole cell, of a map stands for. Characters can share a cell."""

    shorthand = "prefabs"

    prefabs: Annotated[tuple[PrefabName, ...], OneOrMore] = setting(
        "A piece, what lies over or under it, or both. With none, it adds to the letter before.", ()
    )
    data: dict[str, Untyped] = setting("Values for the `data` of what it makes.", {})
    number: str = setting("Digits after it go into `data` by this name, as in `B12`.", "")
    turns: int = setting("How often a `shape` starts turned clockwise.", 0, ge=0, le=5)

    @model_validator(mode="after")
    def _means_something(self) -> Self:
        if not (self.prefabs or self.data or self.number or self.turns):
            raise ValueError("A letter needs a prefab, or `data`.")
        return self


class MapRow(NamedTuple):
    """One line of a map."""

    cells: tuple[str, ...]
    place: Place

    def place_of(self, column: int) -> Place:
        """Where one cell is written, if the row has a line to itself."""
        words = list(re.finditer(r"\S+", self.place.line_text))
        if tuple(word[0] for word in words) != self.cells:
            return self.place
        return replace(self.place, column=words[column].start() + 1, width=len(self.cells[column]))


def as_rows(node: Any) -> tuple[MapRow, ...]:
    """A block of text as rows of cells."""
    if not isinstance(node, Text):
        raise ValueError("A map is text: write `map: |` and the rows beneath it.")
    rows = [cells for line in node.splitlines() if (cells := tuple(line.split()))]
    if len(rows) > MOST_ROWS or any(len(cells) > MOST_COLUMNS for cells in rows):
        raise ValueError(f"A map may have {MOST_ROWS} rows of {MOST_COLUMNS} cells at most.")
    # A block of text knows only where it starts, so each row is sought in the lines after that.
    start = node.place
    lines = list(enumerate(node.span[0][1], 1))
    following = iter(lines[start.line :] if start.line_text[start.column - 1 :][:1] == "|" else ())
    placed = []
    for cells in rows:
        number, line = next((pair for pair in following if pair[1].strip()), (0, ""))
        indent = len(line) - len(line.lstrip())
        own = Place(start.file, number, indent + 1, len(line.strip()), line)
        placed.append(MapRow(cells, own if number else start))
    return tuple(placed)


MapRows = Annotated[tuple[MapRow, ...], ConvertedBy(as_rows), "a block of text"]


class Map(Section, name="map"):
    """The grid's start: rows of cells separated by spaces. `.` is empty, and `-` is no cell."""

    shorthand = "rows"

    rows: MapRows = setting("The text.")


class BoardMap(Entry, name="maps"):
    """A map for a further board, under the name of the entity that has its `grid`."""

    shorthand = "rows"

    rows: MapRows = setting("The text.")


class Landed(Event, name="landed"):
    """A piece has come to rest in a cell: by a player's move, or as the result of a merge."""

    piece: Entity = setting("The piece.")
    at: Position = setting("The cell's centre.")
    played: bool = setting("Whether it was the player's move.", True)
    origin: Point | None = setting("After a `carry`: the cell that it came from.", None)
    taken: list[Entity] = setting("After a `carry`: the pieces that it took off the board.", [])


class CutOff(Event, name="cut_off"):
    """Pieces have lost their hold on the first row, and start to fall."""

    pieces: list[Entity] = setting("All that were cut off together.")


class Displaced(Event, name="displaced"):
    """A changed map has no room for a saved piece. Unless a rule removes it, it is `queued`."""

    piece: Entity = setting("The piece.")
