"""Detection: things that have come to rest, or are stuck."""

import math

from components.rests import Rest, Rested
from engine.system import Phase, System
from engine.units import ticks_in
from engine.world import World


class WatchRests(System, name="rests", phase=Phase.DETECT):
    """Raises `rested`. It goes by distance, not speed, so that rattling in a hollow counts."""

    reads = (Rest,)
    raises = (Rested,)

    def update(self, world: World) -> None:
        """Counts each stay, and starts it over when the entity has moved on."""
        for entity, rest in world.query(Rest):
            at = entity.transform.at
            if rest.spot is None or math.dist(at, rest.spot) > rest.within:
                rest.spot, rest.ticks = at, 0
            rest.ticks += 1
            if rest.ticks >= ticks_in(rest.seconds):
                rest.ticks = 0
                world.emit(Rested(entity=entity))
