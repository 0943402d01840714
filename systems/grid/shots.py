"""Motion: a fired piece flies along a traced path and snaps into a cell."""

import math

from components.cannon import Bounced, Fired, Shot
from components.grid import Landed
from components.pieces import Piece
from engine.definition.spec import Spec, setting
from engine.entity import Entity
from engine.prefab import Prefab
from engine.system import Phase, System
from engine.units import ORIGIN, TICK
from engine.world import World
from systems.grid.board import board_of, seat
from systems.grid.hexes import Spot
from systems.grid.tracing import Tracer
from systems.pieces.groups import FindGroups, joined_on_grid, kinds_of


class FlyShots(System, name="shots", phase=Phase.MOTION):
    """Flies what a cannon fires, and raises `bounced` and `landed`."""

    class Settings(Spec):
        """How a shot meets the board."""

        contact: float = setting(
            "Distance between centres at which it sticks, in cells. Under 1 it slips through gaps.",
            0.82,
            ge=0.6,
            le=1,
        )

    settings: Settings
    raises = (Bounced, Landed)
    hears = (Fired,)
    needs = ("grid",)

    def tracer(self, world: World) -> Tracer:
        """Traces against the board as it stands."""
        board = board_of(world)
        hexes, contact = board.hexes, self.settings.contact
        return world.derived((Tracer, hexes), lambda: Tracer(hexes, board.pieces, contact))

    def hear(self, world: World, event: Fired) -> None:
        """Settles the whole flight at its start."""
        transform = event.piece.transform
        trace = self.tracer(world).trace(event.at, event.cannon.transform.angle)
        path = [*trace.path[1:-1], board_of(world).hexes.centre(trace.spot)]
        world.attach(event.piece, Shot(path=path, speed=math.hypot(*transform.velocity)))
        transform.velocity = ORIGIN

    def update(self, world: World) -> None:
        """Moves each shot along its path."""
        for entity, shot in world.query(Shot):
            transform, stride = entity.transform, shot.speed * TICK
            while shot.path and (gap := math.dist(transform.at, shot.path[0])) <= stride:
                transform.at, stride = shot.path.pop(0), stride - gap
                if shot.path:
                    world.emit(Bounced(piece=entity, at=transform.at))
            if shot.path:
                transform.at = transform.at.moved(shot.path[0].minus(transform.at), stride / gap)
            else:
                _land(world, entity)

    def promise_of(self, world: World, prefab: Prefab, spot: Spot) -> float:
        """A guess at a shot's worth: what its group takes off the board, or how it builds one."""
        board, piece, finder = board_of(world), prefab.get(Piece), world.system(FindGroups)
        if not (
            piece and piece.groups and finder
        ):  # It can only be meant to act on its surroundings.
            return sum(near in board.pieces for near in board.hexes.around(spot)) - spot[1] / 10
        found = joined_on_grid(world, spot, piece.kind_of(prefab)).values()
        cleared = {near for group in found if len(group) >= finder.settings.least for near in group}
        if cleared:
            return len(cleared) + len(board.hexes.loose(board.pieces.keys() - cleared))
        # Neighbours that join no group may be set off or uncovered by a touch.
        kinds = kinds_of(world)
        beside = (board.pieces.get(near) for near in board.hexes.around(spot))
        others = {near.prefab for near in beside if near and near.id not in kinds}
        return max(map(len, found), default=1) + 1.5 * len(others) - spot[1] / 100


def _land(world: World, entity: Entity) -> None:
    board, at = board_of(world), entity.transform.at
    hexes = board.hexes
    # Normally the cell that it flew to. Another shot may have taken or bared that one meanwhile.
    spot = min(hexes.attachable(board.pieces), key=lambda spot: math.dist(hexes.centre(spot), at))
    world.detach(entity, Shot)
    seat(world, entity, spot)
    world.emit(Landed(piece=entity, at=entity.transform.at))
