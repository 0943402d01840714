"""The directions of a board, by name."""

from typing import Any

from engine.expression.operators import kind_of
from engine.faults import hint
from engine.units import DIRECTIONS, Spot

SIDES = ("left", "right", "up", "down")
CORNERS = ("up_left", "up_right", "down_left", "down_right")

_NAMES = {vector: name for name, vector in DIRECTIONS.items()}


def as_direction(value: Any) -> str:
    """The name of a direction, which may also be given as a step such as `[0, 1]`."""
    if isinstance(value, list | tuple) and all(isinstance(part, int | float) for part in value):
        value = _NAMES.get(tuple(value), value)
    if not isinstance(value, str):
        raise TypeError(f"a direction such as `left` is needed, not {kind_of(value)}")
    if value not in DIRECTIONS:
        advice = hint(value, DIRECTIONS) or f" They are {', '.join(DIRECTIONS)}."
        raise ValueError(f"there is no direction `{value}`.{advice}")
    return value


def opposite(direction: str) -> str:
    """The way back."""
    across, down = DIRECTIONS[direction]
    return _NAMES[-across, -down]


def aslant(direction: str) -> list[str]:
    """The two directions that lie next to one."""
    x, y = DIRECTIONS[direction]
    return [name for name, (a, b) in DIRECTIONS.items() if abs(a - x) + abs(b - y) == 1]


def progress(spot: Spot, direction: str) -> int:
    """A number that grows with each step in a direction, on squares and on hexes."""
    across, down = DIRECTIONS[direction]
    return spot[0] * across + 2 * spot[1] * down
