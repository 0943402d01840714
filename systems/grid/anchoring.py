"""Consequence: what no longer hangs from a grid's first row falls."""

from collections.abc import Iterator

from components.bodies import Body
from components.busy import busy
from components.grid import Cell, CutOff, Falling
from engine.definition.spec import Spec, setting
from engine.entity import Entity
from engine.faults import Fault
from engine.loading.definition import Definition
from engine.store import derived
from engine.system import Phase, System
from engine.units import CANVAS_HEIGHT, Point
from engine.world import World
from systems.grid.board import BOARD, board_of
from systems.grid.hanging import loose
from systems.grid.hexes import Hexes
from systems.grid.maps import map_cells, map_lattice, rows_for


class DropLoose(System, name="anchoring", phase=Phase.CLEANUP):
    """Once nothing is popping, raises `cut_off` for what no longer hangs from the first row.

    Those pieces fall as bodies, and are removed below the canvas.
    """

    class Settings(Spec):
        """How pieces fall."""

        bounce: float = setting("As for a body.", 0.4, ge=0, le=1)
        scatter: float = setting("Most speed that chance gives each at the start.", 140.0, ge=0)

    settings: Settings
    raises = (CutOff,)
    needs = ("grid", "physics")
    outlasts_game = True

    @classmethod
    def audit(cls, definition: Definition) -> Iterator[Fault]:
        """Finds the rows of a map with pieces that hang from nothing. On squares they just fall."""
        if isinstance(hexes := map_lattice(definition), Hexes):
            lines = {
                spot: line for spot, _, line in map_cells(rows_for(definition)) if hexes.holds(spot)
            }
            for spot in {spot[1]: spot for spot in reversed(loose(hexes, lines))}.values():
                where = f"In row {spot[1] + 1} of the map, cell {spot[0] + 1}"
                place = lines[spot].place_of(spot[0])
                yield Fault(f"{where} hangs from nothing. Join it to the first row.", place)

    def update(self, world: World) -> None:
        """Lets the loose pieces go, and clears away the fallen."""
        for entity, _ in world.query(Falling):
            if entity.transform.y - entity.transform.radius > CANVAS_HEIGHT:
                world.remove(entity)
        if busy(world, "leaving") or not world.playing:
            return
        cut_off, scatter = _loose(world), self.settings.scatter
        for entity in cut_off:
            world.detach(entity, Cell)
            world.attach(entity, Falling())
            world.attach(entity, Body(bounce=self.settings.bounce, friction=0.1))
            across, up = world.random.between(-scatter, scatter), world.random.between(0, scatter)
            entity.transform.velocity = Point(across, -up)
        if cut_off:
            world.emit(CutOff(pieces=cut_off))


@derived(*BOARD)
def _loose(world: World) -> list[Entity]:
    board = board_of(world)
    return list(dict.fromkeys(board.pieces[spot] for spot in loose(board.shape, board.pieces)))
