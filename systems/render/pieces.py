"""Paints the entities that are spheres, all at once, with their shadows, moods and wobbles."""

import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np

from components.drag import Held
from components.grid import Cover, Floor
from components.looks import Material, Sphere
from components.prefab_look import material_of
from components.zones import Zone
from engine.entity import slots
from engine.painting import Layer, paints
from engine.store import derived
from engine.transform import ANGLE, POSITION, RADIUS, SCALE, Floats, Slots
from engine.units import TICK
from engine.world import World
from systems.render import painter as flat
from systems.render import spheres
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.render.spheres import Mood, instance_of

_BLINK_EVERY, _BLINK_SECONDS = 4.7, 0.14
_WINCE_STRENGTH = 0.45
_BLINK_STEP = 1.618  # Seconds from one id's blink to the next's.
_SQUASH = 0.13
_SHADOW_BLUR = 0.6  # In radii.


class _Kind(NamedTuple):
    """What spheres that look the same have in common."""

    sphere: Sphere
    material: Material | None
    radius: float


@dataclass(eq=False)
class _Spheres:
    """The spheres of a world, in the order of drawing."""

    index_of: dict[int, int]
    slots: Slots
    kinds: list[_Kind]
    kind_numbers: list[int]
    blinks: list[tuple[float, int]]
    """For those that can blink: a phase and the index, in order, over two periods."""

    def instances(self, painter: Painter) -> tuple[Floats, Callable[[int, Mood], Floats]]:
        """One for each in its usual mood, and what gives the look of a kind in any."""

        @cache
        def in_mood(kind: int, mood: Mood) -> Floats:
            return instance_of(painter, *self.kinds[kind], mood)[spheres.POSE_COLUMNS :]

        usual = np.array([instance_of(painter, *kind) for kind in self.kinds])
        return usual.take(self.kind_numbers, axis=0), in_mood

    @cached_property
    def shadows(self) -> tuple[Slots, Floats]:
        """The indices of those that cast a shadow, and an instance for each, at its offset."""
        rows = np.zeros((len(self.kinds), flat.FLAT_COLUMNS))
        for row, (_, material, _) in zip(rows, self.kinds, strict=True):
            if material and material.shadow.alpha:
                row[flat.CENTRE] = material.shadow_offset
                row[flat.FILL] = row[flat.FILL_TO] = material.shadow
        rows = rows.take(self.kind_numbers, axis=0)
        [casting] = rows[:, flat.FILL.stop - 1].nonzero()
        return casting, rows.take(casting, axis=0)


@derived(Sphere, Held, Cover, Floor)
def _spheres_of(world: World) -> _Spheres:
    # Largest first, so that no fin or leaf hides a small piece. Covers lie over all.
    held, floors, covers = (set(world.having(kind)) for kind in (Held, Floor, Cover))
    rows = [row for row in world.query(Sphere) if row[0] not in held]
    rows.sort(key=lambda row: (row[0] not in floors, row[0] in covers, -row[0].prefab.radius))
    known: dict[object, int] = {}
    kinds, numbers, blinks = list[_Kind](), list[int](), list[tuple[float, int]]()
    for index, (entity, sphere) in enumerate(rows):
        prefab, usual = entity.prefab, entity.prefab.components.get(Sphere)
        if (key := prefab if usual and vars(usual) == vars(sphere) else entity) not in known:
            known[key] = len(kinds)
            kinds.append(_Kind(sphere, material_of(world.definition, sphere), prefab.radius))
        numbers.append(known[key])
        if sphere.moods and sphere.moods.blink:
            phase = entity.id * _BLINK_STEP % _BLINK_EVERY
            blinks += (phase, index), (phase + _BLINK_EVERY, index)
    index_of = {entity.id: index for index, (entity, _) in enumerate(rows)}
    return _Spheres(index_of, slots(entity for entity, _ in rows), kinds, numbers, sorted(blinks))


@paints(Layer.PIECES, 3, of=(Sphere,))
def paint_spheres(painter: Painter, scene: Scene) -> None:
    """Paints every sphere of a world, and before them their shadows."""
    shown = _spheres_of(scene.world)
    if not shown.kinds:
        return
    state = shown, painter.setting, painter.density
    usual, in_mood = scene.kept(paint_spheres, state, partial(shown.instances, painter))
    rows = usual.copy()
    transforms = scene.world.transforms.blended(shown.slots, scene.progress)
    rows[:, spheres.AT] = transforms[:, POSITION]
    rows[:, spheres.SIZE] = transforms[:, RADIUS] * transforms[:, SCALE]
    rows[:, spheres.TURN] = transforms[:, ANGLE]
    moods = _blinking(scene, shown) | _wobbling(scene, shown, rows) | _alarmed(scene, shown, rows)
    for index, mood in moods.items():
        rows[index, spheres.POSE_COLUMNS :] = in_mood(shown.kind_numbers[index], mood)
    _paint_shadows(painter, *shown.shadows, rows)
    painter.spheres(rows)


def _blinking(scene: Scene, shown: _Spheres) -> dict[int, Mood]:
    phase, blinks = -scene.time % _BLINK_EVERY, shown.blinks
    start, end = bisect(blinks, (phase, 0)), bisect(blinks, (phase + _BLINK_SECONDS, 0))
    return {index: Mood.BLINK for _, index in blinks[start:end]}


def _wobbling(scene: Scene, shown: _Spheres, rows: Floats) -> dict[int, Mood]:
    moods = {}
    for id, wobble in scene.wobbles.items():
        if (index := shown.index_of.get(id)) is None:
            continue
        if wobble.born:
            rows[index, spheres.SIZE] *= scene.growth_of(wobble)
            continue
        rows[index, spheres.SQUASH] = _SQUASH * wobble.strength * scene.swing_of(wobble)
        if wobble.strength > _WINCE_STRENGTH:
            moods[index] = Mood.WINCE
    return moods


def _alarmed(scene: Scene, shown: _Spheres, rows: Floats) -> dict[int, Mood]:
    moods = {}
    for _, zone in scene.world.query(Zone):
        for id, ticks in zone.stays.items():
            if zone.alarm is not None and ticks * TICK >= zone.alarm and id in shown.index_of:
                rows[shown.index_of[id], spheres.FLUSH] = 0.3 + 0.22 * math.sin(
                    scene.idle_time * 12
                )
                moods[shown.index_of[id]] = Mood.WORRY
    return moods


def _paint_shadows(painter: Painter, casting: Slots, shadows: Floats, instances: Floats) -> None:
    if len(casting):
        rows, casters = shadows.copy(), instances.take(casting, axis=0)
        rows[:, flat.CENTRE] += casters[:, spheres.AT]
        rows[:, flat.HALF_SIZE] = rows[:, flat.CORNERS] = casters[:, spheres.SIZE, None]
        rows[:, flat.BLUR] = casters[:, spheres.SIZE] * _SHADOW_BLUR
        painter.flats(rows)
