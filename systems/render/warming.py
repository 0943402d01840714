"""Makes pictures before they are needed, so that none holds up the frame that first shows it."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import cache, partial
from itertools import product
from pathlib import Path

from components.looks import Sphere
from components.models import Figure
from components.prefab_look import PrefabLook, material_of
from engine.faults import NotYetError
from engine.gl.raster import Raster, rasterise
from engine.platform import current_platform
from engine.prefab import Prefab
from engine.store import derived
from engine.world import World
from systems.render.figures import detail_of, stamp_of
from systems.render.painter import Painter
from systems.render.spheres import Mood, instance_of, previewed_radii


def load_ahead(painter: Painter, world: World) -> Iterator[None]:
    """Does a little at each step, without end. A worker rasterises."""
    painter.rasterise = partial(_rasterise_elsewhere, {})
    spheres = [prefab for prefab in world.definition.prefabs.values() if prefab.get(Sphere)]
    for mood, prefab in product(Mood, spheres):
        yield from _until_done(partial(_load_sphere, painter, world, prefab, prefab.radius, mood))
    made: set[Prefab | float] = set()
    while True:
        for prefab in [prefab for prefab in _next_figures(world) if prefab not in made]:
            made.add(prefab)
            look, width = PrefabLook.of(world.definition, prefab), 2 * prefab.radius
            yield from _until_done(partial(stamp_of, painter, look, width * detail_of(world)))
        for radius in previewed_radii(painter) - made:  # Another piece will soon be shown there.
            made.add(radius)
            for prefab in (prefab for prefab in spheres if prefab.chain):
                yield from _until_done(partial(_load_sphere, painter, world, prefab, radius))
        yield


def _load_sphere(
    painter: Painter, world: World, prefab: Prefab, radius: float, mood: Mood = Mood.USUAL
) -> None:
    if sphere := prefab.get(Sphere):
        instance_of(painter, sphere, material_of(world.definition, sphere), radius, mood)


def _until_done(load: Callable[[], object]) -> Iterator[None]:
    while True:
        yield
        with suppress(NotYetError):
            load()
            return


def _rasterise_elsewhere(
    jobs: dict[object, Future[Raster]], path: Path, width: int, outline: float, *, round_: bool
) -> Raster:
    if (key := (path, width, outline, round_)) not in jobs:
        jobs[key] = _worker().submit(rasterise, path, width, outline, round_=round_)
    if not jobs[key].done():
        raise NotYetError
    return jobs.pop(key).result()


@cache
def _worker() -> Executor:
    return current_platform().worker("pictures")


@derived(Figure)
def _next_figures(world: World) -> list[Prefab]:
    """What a merge could give now. The rest of a large catalogue is made only once it is near."""
    present = dict.fromkeys(entity.prefab for entity in world.having(Figure))
    coming = filter(None, map(world.definition.next_tier, present))
    return [prefab for prefab in coming if prefab.get(Figure)]
