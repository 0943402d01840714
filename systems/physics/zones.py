"""Detection: entering, leaving and staying in zones, and falling out of containers."""

import math

import numpy as np

from components.bodies import Container, Spilled
from components.pieces import Piece
from components.zones import Entered, Left, Overstayed, Zone
from engine.entity import Entity
from engine.system import Phase, System
from engine.transform import RADIUS, SCALE, X, Y
from engine.units import TICK, ticks_in
from engine.world import World


class WatchZones(System, name="zones", phase=Phase.DETECT):
    """Counts unbroken time inside each `zone`, and raises `entered`, `left` and `overstayed`."""

    reads = (Zone,)
    raises = (Entered, Left, Overstayed)

    def update(self, world: World) -> None:
        """Compares who is inside with who was."""
        for owner, zone in world.query(Zone):
            visitors = _inside(world, owner, zone)
            if not visitors and not zone.stays:
                continue
            stays = {visitor.id: zone.stays.get(visitor.id, 0) + 1 for visitor in visitors}
            for id in zone.stays:
                if id not in stays and id in world.entities:
                    world.emit(Left(zone=owner, visitor=world.entities[id]))
            allowed = math.inf if zone.limit is None else ticks_in(zone.limit)
            for visitor in visitors:
                if (stay := stays[visitor.id]) == 1:
                    world.emit(Entered(zone=owner, visitor=visitor))
                if stay == allowed + 1 or (stay > allowed and visitor.id in zone.pending):
                    world.emit(Overstayed(zone=owner, visitor=visitor))
            zone.pending = {id for id, stay in stays.items() if stay <= allowed}
            zone.stays, zone.longest = stays, max(stays.values(), default=0) * TICK


def _inside(world: World, owner: Entity, zone: Zone) -> list[Entity]:
    watched = world.selection(zone.watches)
    rows, (x, y), start, end = world.rows_of(watched), owner.transform.at, zone.start, zone.end
    margins = rows[:, RADIUS] * (rows[:, SCALE] if zone.by == "edge" else 0)
    level = np.abs(rows[:, Y] - (y + (start.y + end.y) / 2)) - margins < abs(end.y - start.y) / 2
    middle, reach = x + (start.x + end.x) / 2, abs(end.x - start.x) / 2
    candidates = world.having(watched)
    return [
        candidates[index]
        for index in level.nonzero()[0].tolist()  # Of a pile, these are few.
        if abs(rows.item(index, X) - middle) - margins.item(index) < reach
    ]


class WatchSpills(System, name="spills", phase=Phase.DETECT):
    """Raises `spilled` once for a piece whose centre is outside a `container`, below its rim."""

    raises = (Spilled,)

    def update(self, world: World) -> None:
        """Looks for pieces beside or beneath each container."""
        pieces, rows = world.having(Piece), world.rows_of(Piece)
        for owner, container in world.query(Container):
            (x, y), wall = owner.transform.at, container.wall
            beside = np.abs(rows[:, X] - x) > container.width / 2 + wall
            [outside] = (beside | (rows[:, Y] > y + container.height + wall)).nonzero()
            spilled = [pieces[index] for index in outside.tolist() if rows.item(index, Y) > y]
            for piece in spilled:
                if piece.id not in container.spilled:
                    world.emit(Spilled(piece=piece, container=owner))
            if spilled or container.spilled:
                container.spilled = {piece.id for piece in spilled}
