"""Motion: a fired piece flies along a traced path and snaps into a cell."""

import math

from components.cannon import Bounced, Fired, Shot
from components.grid import Landed
from components.pieces import Piece
from engine.definition.spec import Spec, setting
from engine.entity import Entity
from engine.prefab import Prefab
from engine.store import derived
from engine.system import Phase, System
from engine.units import ORIGIN, TICK, Point, Spot
from engine.world import World
from systems.grid.board import BOARD, board_of, seat
from systems.grid.hanging import attachable, first_row_below, loose
from systems.grid.lattices import Lattice
from systems.grid.tracing import Tracer
from systems.previews import JoinsPieces, Trace, TracesShots, groups_at, is_enough, kinds_in


class FlyShots(System, TracesShots, name="shots", phase=Phase.MOTION):
    """Flies what a cannon fires, and raises `bounced` and `landed`.

    A shot that finds the board full is removed.
    """

    class Settings(Spec):
        """How a shot meets the board."""

        contact: float = setting(
            "Distance between centres at which it sticks, in cells. Under 1 it slips through gaps.",
            0.82,
            ge=0.6,
            le=1,
        )
        top: float | None = setting(
            "The y above which a board that scrolls is hidden. A shot that gets there rolls "
            "along below it until it meets a piece.",
            None,
        )

    settings: Settings
    raises = (Bounced, Landed)
    hears = (Fired,)
    needs = ("grid",)

    def trace(self, world: World, start: Point, angle: float) -> Trace:
        """Against the board as it stands."""
        cells, settings = board_of(world).cells, self.settings
        return _tracer(world, cells, settings.contact, settings.top).trace(start, angle)

    def hear(self, world: World, event: Fired) -> None:
        """Settles the whole flight at its start."""
        transform = event.piece.transform
        trace = self.trace(world, event.at, event.cannon.transform.angle)
        path = [*trace.path[1:-1], board_of(world).cells.centre(trace.spot)]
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
                _land(world, entity, self.settings.top)

    def promise_of(self, world: World, prefab: Prefab, spot: Spot) -> float:
        """A guess at a shot's worth: what its group takes off the board, or how it builds one."""
        board, piece = board_of(world), prefab.get(Piece)
        if not (piece and piece.groups and world.system(JoinsPieces)):
            # It can only be meant to act on its surroundings.
            return sum(near in board.pieces for near in board.cells.around(spot)) - spot[1] / 10
        found = groups_at(world, prefab, spot)
        cleared = {
            near for group in found if is_enough(world, prefab, len(group)) for near in group
        }
        if cleared:
            return len(cleared) + len(loose(board.shape, board.pieces.keys() - cleared))
        # Neighbours that join no group may be set off or uncovered by a touch.
        kinds = kinds_in(world)
        beside = (board.pieces.get(near) for near in board.cells.around(spot))
        others = {near.prefab for near in beside if near and near.id not in kinds}
        return max(map(len, found), default=1) + 1.5 * len(others) - spot[1] / 100


@derived(*BOARD)
def _tracer(world: World, cells: Lattice, contact: float, top: float | None) -> Tracer:
    return Tracer(cells, board_of(world).pieces, contact, _top_row(world, top))


def _top_row(world: World, top: float | None) -> int:
    board = board_of(world)
    return 0 if top is None else first_row_below(board.cells, board.pieces, top)


def _land(world: World, entity: Entity, top: float | None) -> None:
    board, at = board_of(world), entity.transform.at
    cells = board.cells
    if not (free := attachable(cells, board.pieces, _top_row(world, top))):
        world.remove(entity)
        return
    # Normally the cell that it flew to. Another shot may have taken or bared that one meanwhile.
    spot = min(free, key=lambda spot: math.dist(cells.centre(spot), at))
    world.detach(entity, Shot)
    seat(world, entity, spot)
    world.emit(Landed(piece=entity, at=entity.transform.at))
