"""Who is in which cell, kept up to date one change at a time."""

from collections import defaultdict
from operator import attrgetter

from components.busy import Busy, busy
from components.grid import Blocker, Cell, Floor
from components.shapes import Footprint
from engine.entity import Entity
from engine.store import Subject, derived
from engine.units import Spot
from engine.world import World
from systems.grid.lattices import covered, grids_of

_READS: frozenset[Subject] = frozenset({Cell, Blocker, Floor, Footprint, Busy})


class Occupancy:
    """An index of the entities that have a `cell` on one board."""

    def __init__(self) -> None:
        self.pieces: dict[Spot, Entity] = {}
        self.blockers: dict[Spot, list[Entity]] = {}
        self.floors: dict[Spot, list[Entity]] = {}
        self.sharing: defaultdict[Spot, set[Entity]] = defaultdict(set)

    def inside(self, spot: Spot) -> list[Entity]:
        """All that has a cell, oldest first."""
        return sorted(self.sharing[spot], key=attrgetter("id"))

    def sort_out(self, spot: Spot, leaving: set[Entity]) -> None:
        """Looks again at a cell that something has entered or left."""
        self.pieces.pop(spot, None)
        self.blockers.pop(spot, None)
        self.floors.pop(spot, None)
        for entity in self.inside(spot):
            if entity.get(Blocker):
                self.blockers.setdefault(spot, []).append(entity)
            elif entity.get(Floor):
                self.floors.setdefault(spot, []).append(entity)
            elif entity not in leaving:
                self.pieces[spot] = entity


class _Index:
    def __init__(self) -> None:
        self.boards: defaultdict[int, Occupancy] = defaultdict(Occupancy)
        self._seats: dict[Entity, list[tuple[int, Spot]]] = {}

    def follow(self, world: World) -> None:
        if not (changed := world.changed(_READS)):
            return
        stirred = set()
        for entity in changed:
            for key, spot in self._seats.pop(entity, ()):
                self.boards[key].sharing[spot].remove(entity)
                stirred.add((key, spot))
            if entity.alive and (cell := entity.get(Cell)):
                self._seats[entity] = [(cell.board, spot) for spot in filled_by(world, entity)]
                for key, spot in self._seats[entity]:
                    self.boards[key].sharing[spot].add(entity)
                    stirred.add((key, spot))
        leaving = busy(world, "leaving")
        for key, spot in sorted(stirred):
            self.boards[key].sort_out(spot, leaving)


def filled_by(world: World, entity: Entity) -> list[Spot]:
    """The cells that an entity is in, its own first."""
    if (cell := entity.get(Cell)) is None:
        return []
    if (shape := entity.get(Footprint)) and cell.board in grids_of(world):
        _, grid, cells = grids_of(world)[cell.board]
        return covered(cells, None if grid.tray else shape, (cell.column, cell.row))
    return [(cell.column, cell.row)]


def occupancy_of(world: World, key: int = 0) -> Occupancy:
    """A board's index, as things stand."""
    index = _index_of(world)
    index.follow(world)
    return index.boards[key]


@derived()
def _index_of(world: World) -> _Index:
    return _Index()
