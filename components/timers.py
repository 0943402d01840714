"""Timers."""

from engine.definition.spec import setting, state
from engine.definition.values import Seconds
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component


class Timer(Component, name="timer"):
    """Raises `rang` some time after the entity appears."""

    shorthand = "seconds"

    seconds: Seconds = setting("The wait.")
    repeat: bool = setting("Whether it starts over each time.", False)
    ticks: int = state("Ticks counted so far.", 0)


class Rang(Event, name="rang"):
    """A timer has run out."""

    entity: Entity = setting("The entity with the timer.")
