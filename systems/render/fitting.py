"""Fits spheres into the glass that holds them, and picks the leanest program that can draw them."""

from typing import Literal, NamedTuple

import numpy as np

from engine.transform import Floats

SphereProgram = Literal["sphere", "sphere TUCKED", "sphere WRAPPED", "sphere MIXED"]

# Columns of an instance of sphere.glsl.
PULSES, PICTURES = slice(23, 32, 4), slice(38, 47, 8)
WRAPPED, TUMBLE, CLOCK, _JAR, _HALF_WIDTH = 48, 49, 50, slice(51, 56), 54


class Jar(NamedTuple):
    """The room inside a glass container, in canvas units."""

    corner: float
    x: float
    rim: float
    half_width: float
    height: float


def hold(rows: Floats, jars: list[Jar]) -> None:
    """Gives each instance the nearest jar. The shader finds whether it is inside."""
    if len(jars) == 1:
        rows[:, _JAR] = tuple(jars[0])
    elif jars:
        table = np.array(jars)
        _, x, rim, half_width, height = table.T
        beside = np.abs(rows[:, :1] - x) - half_width
        above, below = rim - rows[:, 1:2], rows[:, 1:2] - rim - height
        away = np.maximum(np.maximum(beside, above), below)
        away[away <= 0] = 0
        # Of two that hold it, one stands in the other, and the narrower counts.
        rows[:, _JAR] = table[(away + half_width * 1e-6).argmin(axis=1)]


def program_for(rows: Floats) -> SphereProgram:
    """The leanest program for some instances."""
    if wrapped := np.count_nonzero(rows[:, WRAPPED]):
        return "sphere WRAPPED" if wrapped == len(rows) else "sphere MIXED"
    tucked = rows.item(0, _HALF_WIDTH) and np.count_nonzero(rows[:, PICTURES])
    return "sphere TUCKED" if tucked else "sphere"
