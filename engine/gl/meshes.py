"""Triangle meshes from primitives, as pure functions. x is right, y up, z toward the viewer.

A shape is an array of triangles, each three points. A mesh is a row for each corner: position,
normal, colour, gloss and glow.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from engine.transform import Floats

PLACE, NORMAL, PAINT = slice(0, 3), slice(3, 6), slice(6, 11)
COLUMNS = 11
_CREASE = 0.6  # Faces whose normals have a smaller dot product meet in a sharp edge.


def skin(rings: Floats) -> Floats:
    """The triangles between successive rings of points. It does not close the rings."""
    a, b, c, d = rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]
    return np.stack((a, b, c, a, c, d), axis=2).reshape(-1, 3, 3)


def lathe(profile: ArrayLike, sides: int, *, closed: bool = True) -> Floats:
    """A line of `[radius, y]` points, swept round the y axis, and perhaps closed at both ends."""
    radii, heights = np.asarray(profile, float).T
    radii, heights = (
        np.pad(radii, int(closed))[:, None],
        np.pad(heights, int(closed), "edge")[:, None],
    )
    turn = np.linspace(0, 2 * np.pi, sides + 1) + np.pi / sides
    across = np.broadcast_arrays(radii * np.sin(turn), heights, radii * np.cos(turn))
    return skin(np.stack(across, axis=2))


def ball(sides: int) -> Floats:
    """A ball one unit wide."""
    latitudes = np.linspace(0, np.pi, max(2, sides * 2 // 3) + 1)
    return lathe(np.column_stack((np.sin(latitudes), -np.cos(latitudes))) / 2, sides)


def box(size: ArrayLike, rounding: float) -> Floats:
    """A box whose edges are rounded to a radius."""
    half = np.abs(size) / 2
    rounding = min(max(rounding, 1e-3), float(half.min()))
    quarter = np.linspace(1e-6, np.pi / 2 - 1e-6, 3)
    around = np.concatenate([quarter + turn * np.pi / 2 for turn in range(4)] + [quarter[:1]])
    up = np.concatenate((quarter - np.pi / 2, quarter))[:, None]
    outward = np.stack(
        np.broadcast_arrays(np.cos(up) * np.sin(around), np.sin(up), np.cos(up) * np.cos(around)), 2
    )
    rings = np.sign(outward) * (half - rounding) + outward * rounding
    return skin(np.concatenate((rings[:1] * (0, 1, 0), rings, rings[-1:] * (0, 1, 0))))


def tube(path: ArrayLike, radii: Sequence[float], sides: int) -> Floats:
    """A hose along a line of points. The radii are spread evenly over its length."""
    centres = np.asarray(path, float)
    along = _unit(np.gradient(centres, axis=0))
    side = _unit(np.cross(along[0], (0.31, 0.17, 0.93)))
    widths = np.interp(np.linspace(0, 1, len(centres)), np.linspace(0, 1, len(radii)), radii)
    turn = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    rings = []
    for centre, ahead, width in zip(centres, along, widths, strict=True):
        side = _unit(side - ahead * (side @ ahead))  # Carried along, so that it never twists.
        rings.append(centre + width * (np.cos(turn) * side + np.sin(turn) * np.cross(ahead, side)))
    first, last = (np.tile(end, (sides + 1, 1)) for end in (centres[0], centres[-1]))
    return skin(np.array([first, *rings, last]))


def slab(outline: ArrayLike, depth: float, puff: float) -> Floats:
    """An upright `[x, y]` outline with a depth, whose faces bulge by `puff`.

    The faces are fans, so the whole outline must be in sight of its middle.
    """
    points = np.asarray(outline, float)
    middle, loop = points.mean(axis=0), np.vstack((points, points[:1]))
    half = [(1.0, 0.0), (0.85, 0.55), (0.5, 0.9), (0.0, 1.0)]  # Share of the width, of the puff.
    steps = [(width, depth / 2 + rise * puff) for width, rise in half]
    steps = [(width, -z) for width, z in reversed(steps)] + steps
    rings = [np.insert(middle + (loop - middle) * width, 2, z, axis=1) for width, z in steps]
    return skin(np.array(rings))


def curved(points: ArrayLike, *, closed: bool = False, steps: int = 4) -> Floats:
    """A Catmull-Rom curve through some points."""
    knots = np.asarray(points, float)
    padded = np.pad(knots, ((1, 2 if closed else 1), (0, 0)), "wrap" if closed else "edge")
    a, b, c, d = (padded[shift : len(padded) - 3 + shift, None] for shift in range(4))
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    spans = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    curve: Floats = spans.reshape(-1, knots.shape[1])
    return curve if closed else np.vstack((curve, knots[-1:]))


def shaded(shape: Floats, paint: ArrayLike, *, smooth: bool = True) -> Floats:
    """A mesh of a shape. `paint` is colour, gloss and glow, for all corners or for each."""
    corners = shape.reshape(-1, 3)
    faces = np.repeat(np.cross(shape[:, 1] - shape[:, 0], shape[:, 2] - shape[:, 0]), 3, axis=0)
    mesh = np.empty((len(corners), COLUMNS), np.float32)
    mesh[:, PLACE], mesh[:, PAINT] = corners, paint
    mesh[:, NORMAL] = _unit(_smoothed(corners, faces) if smooth else faces)
    return mesh


def moved(mesh: Floats, matrix: Floats, by: ArrayLike) -> Floats:
    """A mesh whose points are multiplied by a 3 x 3 matrix, and then shifted."""
    result = mesh.copy()
    result[:, PLACE] = mesh[:, PLACE] @ matrix + np.asarray(by)
    result[:, NORMAL] = _unit(mesh[:, NORMAL] @ np.linalg.pinv(matrix).T)
    return result


def _smoothed(corners: Floats, faces: Floats) -> Floats:
    """For each corner, the sum of the faces around it that no crease parts from its own."""
    keys = np.round(corners * 1e4).astype(np.int64) @ (1, 2**20 + 7, 2**41 + 9)
    order = np.argsort(keys)
    first = np.searchsorted(keys[order], keys)
    counts = np.searchsorted(keys[order], keys, "right") - first
    starts = np.cumsum(counts) - counts
    own = np.repeat(np.arange(len(keys)), counts)
    other = order[np.repeat(first - starts, counts) + np.arange(counts.sum())]
    facing = _unit(faces)
    joined = (facing[own] * facing[other]).sum(axis=1, keepdims=True) > _CREASE
    summed: Floats = np.add.reduceat(faces[other] * joined, starts)
    return summed


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return unit
