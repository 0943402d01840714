"""Things that stand beside a board, and can be tapped or moved about."""

from typing import Annotated

from engine.definition.spec import setting, state
from engine.definition.values import Position
from engine.entity import Entity
from engine.events import Event
from engine.expression.fields import ALWAYS, Judgement, constant, naming
from engine.prefab import Component


class Prop(Component, name="prop"):
    """Stands beside the cells, as a building or an ornament does. A tap on it raises `tapped`."""

    moves: Judgement = setting("Whether the pointer can carry `it` off.", constant(False))
    to: Annotated[Judgement, naming("at")] = setting("Whether `it` can stand `at` a point.", ALWAYS)
    pressed_at: Position | None = state("Where a press on it began, while that may be a tap.", None)
    home: Position | None = state("Where it stood, while it is carried.", None)

    def needs_radius(self) -> bool:
        """To be pressed by."""
        return True


class Relocated(Event, name="relocated"):
    """A prop has been put down in a new place."""

    prop: Entity = setting("The prop.")
    at: Position = setting("Where it stands now.")
