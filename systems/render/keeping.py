"""Spares a painter whose picture seldom changes from making it anew for each frame."""

from collections.abc import Callable
from functools import partial, wraps

from engine.prefab import Component
from engine.store import Subject, derived
from engine.world import World
from systems.render.painter import Painter
from systems.render.scene import Scene

Paint = Callable[[Painter, Scene], None]


def kept(kind: type[Component], *reads: Subject) -> Callable[[Paint], Paint]:
    """Repeats a painting until an entity of a kind moves, or what it `reads` comes or goes."""

    @derived(kind, *reads)
    def edition(world: World) -> object:
        return object()

    def decorate(paint: Paint) -> Paint:
        @wraps(paint)
        def repeat(painter: Painter, scene: Scene) -> None:
            world = scene.world
            poses = world.transforms.state_of(world.slots_of(kind), scene.progress)
            state = painter.setting, *painter.offset, painter.scale, poses, edition(world)
            record = partial(painter.record, paint, painter, scene)
            painter.repeat(scene.kept(paint, state, record))

        return repeat

    return decorate
