"""Who is in which cell, kept up to date one change at a time."""

from collections import defaultdict
from operator import attrgetter

from components.busy import Busy, busy
from components.grid import Blocker, Cell
from engine.entity import Entity
from engine.store import Subject, derived
from engine.units import Spot
from engine.world import World

_READS: frozenset[Subject] = frozenset({Cell, Blocker, Busy})


class Occupancy:
    """An index of the entities that have a `cell`."""

    def __init__(self) -> None:
        self.pieces: dict[Spot, Entity] = {}
        self.blockers: dict[Spot, list[Entity]] = {}
        self._spots: dict[Entity, Spot] = {}
        self._inside: defaultdict[Spot, set[Entity]] = defaultdict(set)

    def inside(self, spot: Spot) -> list[Entity]:
        """All that has a cell, oldest first."""
        return sorted(self._inside[spot], key=attrgetter("id"))

    def follow(self, world: World) -> None:
        """Looks again at the cells that something has entered or left."""
        stirred = set()
        for entity in world.changed(_READS):
            if (old := self._spots.pop(entity, None)) is not None:
                self._inside[old].remove(entity)
                stirred.add(old)
            if entity.alive and (cell := entity.get(Cell)):
                spot = self._spots[entity] = cell.column, cell.row
                self._inside[spot].add(entity)
                stirred.add(spot)
        leaving = busy(world, "leaving")
        for spot in sorted(stirred):
            self.pieces.pop(spot, None)
            self.blockers.pop(spot, None)
            for entity in self.inside(spot):
                if entity.get(Blocker):
                    self.blockers.setdefault(spot, []).append(entity)
                elif entity not in leaving:
                    self.pieces[spot] = entity


def occupancy_of(world: World) -> Occupancy:
    """A world's index, as things stand."""
    occupancy = _index_of(world)
    occupancy.follow(world)
    return occupancy


@derived()
def _index_of(world: World) -> Occupancy:
    return Occupancy()
