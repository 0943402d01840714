"""The fixed orthographic camera. The ground is the plane y = 0; the screen's y points down."""

import math
from functools import lru_cache

import numpy as np

from engine.transform import Floats


@lru_cache(maxsize=512)
def rotation(x: float, y: float, z: float) -> Floats:
    """A matrix for row vectors that turns by degrees about z, then x, then y, counter-clockwise."""
    from pyrr import matrix33

    about_z, about_x, about_y = (
        matrix33.create_from_axis_rotation(np.eye(3)[axis], math.radians(angle))
        for axis, angle in ((2, z), (0, x), (1, y))
    )
    turned: Floats = about_z @ about_x @ about_y
    return turned


@lru_cache(maxsize=64)
def view(yaw: float, pitch: float) -> Floats:
    """A matrix for row vectors, from the world to right, down and away from the camera."""
    from pyrr import matrix44

    eye = np.array([0.0, 0.0, 1.0]) @ rotation(-min(pitch, 89.99), yaw, 0)
    looking = matrix44.create_look_at(eye, np.zeros(3), np.array([0.0, 1.0, 0.0]))
    flat = matrix44.create_orthogonal_projection(-1, 1, 1, -1, -1, 1)
    seen: Floats = (looking @ flat)[:3, :3]
    return seen
