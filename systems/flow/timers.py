"""Detection: timers that run out."""

from components.timers import Rang, Timer
from engine.system import Phase, System
from engine.units import ticks_in
from engine.world import World


class CountTimers(System, name="timers", phase=Phase.DETECT):
    """Raises `rang` for each `timer` that runs out."""

    reads = (Timer,)
    raises = (Rang,)

    def update(self, world: World) -> None:
        """Counts a tick on every timer."""
        for entity, timer in world.query(Timer):
            timer.ticks += 1
            due = max(1, ticks_in(timer.seconds))
            was_pending, timer.pending = timer.pending or timer.repeat, timer.ticks < due
            if timer.ticks == due or (timer.ticks > due and was_pending):
                world.emit(Rang(entity=entity))
                if timer.repeat:
                    timer.ticks = 0
