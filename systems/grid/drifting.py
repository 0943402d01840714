"""Where pieces end up that slide or fall. It only plans: the board is not touched."""

from dataclasses import dataclass, field
from itertools import count

from components.moves import Obstacles
from components.shapes import Footprint
from engine.entity import Entity
from engine.faults import FaultError
from engine.units import Spot
from engine.world import World
from systems.grid.board import Board, is_fixed
from systems.grid.directions import aslant, opposite, progress
from systems.grid.lattices import lane
from systems.grid.moves import seat_of


@dataclass(eq=False)
class Drifter:
    """A piece on its way, or a place for a new one."""

    piece: Entity | None
    path: list[Spot]
    """Its first cell after each step."""
    hidden: int = 0
    """For a new one: on how many of those it is not yet on the board."""
    shape: Footprint | None = None


@dataclass
class Drift:
    """Pieces that go in one direction, as far as they can."""

    board: Board
    direction: str
    obstacles: Obstacles
    drifters: list[Drifter] = field(default_factory=list)
    at: dict[Spot, Drifter] = field(default_factory=dict)
    """The drifter in each cell."""
    shut: set[Spot] = field(default_factory=set)
    """The cells of blockers, and of the pieces that stay."""
    passed: set[Spot] = field(default_factory=set)
    """Those of them that can be passed through."""

    @staticmethod
    def of(
        world: World, board: Board, pieces: list[Entity], direction: str, obstacles: Obstacles
    ) -> "Drift":
        """Some pieces at their start, those on the far side first."""
        if not board.shape.rows and "down" in direction:
            raise FaultError.at(None, "Pieces would fall for ever. Give the `grid` its `rows`.")
        drift = Drift(board, direction, obstacles)
        for piece in sorted(pieces, key=lambda piece: -progress(seat_of(piece), direction)):
            drift._add(Drifter(piece, [seat_of(piece)], shape=piece.get(Footprint)))
        drift.shut = {*board.blockers, *(board.pieces.keys() - drift.at.keys())}
        if obstacles == "pass":
            fixed = (
                spot
                for spot in drift.shut
                if spot in board.blockers or is_fixed(world, board.pieces[spot])
            )
            drift.passed = set(fixed)
        return drift

    def ahead(self, spot: Spot, direction: str | None = None) -> Spot | None:
        """The next cell that a piece cannot pass through, if there is one."""
        for onward in lane(self.board.shape, spot, direction or self.direction):
            is_hole = not self.board.shape.holds(onward)
            if is_hole and self.obstacles == "stop":
                return None
            if not (is_hole or onward in self.passed):
                return onward
        return None

    def advance(self, drifter: Drifter) -> bool:
        """Takes one step straight on, if there is room."""
        return self._go(drifter, self.ahead(drifter.path[-1]))

    def drop(self, drifter: Drifter) -> None:
        """Takes a piece out."""
        for spot in self.board.filled(drifter.shape, drifter.path[-1]):
            del self.at[spot]

    def fall(self, *, refill: bool) -> list[Drifter]:
        """Lets all go a step at a time, as they will be seen to. Returns those that went."""
        back = opposite(self.direction)
        inlets = [
            spot
            for spot in (self.board.spots if refill else ())
            if spot not in self.shut and self.ahead(spot, back) is None
        ]
        for step in count(1):
            resting = [drifter for drifter in self.drifters if not self.advance(drifter)]
            went = len(resting) < len(self.drifters)
            for spot in (spot for spot in inlets if spot not in self.at):
                self._add(Drifter(None, [self.board.shape.step(spot, back)] * step + [spot], step))
                went = True
            for drifter in resting:
                if self.obstacles == "slip" and self._slip(drifter, step):
                    went = True
                else:
                    drifter.path.append(drifter.path[-1])
            if not went:
                break
            self.drifters.sort(key=lambda drifter: -progress(drifter.path[-1], self.direction))
        for drifter in self.drifters:
            while len(drifter.path) > 1 and drifter.path[-1] == drifter.path[-2]:
                drifter.path.pop()
        return [drifter for drifter in self.drifters if len(drifter.path) > 1]

    def _add(self, drifter: Drifter) -> None:
        self.drifters.append(drifter)
        self.at |= dict.fromkeys(self.board.filled(drifter.shape, drifter.path[-1]), drifter)

    def _go(self, drifter: Drifter, first: Spot | None) -> bool:
        if first is None:
            return False
        spots = self.board.filled(drifter.shape, first)
        for spot in spots:
            taken = spot in self.shut or self.at.get(spot, drifter) is not drifter
            if taken or not self.board.shape.holds(spot):
                return False
        self.drop(drifter)
        self.at |= dict.fromkeys(spots, drifter)
        drifter.path.append(first)
        return True

    def _slip(self, drifter: Drifter, step: int) -> bool:
        """Goes aslant into a cell that nothing can reach straight on. The sides take turns."""
        sides = aslant(self.direction)[:: 1 if step % 2 else -1]
        spots = (self.board.shape.step(drifter.path[-1], side) for side in sides)
        return any(self._is_sheltered(spot) and self._go(drifter, spot) for spot in spots)

    def _is_sheltered(self, spot: Spot | None) -> bool:
        while spot and spot not in self.at and spot not in self.shut:
            spot = self.ahead(spot, opposite(self.direction))
        return spot in self.shut
