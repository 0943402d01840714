"""Refuses what rules have changed, if it leaves a piece off the board or on another."""

from components.busy import busy
from components.grid import Blocker, Cell, Grid
from engine.entity import Entity
from engine.faults import FaultError, Place
from engine.world import World
from systems.grid.board import board_of, spot_of
from systems.grid.occupancy import occupancy_of


def check_seat(world: World, entity: Entity, place: Place | None) -> None:
    """Looks at an entity whose `cell` was changed. Blockers share cells, as do popping pieces."""
    if not entity.alive or (spot := spot_of(entity)) is None or not world.query(Grid):
        return
    move = f"`change` has put `{entity.prefab.name}` in the cell {list(spot)}"
    if not board_of(world).shape.holds(spot):
        raise FaultError.at(place, f"{move}, which is outside the board.")
    leaving, inside = busy(world, "leaving"), occupancy_of(world).inside(spot)
    pieces = [other for other in inside if not other.get(Blocker) and other not in leaving]
    if entity in pieces and len(pieces) > 1:
        other = next(other for other in pieces if other is not entity)
        advice = "Move or remove one of them in the same tick."
        raise FaultError.at(place, f"{move}, which `{other.prefab.name}` is in. {advice}")


def check_outline(world: World, place: Place | None) -> None:
    """Looks at a board whose size or shape was changed."""
    for entity, cell in world.query(Cell) if world.query(Grid) else ():
        if not board_of(world).shape.holds(spot := (cell.column, cell.row)):
            message = (
                f"`change` has left `{entity.prefab.name}` outside the board, at {list(spot)}."
            )
            raise FaultError.at(place, message)
