"""Timers."""

from engine.definition.spec import setting, state
from engine.definition.values import Seconds
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component


class Timer(Component, name="timer"):
    """Raises `rang` some time after the entity appears."""

    shorthand = "seconds"
    unhashed = ("pending",)

    seconds: Seconds = setting("The wait. Shortened below what has passed, it rings at once.")
    repeat: bool = setting("Whether it starts over each time.", False)
    ticks: int = state("Ticks counted so far.", 0)
    pending: bool = state("Whether it has begun to count, and has yet to ring.", False)


class Rang(Event, name="rang"):
    """A timer has run out."""

    entity: Entity = setting("The entity with the timer.")
