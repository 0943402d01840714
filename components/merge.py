"""Groups that become the next tier."""

from components.busy import Busy
from engine.definition.spec import setting, state
from engine.definition.values import Paint, Position
from engine.entity import Entity
from engine.events import Event


class Merged(Event, name="merged"):
    """A group has become one piece of the next tier, or has vanished if it was of the last."""

    prefab: str = setting("What merged.")
    tier: int = setting("The tier of what merged.")
    parts: list[Entity] = setting("The pieces that merged.")
    size: int = setting("How many were in the group, with those that were left over.")
    into: str = setting("The prefab of the result. Empty if there is none.")
    result: Entity | None = setting("The new piece, if any.")
    results: list[Entity] = setting("All the new pieces, where a recipe gives several.")
    at: Position = setting("Where it happened.")
    radius: float = setting("The radius of what merged.")
    color: Paint = setting("The sphere colour of what merged.")


class Settling(Busy, name="settling"):
    """Marks the result of a merge, until it may merge in turn. The `merge` system attaches it."""

    activity = "waiting"

    ticks: int = state("Ticks left.", 0)
