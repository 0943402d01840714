"""Timers, tweens and lulls."""

from components.timing import Arrived, Lull, Rang, Settled, Timer, Tween
from engine.easing import eased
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
            if timer.ticks == max(1, ticks_in(timer.seconds)):
                world.emit(Rang(entity=entity))
                if timer.repeat:
                    timer.ticks = 0


class RunTweens(System, name="tweens", phase=Phase.MOTION):
    """Advances each `tween`. At its end, takes it off and raises `arrived`."""

    reads = (Tween,)
    raises = (Arrived,)
    outlasts_game = True

    def update(self, world: World) -> None:
        """Moves every tweened transform one step."""
        for entity, tween in world.query(Tween):
            goals = _goals(tween)
            if not tween.ticks:
                tween.start = {name: getattr(entity.transform, name) for name in goals}
            tween.ticks += 1
            progress = tween.ticks / max(1, ticks_in(tween.seconds))
            share = eased(tween.ease, 1 - abs(progress % 2 - 1) if tween.repeat else progress)
            for name, start in tween.start.items():
                setattr(
                    entity.transform, name, start * (1 - share) + goals.get(name, start) * share
                )
            if progress >= 1 and not tween.repeat:
                world.detach(entity, Tween)
                world.emit(Arrived(entity=entity))


def _goals(tween: Tween) -> dict[str, float]:
    x, y = tween.at or (None, None)
    goals = {"x": x, "y": y, "angle": tween.angle, "scale": tween.scale}
    return {name: goal for name, goal in goals.items() if goal is not None}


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
