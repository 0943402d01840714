"""Detection: activity that has stopped."""

from components.lulls import Lull, Settled
from engine.system import Phase, System
from engine.world import World


class WatchLulls(System, name="lulls", phase=Phase.CLEANUP):
    """Raises `settled` for each `lull` whose activity has stopped. List it last."""

    reads = (Lull,)
    raises = (Settled,)

    def update(self, world: World) -> None:
        """Compares what is under way with a tick ago."""
        for entity, lull in world.query(Lull):
            was_busy, lull.busy = lull.busy, any(map(world.tagged, lull.of))
            if was_busy and not lull.busy:
                world.emit(Settled(entity=entity))
