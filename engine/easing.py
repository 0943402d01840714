"""Curves from 0 to 1, shared by tweens and by what is only drawn."""

from collections.abc import Callable
from typing import Literal

Ease = Literal["linear", "in", "out", "in_out", "overshoot"]

_OVERSHOOT = 1.7

CURVES: dict[Ease, Callable[[float], float]] = {
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: 1 - (1 - t) ** 2,
    "in_out": lambda t: t * t * (3 - 2 * t),
    "overshoot": lambda t: 1 + (_OVERSHOOT + 1) * (t - 1) ** 3 + _OVERSHOOT * (t - 1) ** 2,
}


def eased(curve: Ease, progress: float) -> float:
    """A curve's height. Progress outside 0 to 1 counts as the nearer end."""
    return 0.0 if progress <= 0 else 1.0 if progress >= 1 else CURVES[curve](progress)
