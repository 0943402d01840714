"""Turns spheres into instances of sphere.glsl."""

import math
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np

from components.looks import Material, Moods, Sphere
from components.prefab_look import PrefabLook
from engine.transform import Floats
from engine.units import Point
from systems.render import fitting
from systems.render.painter import NO_REGION, Painter

# The first columns of an instance, which change every frame. The rest come from its look.
POSE_COLUMNS, COLUMNS = 7, 56
AT, SIZE, TURN, SQUASH, FLUSH, OPACITY = slice(0, 2), 2, 3, 4, 5, 6
REACH = 7
"""The first of those: how far it can draw from its centre, in radii."""
_GLOW = fitting.PULSES.start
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


class _Look(NamedTuple):
    """All that spheres which look the same have in common."""

    radius: float
    paints: tuple[float, ...]
    outline: float
    art: Path | None
    faces: tuple[Path | None, ...]
    symbol: Path | None
    reach: float
    is_photo: bool
    tumble: float


def _look_of(sphere: Sphere, material: Material | None, radius: float) -> _Look:
    material = material or _PLAIN
    moods = sphere.moods or _NO_MOODS
    outline = min(material.outline_width / radius, _THICKEST_OUTLINE)
    edge = material.outline.faded(1 if outline else 0)
    finish = (material.softness, material.gloss, outline, math.radians(material.swirl))
    return _Look(
        radius,
        (*sphere.color, *material.shade, *edge, *material.glow, *finish, *material.core),
        outline,
        sphere.art or sphere.photo,
        tuple(face or sphere.face for face in (None, moods.blink, moods.wince, moods.worry)),
        sphere.symbol,
        sphere.reach,
        bool(sphere.photo),
        math.radians(material.tumble),
    )


def instance_of(
    painter: Painter,
    sphere: Sphere,
    material: Material | None,
    radius: float,
    mood: Mood = Mood.USUAL,
) -> Floats:
    """A sphere's instance, opaque and yet without a place or a size. It must not be changed."""
    known: dict[object, tuple[Floats, object]] = painter.atlas.remembered("spheres", dict)
    parts = (material, *vars(sphere).values())  # Entities share these with their prefab.
    if (key := (radius, mood, painter.symbols, painter.density, *map(id, parts))) not in known:
        if len(known) > _MOST_LOOKS:
            known.clear()
        known[key] = _instance(painter, _look_of(sphere, material, radius), mood), parts
    return known[key][0]


def _instance(painter: Painter, look: _Look, mood: Mood) -> Floats:
    radii, reaches = 2 * look.reach, [0.0]
    art: tuple[float, ...] = (*_NO_BOX, *NO_REGION)
    face: tuple[float, ...] = (*_NO_BOX, *NO_REGION)
    if look.art:
        span = 2 if look.is_photo else radii
        outline = look.outline and max(round(look.outline / span, 4), 1e-4)
        stamp = painter.stamp(look.art, span * look.radius, outline, round_=look.is_photo)
        art = (*(edge * span for edge in stamp.box), *stamp.region)
        reaches.append(stamp.reach * span)
    if file := (painter.symbols and look.symbol) or look.faces[mood]:
        stamp = painter.stamp(file, radii * look.radius)
        face = (*(edge * radii for edge in stamp.box), *stamp.region)
        reaches.append(stamp.reach * radii)
    ball = 1 + max(look.outline, _GLOW_REACH * bool(look.paints[_GLOW - REACH - 1]))
    wrap = (look.tumble > 0, look.tumble, *_UNFITTED)
    return np.array((*_UNPOSED, max(ball, *reaches), *look.paints, *art, *face, *wrap), np.float32)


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
