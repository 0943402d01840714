"""Makes pictures before they are needed, so that none holds up the frame that first shows it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import cache, partial
from itertools import product
from typing import Any

from components.looks import Sphere
from components.models import Figure
from components.prefab_look import PrefabLook, material_of
from components.widgets import Style
from engine.actions import verbs_in
from engine.faults import NotYetError
from engine.loading.definition import Definition
from engine.platform import current_platform
from engine.prefab import Prefab
from engine.rules import Rule
from engine.store import derived
from engine.units import ORIGIN
from engine.world import World
from systems.render.figures import detail_of, stamp_of
from systems.render.painter import Painter
from systems.render.spheres import Mood, instance_of, previewed_radii
from systems.ui.boxes import Rect
from systems.verbs.cues import ShowText


def load_ahead(painter: Painter, world: World) -> Iterator[None]:
    """Does a little at each step, without end. A worker rasterises, and builds meshes."""
    finish, sphere = partial(_until_done, painter), partial(_load_sphere, painter, world)
    spheres = [prefab for prefab in world.definition.prefabs.values() if prefab.get(Sphere)]
    for mood, prefab in product(Mood, spheres):
        yield from finish(partial(sphere, prefab, prefab.radius, mood))
    for style, character in _floating_letters(world.definition):
        yield
        painter.record(painter.text, character, Rect(ORIGIN, ORIGIN), style)
    made: set[Prefab | float] = set()
    while True:
        for prefab in [prefab for prefab in _next_figures(world) if prefab not in made]:
            made.add(prefab)
            look, width = PrefabLook.of(world.definition, prefab), 2 * prefab.radius
            yield from finish(
                partial(stamp_of, painter, look, width * detail_of(world), ahead=True)
            )
        for radius in previewed_radii(painter) - made:  # Another piece will soon be shown there.
            made.add(radius)
            for prefab in (prefab for prefab in spheres if prefab.chain):
                yield from finish(partial(sphere, prefab, radius))
        yield


def _load_sphere(
    painter: Painter, world: World, prefab: Prefab, radius: float, mood: Mood = Mood.USUAL
) -> None:
    if sphere := prefab.get(Sphere):
        instance_of(painter, sphere, material_of(world.definition, sphere), radius, mood)


def _floating_letters(definition: Definition) -> Iterator[tuple[Style, str]]:
    """Those of the texts that rise from a move, as far as they can be foreseen."""
    actions = (a for rule in definition.all(Rule).values() for a in (*rule.do, *rule.otherwise))
    written: defaultdict[str, str] = defaultdict(lambda: "0123456789")
    for verb in verbs_in(actions):
        if isinstance(verb, ShowText):
            written[verb.style] += re.sub(r"\{.*?\}", "", verb.text.source)
    for name, characters in written.items():
        yield from product([definition.all(Style)[name]], dict.fromkeys(characters))


def _until_done(painter: Painter, load: Callable[[], object]) -> Iterator[None]:
    """Tries again whenever the worker has done what `load` last asked for."""
    asked: object = None
    job: Future[Any] | None = None

    def work(*call: Any, **options: Any) -> Any:
        nonlocal asked, job
        if job is None or asked != (call, options):
            asked, job = (call, options), _worker().submit(*call, **options)
        if not job.done():
            raise NotYetError
        return job.result()

    painter.work = work
    while True:
        yield
        if job is None or job.done():
            with suppress(NotYetError):
                load()
                return


@cache
def _worker() -> Executor:
    return current_platform().worker("pictures")


@derived(Figure)
def _next_figures(world: World) -> list[Prefab]:
    """What a merge could give now. The rest of a large catalogue is made only once it is near."""
    present = dict.fromkeys(entity.prefab for entity in world.having(Figure))
    coming = filter(None, map(world.definition.next_tier, present))
    return [prefab for prefab in coming if prefab.get(Figure)]
