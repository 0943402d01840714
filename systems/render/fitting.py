"""Fits spheres into the glass that holds them, and picks the leanest program that can draw them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from engine.transform import Floats

SphereProgram = Literal["sphere", "sphere TUCKED", "sphere WRAPPED", "sphere MIXED"]

# Columns of an instance of sphere.glsl.
PULSES, PICTURES = [23, 27, 31], [38, 46]
WRAPPED, TUMBLE, _CLOCK, _JAR, _HALF_WIDTH = 48, 49, 50, slice(51, 56), 54


class Jar(NamedTuple):
    """The room inside a glass container, in canvas units."""

    corner: float
    x: float
    rim: float
    half_width: float
    height: float


@dataclass
class Fitting:
    """What the spheres of a frame must know of their scene."""

    jars: list[Jar] = field(default_factory=list)
    time: float = 0.0

    def hold(self, rows: Floats) -> None:
        """Gives each instance the nearest jar. The shader finds whether it is inside."""
        if len(self.jars) == 1:
            rows[:, _JAR] = self.jars[0]
        elif self.jars:
            jars = np.array(self.jars)
            _, x, rim, half_width, height = jars.T
            beside = np.abs(rows[:, :1] - x) - half_width
            above, below = rim - rows[:, 1:2], rows[:, 1:2] - rim - height
            away = np.maximum(np.maximum(beside, above), below)
            away[away <= 0] = 0
            # Of two that hold it, one stands in the other, and the narrower counts.
            rows[:, _JAR] = jars[(away + half_width * 1e-6).argmin(axis=1)]

    def program_for(self, rows: Floats) -> SphereProgram:
        """The program for some instances. Those that pulse get the time, to count as changed."""
        wrapped = np.count_nonzero(rows[:, WRAPPED])
        if not (wrapped or (rows[0, _HALF_WIDTH] and rows[:, PICTURES].any())):
            return "sphere"
        rows[:, _CLOCK] = rows[:, PULSES].any(axis=1) * self.time
        if not wrapped:
            return "sphere TUCKED"
        return "sphere WRAPPED" if wrapped == len(rows) else "sphere MIXED"
