"""What a level starts with: its maps and its placements."""

from dataclasses import dataclass, replace
from typing import Any

from components.grid import EMPTY, BoardMap, Grid, Letter, Map, MapRow
from engine.faults import Place
from engine.loading.definition import Definition
from engine.placement import Placement
from popdrop.editor.wording import Picture

FIRST = ""
"""The name of the board that the plain `map` is for."""
_ROWS_OF_A_NEW_BOARD = 1


@dataclass(frozen=True)
class Layout:
    """The tools make one from another. It is shown at once, and written when a gesture ends."""

    maps: dict[str, Picture]
    place: tuple[Placement, ...]
    letters: dict[str, Letter]
    """The legend, with those that the maps have begun to use."""

    @staticmethod
    def of(definition: Definition) -> "Layout":
        """That of a level. A board without a map gets an empty one."""
        maps = {}
        for index, (name, grid) in enumerate(grids_in(definition).items()):
            own = definition.all(BoardMap).get(name)
            written = own or (None if index else definition.section(Map))
            rows = tuple(row.cells for row in written.rows) if written else ()
            if rows or not grid.tray:
                key = name if own or index else FIRST
                maps[key] = Picture(rows, grid.shape == "hex") if rows else _blank(grid)
        return Layout(maps, definition.header.place, dict(definition.all(Letter)))

    def with_map(self, board: str, picture: Picture) -> "Layout":
        """A copy in which one board has another map."""
        return replace(self, maps=self.maps | {board: picture})

    def laid_into(self, definition: Definition) -> Definition:
        """A level with this layout, which looks as that one does."""
        place = Place(definition.checker.roots[0])
        rows = {
            board: tuple(MapRow(cells, place) for cells in picture.rows)
            for board, picture in self.maps.items()
        }
        first = {Map.keyword: Map.model_construct(rows=rows.pop(FIRST))} if FIRST in rows else {}
        others = {board: BoardMap.model_construct(rows=lines) for board, lines in rows.items()}
        return replace(
            definition,
            header=definition.header.model_copy(update={"place": self.place}),
            sections=definition.sections | first,
            entries=definition.entries | {BoardMap.keyword: others, Letter.keyword: self.letters},
        )

    def says_the_same_as(self, other: "Layout") -> bool:
        """Whether both put the same things in the same places."""
        mine, theirs = ([p.spots() for p in layout.place] for layout in (self, other))
        return self.maps == other.maps and mine == theirs


def grids_in(definition: Definition) -> dict[str, Grid]:
    """The grids of a level's named entities."""
    prefabs = map(definition.prefab, definition.scenery)
    return {prefab.name: grid for prefab in prefabs if (grid := prefab.get(Grid))}


def resized(picture: Picture, columns: int, rows: int) -> Picture:
    """A map that is cut, or filled up, at its right and its bottom."""
    old = [*picture.rows, *[()] * rows][:rows]
    widths = (columns - (picture.staggered and number % 2) for number in range(rows))
    lines = ((*row, *[EMPTY] * width)[:width] for row, width in zip(old, widths, strict=True))
    return picture._replace(rows=tuple(lines))


def placement_as_written(placement: Placement) -> dict[str, Any]:
    """What it says that is not the default, or was written all the same."""
    facts = {"prefab": placement.prefab[0] if len(placement.prefab) == 1 else placement.prefab}
    plain: dict[str, Any] = facts | {"at": placement.at}
    if arc := placement.arc:
        angles = {"from": ("start", 0), "to": ("end", 360)}
        plain["arc"] = {"radius": arc.radius} | {
            key: getattr(arc, name)
            for key, (name, usual) in angles.items()
            if name in arc.model_fields_set or getattr(arc, name) != usual
        }
    for name in ("to", "count", "rows", "mirror", "about"):
        value, usual = getattr(placement, name), Placement.model_fields[name].default
        if value is not None and (value != usual or name in placement.model_fields_set):
            plain[name] = value
    return plain


def _blank(grid: Grid) -> Picture:
    rows = grid.rows or (grid.columns if grid.shape == "square" else _ROWS_OF_A_NEW_BOARD)
    return resized(Picture((), grid.shape == "hex"), grid.columns, rows)
