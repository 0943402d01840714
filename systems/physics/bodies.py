"""Motion: rigid bodies."""

from components.bodies import Body, Container, Touched
from engine.definition.spec import Spec, setting
from engine.entity import Entity
from engine.prefab import Prefab
from engine.system import Phase, System
from engine.units import Point
from engine.world import World
from systems.previews import SweepsBodies


class Physics(System, SweepsBodies, name="physics", phase=Phase.MOTION):
    """Moves bodies, keeps `contacts`, and raises `touched`."""

    class Settings(Spec):
        """The world's physical constants."""

        gravity: float = setting("Units a second squared, downward.", 1400.0, ge=-1e5, le=1e5)
        drag: float = setting("How quickly motion dies away, a second.", 0.0, ge=0)
        spin_drag: float = setting("How quickly rolling dies away, a second.", 2.0, ge=0)
        top_speed: float = setting("Limit on speed along either axis.", 1500.0, gt=0, le=1e5)
        top_rise: float | None = setting("A lower limit on upward speed.", None, ge=0)
        steps: int = setting("Solver steps in a tick.", 2, ge=1, le=16)

    settings: Settings
    reads = (Body, Container)
    raises = (Touched,)
    outlasts_game = True

    def __init__(self, settings: Settings) -> None:
        from systems.physics.space import Space  # So that only a game with physics needs pymunk.

        super().__init__(settings)
        self._space = Space(settings)

    def resume(self, world: World) -> None:
        """Forgets what the solver has learnt, so that the same move ends the same way."""
        self._space = type(self._space)(self.settings)

    def update(self, world: World) -> None:
        """Steps the bodies."""
        self._space.step(world)

    def sweep(
        self, world: World, start: Point, end: Point, piece: Prefab
    ) -> tuple[Point, Entity | None]:
        """Bodies born since the last tick are not seen yet."""
        return self._space.sweep(world, start, end, piece)

    def flight(
        self, world: World, start: Point, velocity: Point, piece: Prefab, seconds: float
    ) -> tuple[list[Point], Entity | None]:
        """By the solver's own steps."""
        return self._space.flight(world, start, velocity, piece, seconds)
