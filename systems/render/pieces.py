"""Paints the entities that are spheres, all at once, with their shadows, moods and wobbles."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from components.drag import Held
from components.grid import Cover, Floor
from components.looks import Sphere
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
from systems.render.spheres import Look, Mood, look_columns, look_of

_BLINK_EVERY, _BLINK_SECONDS = 4.7, 0.14
_WINCE_STRENGTH = 0.45
_MOODS = list(Mood)
_SQUASH = 0.13
_SHADOW_BLUR = 0.6  # In radii.


@dataclass
class _Spheres:
    """The spheres of a world, as arrays."""

    index_of: dict[int, int]
    slots: Slots
    looks: list[Look]
    look_numbers: NDArray[np.intp]
    blink_phases: Floats
    shadows: Floats | None
    """Each one's colour and offset, unless none has any."""
    table: Floats
    """An instance for each look in each mood. Those that have been needed are `filled`."""
    filled: set[int] = field(default_factory=set)
    made_for: object = None


@derived(Sphere, Held, Cover, Floor)
def _spheres_of(world: World) -> _Spheres:
    # Largest first, so that no fin or leaf hides a small piece. Covers lie over all.
    held = world.having(Held)
    covers = set(world.having(Cover))
    rows = sorted(
        (row for row in world.query(Sphere) if row[0] not in held),
        key=lambda row: (not row[0].get(Floor), row[0] in covers, -row[0].prefab.radius),
    )
    numbers: dict[Look, int] = {}
    known: dict[object, int] = {}  # Entities share their prefab's settings, so few are looked at.
    look_numbers = np.empty(len(rows), np.intp)
    for index, (entity, sphere) in enumerate(rows):
        if (key := (entity.prefab, *map(id, vars(sphere).values()))) not in known:
            look = look_of(sphere, material_of(world.definition, sphere), entity.prefab.radius)
            known[key] = numbers.setdefault(look, len(numbers))
        look_numbers[index] = known[key]
    shadows = np.reshape([(*look.shadow[0], *look.shadow[1]) for look in numbers], (-1, 6))
    ids = [entity.id for entity, _ in rows]
    return _Spheres(
        {id: index for index, id in enumerate(ids)},
        slots(entity for entity, _ in rows),
        list(numbers),
        look_numbers,
        np.array(ids) * 1.618,
        shadows[look_numbers] if shadows[:, 3].any() else None,
        np.empty((len(numbers) * len(Mood), spheres.COLUMNS), np.float32),
    )


@paints(Layer.PIECES, 3)
def paint_spheres(painter: Painter, scene: Scene) -> None:
    """Paints every sphere of a world, and before them their shadows."""
    world = scene.world
    shown = _spheres_of(world)
    if not shown.looks:
        return
    transforms = world.transforms.blended(shown.slots, scene.progress)
    poses = np.zeros((len(transforms), spheres.POSE_COLUMNS))
    poses[:, spheres.AT] = transforms[:, POSITION]
    poses[:, spheres.SIZE] = transforms[:, RADIUS] * transforms[:, SCALE]
    poses[:, spheres.TURN] = transforms[:, ANGLE]
    poses[:, spheres.OPACITY] = 1
    blinking = (scene.time + shown.blink_phases) % _BLINK_EVERY < _BLINK_SECONDS
    moods = blinking.astype(np.intp)  # `Mood.BLINK` is 1.
    _wobble(scene, shown, poses, moods)
    _alarm(scene, shown, poses, moods)

    if shown.shadows is not None:
        _paint_shadows(painter, shown.shadows, poses)
    rows = _instances(painter, shown, shown.look_numbers * len(Mood) + moods)
    rows[:, : spheres.POSE_COLUMNS] = poses
    painter.spheres(rows)


def _instances(painter: Painter, shown: _Spheres, kinds: NDArray[np.intp]) -> Floats:
    if shown.made_for != (setting := (painter.setting, painter.density)):
        shown.made_for, shown.filled = setting, set()
    for kind in set(np.bincount(kinds).nonzero()[0].tolist()) - shown.filled:
        look, mood = divmod(kind, len(Mood))
        columns = look_columns(painter, shown.looks[look], _MOODS[mood])
        shown.table[kind, spheres.POSE_COLUMNS :] = columns
        shown.filled.add(kind)
    return shown.table.take(kinds, axis=0)


def _wobble(scene: Scene, shown: _Spheres, poses: Floats, moods: NDArray[np.intp]) -> None:
    for id, wobble in scene.wobbles.items():
        if (index := shown.index_of.get(id)) is None:
            continue
        swing = scene.swing_of(wobble)
        if wobble.born:
            poses[index, spheres.SIZE] *= scene.growth_of(wobble)
            continue
        poses[index, spheres.SQUASH] = _SQUASH * wobble.strength * swing
        if wobble.strength > _WINCE_STRENGTH:
            moods[index] = Mood.WINCE


def _alarm(scene: Scene, shown: _Spheres, poses: Floats, moods: NDArray[np.intp]) -> None:
    flush = 0.3 + 0.22 * math.sin(scene.idle_time * 12)
    for _, zone in scene.world.query(Zone):
        for id, ticks in zone.stays.items():
            if zone.alarm is not None and ticks * TICK >= zone.alarm and id in shown.index_of:
                poses[shown.index_of[id], spheres.FLUSH] = flush
                moods[shown.index_of[id]] = Mood.WORRY


def _paint_shadows(painter: Painter, shadows: Floats, poses: Floats) -> None:
    radii = poses[:, spheres.SIZE, None]
    rows = np.zeros((len(poses), flat.FLAT_COLUMNS))
    rows[:, flat.CENTRE] = poses[:, spheres.AT] + shadows[:, 4:]
    rows[:, flat.HALF_SIZE] = rows[:, flat.CORNERS] = radii
    rows[:, flat.BLUR] = radii[:, 0] * _SHADOW_BLUR
    rows[:, flat.FILL] = rows[:, flat.FILL_TO] = shadows[:, :4]
    painter.flats(rows[shadows[:, 3] > 0])
