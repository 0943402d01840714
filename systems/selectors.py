"""Functions that pick pieces by where they are on the grid."""

from typing import Any

from engine.entity import Entity, entities_in
from engine.expression.functions import function
from engine.world import World
from systems.grid import board_of, covers_by_host, spot_of
from systems.hexes import steps_between


@function(selects=True)
def near(world: World, pieces: Any, steps: int = 1) -> list[Entity]:
    """The other pieces in the grid within so many steps of a piece, or of any in a list."""
    own = entities_in(pieces)
    spots = list(filter(None, map(spot_of, own)))
    return [
        piece
        for spot, piece in board_of(world).pieces.items()
        if any(steps_between(spot, other) <= steps for other in spots) and piece not in own
    ]


@function(selects=True)
def in_row(world: World, row: int) -> list[Entity]:
    """The pieces in a row of the grid."""
    return [piece for spot, piece in board_of(world).pieces.items() if spot[1] == row]


@function(selects=True)
def in_cell(world: World, column: int, row: int) -> list[Entity]:
    """The piece in a cell of the grid, as a list of one or none."""
    piece = board_of(world).pieces.get((column, row))
    return [piece] if piece else []


@function(selects=True)
def covers(world: World, pieces: Any, tag: str) -> list[Entity]:
    """The covers with a tag that lie over a piece, or over any in a list."""
    over = covers_by_host(world)
    lying = (cover for piece in entities_in(pieces) for cover in over.get(piece.id, ()))
    return [cover for cover in lying if tag in cover.prefab.tags]
