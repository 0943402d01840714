"""Makes pictures before they are needed, so that none holds up the frame that first shows it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import cache, partial
from itertools import product
from string import ascii_lowercase, digits
from textwrap import wrap
from typing import Any

from components.looks import Sphere
from components.models import Figure
from components.prefab_look import PrefabLook, material_of
from components.widgets import Label, Style, Widget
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
from systems.ui.layout import standing_names
from systems.verbs.cues import ShowText

_LETTERS_A_STEP, _SMALL_TYPE = 3, 26


def load_ahead(painter: Painter, world: World) -> Iterator[None]:
    """Does a little at each step, without end. A worker rasterises, and builds meshes."""
    finish, sphere = partial(_until_done, painter), partial(_load_sphere, painter, world)
    spheres = [prefab for prefab in world.definition.prefabs.values() if prefab.get(Sphere)]
    for mood, prefab in product(Mood, spheres):
        yield from finish(partial(sphere, prefab, prefab.radius, mood))
    yield from _load_letters(painter, world, _floating_letters(world.definition))
    made: set[Prefab | float] = set()
    labels = _load_letters(painter, world, _label_letters(world))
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
        yield next(labels, None)


def _load_sphere(
    painter: Painter, world: World, prefab: Prefab, radius: float, mood: Mood = Mood.USUAL
) -> None:
    if sphere := prefab.get(Sphere):
        instance_of(painter, sphere, material_of(world.definition, sphere), radius, mood)


def _load_letters(painter: Painter, world: World, texts: Mapping[str, str]) -> Iterator[None]:
    """Those of a text for each style."""
    for name, text in texts.items():
        for letters in wrap("".join(dict.fromkeys(text)), _LETTERS_A_STEP):
            yield
            style = world.definition.all(Style)[name]
            painter.record(painter.text, letters, Rect(ORIGIN, ORIGIN), style)


def _floating_letters(definition: Definition) -> dict[str, str]:
    """Those of the texts that rise from a move, as far as they can be foreseen."""
    actions = (a for rule in definition.all(Rule).values() for a in (*rule.do, *rule.otherwise))
    written: defaultdict[str, str] = defaultdict(lambda: digits)
    for verb in verbs_in(actions):
        if isinstance(verb, ShowText):
            written[verb.style] += re.sub(r"\{.*?\}", "", verb.text.source)
    return written


def _label_letters(world: World) -> dict[str, str]:
    """Digits for the labels that change in play. Small ones may come to hold any words."""
    widgets = [world.definition.all(Widget)[name] for name in standing_names(world)]
    found = {}
    while widgets:
        widget = widgets.pop()
        widgets += widget.children.values()
        if isinstance(widget, Label) and widget.style and "{" in widget.text.source:
            is_small = world.definition.all(Style)[widget.style].text_size <= _SMALL_TYPE
            found[widget.style] = digits + ascii_lowercase * is_small
    return found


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
