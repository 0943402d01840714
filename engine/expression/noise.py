"""Numbers that look random but depend only on what they are given, to generate things from."""

import math

from engine.chance import fraction_of
from engine.definition.values import as_number
from engine.expression.functions import function


@function()
def scatter(seed: float | str, *more: float | str) -> float:
    """A number from 0 up to, and without, 1, always the same for the same numbers or words."""
    return fraction_of(
        ":".join(v if isinstance(v, str) else str(as_number(v)) for v in (seed, *more))
    )


@function()
def noise(point: tuple[float, float], seed: float | str) -> float:
    """The same, but alike for points that are near: hills and hollows about 1 apart."""
    (column, across), (row, down) = ((math.floor(v), _smooth(v % 1)) for v in point)
    return math.fsum(
        scatter(seed, column + x, row + y)
        * (across if x else 1 - across)
        * (down if y else 1 - down)
        for x in (0, 1)
        for y in (0, 1)
    )


def _smooth(share: float) -> float:
    return share * share * (3 - 2 * share)
