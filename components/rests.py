"""Staying in one spot."""

from engine.definition.spec import setting, state
from engine.definition.values import Length, Position, Seconds
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component


class Rest(Component, name="rest"):
    """Raises `rested` each time that the entity has stayed near one spot for a while."""

    seconds: Seconds = setting("How long it must stay.", 1.0, gt=0)
    within: Length = setting("How far it may wander meanwhile.", 8.0)
    spot: Position | None = state("Where the present stay began.", None)
    ticks: int = state("Ticks that it has lasted.", 0)


class Rested(Event, name="rested"):
    """An entity has hardly moved for the time that its `rest` names."""

    entity: Entity = setting("The entity.")
