"""Smooth ways to a position, an angle or a scale."""

from typing import Literal

from pydantic import FiniteFloat

from engine.definition.spec import setting, state
from engine.definition.values import Position, Seconds
from engine.easing import Ease
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component

Goal = Literal["x", "y", "angle", "scale"]


class Tween(Component, name="tween"):
    """Carries the entity smoothly to a position, an angle or a scale. Its body follows."""

    at: Position | None = setting("Where it goes.", None)
    angle: float | None = setting("Degrees that it turns to.", None)
    scale: float | None = setting("What its radius ends up multiplied by.", None, gt=0, le=100)
    seconds: Seconds = setting("How long it takes.", 0.3)
    ease: Ease = setting("The curve of its progress.", "in_out")
    repeat: bool = setting("Whether it goes back and forth for ever.", False)
    start: dict[Goal, FiniteFloat] = state("The values that it set out from.", {})
    ticks: int = state("Ticks counted so far.", 0)


class Arrived(Event, name="arrived"):
    """A tween has finished."""

    entity: Entity = setting("The entity that had it.")
