"""Turns spheres into instances of sphere.glsl."""

import math
from enum import IntEnum

import numpy as np

from components.looks import Material, Moods, Sphere
from components.prefab_look import PrefabLook
from engine.transform import Floats
from engine.units import Point
from systems.render import fitting
from systems.render.painter import NO_REGION, Painter

# The first columns of an instance, which change every frame. The rest come from its look.
POSE_COLUMNS = 7
AT, SIZE, TURN, SQUASH, FLUSH, OPACITY = slice(0, 2), 2, 3, 4, 5, 6
REACH = 7
"""The first of those: how far it can draw from its centre, in radii."""
_MOST_LOOKS = 600
_GLOW_REACH = 0.55  # As in the shader.

_THICKEST_OUTLINE = 0.14  # In radii, so that a tiny preview is not all outline.
_NO_BOX = (-1, -1, 1, 1)
_UNPOSED = (0, 0, 0, 0, 0, 0, 1)
_UNFITTED = (0,) * 6
_PLAIN = Material.model_construct()
_NO_MOODS = Moods.model_construct()


class Mood(IntEnum):
    """Which face shows. A later one wins."""

    USUAL = 0
    BLINK = 1
    WINCE = 2
    WORRY = 3


def instance_of(
    painter: Painter,
    sphere: Sphere,
    material: Material | None,
    radius: float,
    mood: Mood = Mood.USUAL,
) -> Floats:
    """A sphere's instance, opaque and yet without a place or a size. It must not be changed."""
    known: dict[object, tuple[Floats, object]] = painter.atlas.table("spheres", _MOST_LOOKS)
    parts = (material, *vars(sphere).values())  # Entities share these with their prefab.
    if (key := (radius, mood, painter.symbols, painter.density, *map(id, parts))) not in known:
        known[key] = _instance(painter, sphere, material or _PLAIN, radius, mood), parts
    return known[key][0]


def _instance(
    painter: Painter, sphere: Sphere, material: Material, radius: float, mood: Mood
) -> Floats:
    outline = min(material.outline_width / radius, _THICKEST_OUTLINE)
    moods, radii = sphere.moods or _NO_MOODS, 2 * sphere.reach
    reaches = [1 + max(outline, _GLOW_REACH * bool(material.glow.alpha))]
    art: tuple[float, ...] = (*_NO_BOX, *NO_REGION)
    face: tuple[float, ...] = (*_NO_BOX, *NO_REGION)
    if file := sphere.art or sphere.photo:
        span = 2 if sphere.photo else radii
        share = outline and max(round(outline / span, 4), 1e-4)
        stamp = painter.stamp(file, span * radius, share, round_=bool(sphere.photo))
        art = (*(edge * span for edge in stamp.box), *stamp.region)
        reaches.append(stamp.reach * span)
    in_mood = (None, moods.blink, moods.wince, moods.worry)[mood]
    if file := (painter.symbols and sphere.symbol) or in_mood or sphere.face:
        stamp = painter.stamp(file, radii * radius)
        face = (*(edge * radii for edge in stamp.box), *stamp.region)
        reaches.append(stamp.reach * radii)
    rim = material.outline.faded(1 if outline else 0)
    finish = (material.softness, material.gloss, outline, math.radians(material.swirl))
    paints = (*sphere.color, *material.shade, *rim, *material.glow, *finish, *material.core)
    wrap = (material.tumble > 0, math.radians(material.tumble), *_UNFITTED)
    return np.array((*_UNPOSED, max(reaches), *paints, *art, *face, *wrap), np.float32)


def previewed_radii(painter: Painter) -> set[float]:
    """The sizes at which spheres have been shown out of play."""
    return painter.atlas.remembered("previewed radii", set)


def lone_sphere(
    painter: Painter, piece: PrefabLook, at: Point, radius: float, *, in_play: bool = False
) -> Floats:
    """The instance of a sphere that is no entity, moved as the painter is.

    Unless it is `in_play` it faces front, and pays no heed to glass.
    """
    if piece.sphere is None or radius <= 0:
        return np.zeros((0, 0))
    rows = instance_of(painter, piece.sphere, piece.material, radius)[None].copy()
    rows[0, : SIZE + 1] = *painter.offset.moved(at, painter.scale), radius * painter.scale
    rows[0, OPACITY] = painter.opacity
    if in_play:
        fitting.hold(rows, painter.jars)
    else:
        rows[0, fitting.TUMBLE] = 0
        previewed_radii(painter).add(radius)
    return rows
