"""Builds the meshes of models, and photographs them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from operator import call
from pathlib import Path
from typing import Any

import numpy as np

from components.models import Assembly, Solid
from engine.gl import meshes, studio
from engine.gl.programs import source_of
from engine.gl.raster import MOST_WIDTH, Raster, baked_raster
from engine.projection import rotation, view
from engine.storage.cache import Arrays, cached
from engine.transform import Floats
from engine.units import WHITE
from systems.render.painter import Work

_MIRROR = np.diag([-1.0, 1.0, 1.0])
_RING_SIDES = 8
_FORM = ("shape", "points", "curved", "thickness", "taper", "round", "sides", "smooth")


def portrait(
    camera: studio.Studio, models: Mapping[str, Assembly], name: str, width: int, work: Work = call
) -> Raster:
    """A model at so many pixels to its unit. The box is from its origin, in its units."""

    def make() -> Arrays:
        model, mesh = models[name], work(mesh_of, models, name)
        span = float(np.ptp(mesh[:, meshes.PLACE], axis=0).max())
        pixels, seen = min(width, MOST_WIDTH / max(span, 1e-3)), view(0, model.pitch)
        raster = camera.photograph([(mesh, studio.ONCE)], seen, pixels, model.shadow)
        return {"pixels": raster.pixels, "box": np.array(raster.box)}

    if ready := baked_raster(recipe := recipe_of(models, name), width):
        return ready
    arrays = cached(method() + f"{recipe} {width}".encode(), make)
    return Raster(arrays["pixels"], tuple(arrays["box"].tolist()))


@cache
def method() -> bytes:
    """Part of every recipe, so that better meshes or light never show an old cache."""
    files = (__file__, meshes.__file__, studio.__file__)
    return b"".join(Path(file).read_bytes() for file in files) + source_of("mesh").encode()


def mesh_of(models: Mapping[str, Assembly], name: str) -> Floats:
    """All the solids of a model, in their places."""
    placed = []
    for part in models[name].parts:
        size = (1, 1, 1) if part.shape == "box" and not part.use else part.size
        mesh = mesh_of(models, part.use) if part.use else _painted(part)
        if part.use and part.color:
            mesh[:, meshes.PAINT][:, :3] = part.color[:3]
        mesh = meshes.moved(mesh, np.diag(size) @ rotation(*part.turn), part.at)
        copies = [mesh] + [
            meshes.moved(mesh, rotation(*np.multiply(part.spin, n)), np.multiply(part.step, n))
            for n in range(1, part.copies)
        ]
        placed += copies + [meshes.moved(copy, _MIRROR, 0) for copy in copies if part.mirror]
    return np.concatenate(placed)


def _painted(part: Solid) -> Floats:
    form = {name: getattr(part, name) for name in (*_FORM, *["size"] * (part.shape == "box"))}
    mesh, color = _unpainted(**form).copy(), part.color or WHITE
    mesh[:, meshes.PAINT] = *color[:3], part.gloss, part.glow
    if part.color_to:
        height = (mesh[:, 1:2] - mesh[:, 1].min()) / max(np.ptp(mesh[:, 1]), 1e-6)
        mesh[:, meshes.PAINT][:, :3] += height * np.subtract(part.color_to[:3], color[:3])
    return mesh


@lru_cache(maxsize=32)
def _unpainted(**form: Any) -> Floats:
    """Most solids are one of a few balls and cylinders."""
    part = Solid.model_construct(**form)
    return meshes.shaded(_shape(part), 0, smooth=part.smooth)


def _shape(part: Solid) -> Floats:
    points = np.array(part.points)
    if part.curved and part.points:
        points = meshes.curved(points, closed=part.shape == "slab")
    radii = [thickness / 2 for thickness in part.thickness]
    match part.shape:
        case "ball":
            return meshes.ball(part.sides)
        case "box":
            return meshes.box(part.size, part.round)
        case "cylinder" | "cone":
            top = 0.0 if part.shape == "cone" else part.taper / 2
            return meshes.lathe([(0.5, -0.5), (top, 0.5)], part.sides)
        case "ring":
            turn = np.linspace(0, 2 * np.pi, _RING_SIDES + 1)
            section = np.column_stack(
                (0.5 + radii[0] * (np.cos(turn) - 1), radii[0] * np.sin(turn))
            )
            return meshes.lathe(section, part.sides, closed=False)
        case "lathe":
            return meshes.lathe(points, part.sides)
        case "tube":
            return meshes.tube(points, radii, part.sides)
        case "slab":
            return meshes.slab(points, part.thickness[0], part.round)


def recipe_of(models: Mapping[str, Assembly], name: str) -> str:
    """All that a model's shape and colours depend on."""
    used = {part.use: None for part in models[name].parts if part.use}
    return repr(models[name]) + "".join(recipe_of(models, other) for other in used)
