"""Fits a saved board to a map that has changed since, keeping every piece."""

from functools import partial

from components.busy import busy
from components.grid import Blocker, Cell, Displaced, Floor, Grid, Queued
from components.shapes import Footprint
from engine.entity import Entity
from engine.units import Point, Spot
from engine.world import World
from systems.grid.board import Board, board_of, seat
from systems.grid.lattices import Lattice, grids_of
from systems.grid.maps import lay_cell, map_cells, rows_for
from systems.grid.occupancy import filled_by

_OUT_OF_SIGHT = Point(-10_000, -10_000)


def fill_new_cells(world: World, before: Lattice) -> None:
    """Lays the map out where the board had no cells."""
    board = board_of(world)
    taken = {*board.pieces, *board.blockers, *board.floors}
    for spot, text, line in map_cells(rows_for(world.definition, board.owner.prefab.name)):
        if not before.holds(spot) and spot not in taken:
            lay_cell(world, 0, spot, text, line)


def rehouse_strays(world: World) -> None:
    """Moves each piece whose cell is gone or taken to the nearest free one, or else queues it."""
    taken: set[tuple[int, Spot]] = set()
    for entity, cell in world.query(Cell):
        board = board_of(world, cell.board if cell.board in grids_of(world) else 0)
        home, spots = (cell.column, cell.row), filled_by(world, entity)
        lies = entity.get(Blocker) or entity.get(Floor)
        seats = {(board.key, s) for s in spots if not (lies or entity in busy(world, "leaving"))}
        if board.key == cell.board and all(map(board.shape.holds, spots)) and not seats & taken:
            entity.transform.scale = board.scale
            taken |= seats
        elif lies:
            world.remove(entity)
        elif room := _room_for(board, entity):
            _put(world, entity, board, min(room, key=partial(board.cells.steps, home)))
        else:
            world.detach(entity, Cell)
            world.attach(entity, Queued())
            entity.transform.at = _OUT_OF_SIGHT
            world.emit(Displaced(piece=entity))


def seat_queued(world: World) -> None:
    """Gives the cells that have come free to the pieces that wait."""
    for entity in world.having(Queued) if world.having(Grid) else ():
        if not (board := board_of(world)).free:
            return
        for spot in _room_for(board, entity)[:1]:
            world.detach(entity, Queued)
            _put(world, entity, board, spot)


def _room_for(board: Board, piece: Entity) -> list[Spot]:
    return [spot for spot in board.free if board.has_room(board.filled(piece.get(Footprint), spot))]


def _put(world: World, entity: Entity, board: Board, spot: Spot) -> None:
    seat(world, entity, spot, board.key)
    entity.transform.at = board.owner.transform.at.moved(board.home(entity, spot))
    entity.transform.snap()
