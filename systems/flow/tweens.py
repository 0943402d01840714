"""Motion: smooth ways to a position, an angle or a scale."""

from components.tweens import Arrived, Goal, Tween
from engine.easing import eased
from engine.system import Phase, System
from engine.units import ticks_in
from engine.world import World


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


def _goals(tween: Tween) -> dict[Goal, float]:
    x, y = tween.at or (None, None)
    goals: dict[Goal, float | None] = {"x": x, "y": y, "angle": tween.angle, "scale": tween.scale}
    return {name: goal for name, goal in goals.items() if goal is not None}
