"""Which pieces are alike."""

from collections.abc import Iterator
from typing import Any

from components.busy import Busy, busy
from components.grid import Cover
from components.pieces import WILD, Piece
from engine.entity import Entity
from engine.expression.functions import function
from engine.prefab import Prefab
from engine.store import derived
from engine.units import Spot
from engine.world import World
from systems.graphs import flood
from systems.grid.board import BOARD, Board, shut_in, spot_of
from systems.grid.places import locate


@derived(*BOARD, Piece, Cover)
def kinds_of(world: World) -> dict[int, str]:
    """The kind of each piece that can be matched now, by id."""
    hidden = _hidden(world) | {entity.id for entity in shut_in(world)}
    hidden.update(entity.id for entity in busy(world, "waiting") if not spot_of(entity))
    return {
        entity.id: piece.kind_of(entity.prefab)
        for entity, piece in world.query(Piece)
        if piece.groups and entity.id not in hidden
    }


def kind_at(world: World, board: Board, spot: Spot) -> str | None:
    """The kind of the piece in a cell, if that can be matched now."""
    entity = board.pieces.get(spot)
    if entity is None or spot in board.blockers or entity.id in _hidden(world):
        return None
    return piece.kind_of(entity.prefab) if (piece := entity.get(Piece)) and piece.groups else None


@derived(Cover, Busy)
def _hidden(world: World) -> set[int]:
    hidden = {cover.host for _, cover in world.query(Cover) if cover.hides}
    return hidden | {entity.id for entity in busy(world, "carried", "arriving", "leaving")}


def kind_of_prefab(prefab: Prefab) -> str | None:
    """The kind that a new piece would have."""
    return piece.kind_of(prefab) if (piece := prefab.get(Piece)) and piece.groups else None


def are_alike(a: str | None, b: str | None) -> bool:
    """Whether two kinds match."""
    return a is not None and b is not None and (a == b or WILD in (a, b))


@function(selects=True, steady=True)
def joined(world: World, piece: Any) -> list[Entity]:
    """A piece and all the alike ones that it is joined to on its board, nearest first."""
    board, spots = locate(world, piece)
    if not spots or spots[0] not in board.pieces:
        return []
    kind = kind_at(world, board, spots[0])

    def alike_around(spot: Spot) -> Iterator[Spot]:
        return (s for s in board.shape.around(spot) if are_alike(kind, kind_at(world, board, s)))

    return list(dict.fromkeys(board.pieces[spot] for spot in flood(spots, alike_around)))
