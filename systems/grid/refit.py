"""Fits a saved board to a map that has changed since, keeping every piece."""

from functools import partial

from components.busy import busy
from components.grid import Blocker, Cell, Displaced, Grid, Queued
from engine.entity import Entity
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import Lattice, board_of, fill, seat
from systems.grid.maps import map_cells, prefabs_in

_OUT_OF_SIGHT = Point(-10_000, -10_000)


def fill_new_cells(world: World, before: Lattice) -> None:
    """Lays the map out where the board had no cells."""
    board = board_of(world)
    taken = {*board.pieces, *board.blockers}
    for spot, text, _ in map_cells(world.definition):
        if not before.holds(spot) and spot not in taken:
            fill(world, board.cells, spot, prefabs_in(world.definition, text))


def rehouse_strays(world: World) -> None:
    """Moves each piece whose cell is gone or taken to the nearest free one, or else queues it."""
    taken: set[Spot] = set()
    for entity, cell in world.query(Cell):
        board, home = board_of(world), (cell.column, cell.row)
        shares = entity.get(Blocker) or entity in busy(world, "leaving")
        if board.cells.holds(home) and (shares or home not in taken):
            entity.transform.scale = board.grid.scale
            taken.update(() if shares else [home])
        elif entity.get(Blocker):
            world.remove(entity)
        elif board.free:
            _put(world, entity, min(board.free, key=partial(board.cells.steps, home)))
        else:
            world.detach(entity, Cell)
            world.attach(entity, Queued())
            entity.transform.at = _OUT_OF_SIGHT
            world.emit(Displaced(piece=entity))


def seat_queued(world: World) -> None:
    """Gives the cells that have come free to the pieces that wait."""
    if (queued := world.having(Queued)) and world.having(Grid):
        for entity, spot in zip(queued, board_of(world).free, strict=False):
            world.detach(entity, Queued)
            _put(world, entity, spot)


def _put(world: World, entity: Entity, spot: Spot) -> None:
    entity.transform.at = board_of(world).cells.centre(spot)
    entity.transform.snap()
    seat(world, entity, spot)
