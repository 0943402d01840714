"""Waiting for activity to stop."""

from typing import Annotated

from engine.definition.spec import setting, state
from engine.definition.values import OneOrMore, Tag
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component


class Lull(Component, name="lull"):
    """Raises `settled` when the last of some kinds of activity has stopped."""

    of: Annotated[tuple[Tag, ...], OneOrMore] = setting(
        "Tags. While any entity has one, it is busy.", min_length=1
    )
    busy: bool = state("Whether it is waiting.", False)


class Settled(Event, name="settled"):
    """What a `lull` waits for has stopped."""

    entity: Entity = setting("The entity with the lull.")
