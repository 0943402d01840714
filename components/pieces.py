"""Pieces, the groups that alike ones form, and merging."""

from engine.definition.spec import setting
from engine.definition.values import Paint, Position
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component


class Piece(Component, name="piece"):
    """Marks what is in play, as opposed to scenery."""

    kind: str = setting("Pieces of one kind are alike. By default, the prefab's name.", "")
    groups: bool = setting("Whether it joins groups at all.", True)


class Grouped(Event, name="grouped"):
    """Enough alike pieces are joined. It comes every tick until something parts them."""

    pieces: list[Entity] = setting("The group.")
    kind: str = setting("What they have in common.")


class Merged(Event, name="merged"):
    """A group has become one piece of the next tier, or has vanished if it was of the last."""

    prefab: str = setting("What merged.")
    tier: int = setting("The tier of what merged.")
    parts: list[Entity] = setting("The pieces that merged.")
    into: str = setting("The prefab of the result. Empty if there is none.")
    result: Entity | None = setting("The new piece, if any.")
    at: Position = setting("Where it happened.")
    radius: float = setting("The radius of what merged.")
    color: Paint = setting("The sphere colour of what merged.")
