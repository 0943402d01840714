"""Areas that notice what enters, leaves and stays."""

from typing import Literal

from engine.definition.spec import setting, state
from engine.definition.values import Position, Seconds, Tag
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component


class Zone(Component, name="zone"):
    """A rectangle that times each visitor on its own."""

    unhashed = ("pending",)

    start: Position = setting("One corner, from the entity's position.", alias="from")
    end: Position = setting("The opposite corner.", alias="to")
    watches: Tag = setting("The tag of what it notices.", "piece")
    by: Literal["centre", "edge"] = setting("Which part must be inside.", "centre")
    limit: Seconds | None = setting("A stay longer than this raises `overstayed`.", None)
    alarm: Seconds | None = setting("A visitor looks alarmed after this long.", None)
    stays: dict[int, int] = state("Ticks that each visitor has been inside, by id.", {})
    longest: float = state("Seconds of the longest present stay.", 0.0)
    pending: set[int] = state("Ids of the visitors that have not overstayed yet.", set())


class ZoneEvent(Event):
    """Something about one visitor of one zone."""

    zone: Entity = setting("The entity with the zone.")
    visitor: Entity = setting("The visitor.")


class Entered(ZoneEvent, name="entered"):
    """An entity has come into a zone."""


class Left(ZoneEvent, name="left"):
    """An entity has moved out of a zone. Being removed there does not count."""


class Overstayed(ZoneEvent, name="overstayed"):
    """An entity has been inside a zone, without a break, for longer than its limit."""
