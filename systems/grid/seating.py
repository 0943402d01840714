"""Refuses what rules have changed, if it leaves a piece off the board or on another."""

from components.busy import busy
from components.grid import Blocker, Cell, Floor, Grid
from engine.entity import Entity
from engine.faults import FaultError, Place
from engine.world import World
from systems.grid.board import board_under
from systems.grid.lattices import grids_of
from systems.grid.occupancy import filled_by, occupancy_of


def check_seat(world: World, entity: Entity, place: Place | None) -> None:
    """Looks at an entity whose `cell` was changed. Blockers share cells, as do popping pieces."""
    if not entity.alive or (cell := entity.get(Cell)) is None or not world.query(Grid):
        return
    if cell.board not in grids_of(world):
        raise FaultError.at(place, f"`change` has put `{entity.prefab.name}` on no board.")
    leaving, index = busy(world, "leaving"), occupancy_of(world, cell.board)
    for spot in filled_by(world, entity):
        move = f"`change` has put `{entity.prefab.name}` in the cell {list(spot)}"
        if not board_under(world, entity).shape.holds(spot):
            raise FaultError.at(place, f"{move}, which is outside the board.")
        inside = (other for other in index.inside(spot) if other not in leaving)
        pieces = [other for other in inside if not (other.get(Blocker) or other.get(Floor))]
        if entity in pieces and len(pieces) > 1:
            other = next(other for other in pieces if other is not entity)
            advice = "Move or remove one of them in the same tick."
            raise FaultError.at(place, f"{move}, which `{other.prefab.name}` is in. {advice}")


def check_outline(world: World, place: Place | None) -> None:
    """Looks at a board whose size or shape was changed."""
    for entity, cell in world.query(Cell) if world.query(Grid) else ():
        if not board_under(world, entity).shape.holds(spot := (cell.column, cell.row)):
            message = (
                f"`change` has left `{entity.prefab.name}` outside the board, at {list(spot)}."
            )
            raise FaultError.at(place, message)
