"""Groups that become the next tier."""

from components.busy import Busy
from components.tiles import color_of
from engine.definition.spec import setting, state
from engine.definition.values import Paint, Position
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Prefab
from engine.units import Point
from engine.world import World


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
    color: Paint = setting("The colour of what merged.")

    @staticmethod
    def of(
        world: World,
        prefab: Prefab,
        parts: list[Entity],
        size: int,
        results: list[Entity],
        at: Point,
    ) -> "Merged":
        """The event for some parts and what they have given."""
        return Merged(
            prefab=prefab.name,
            tier=prefab.tier,
            parts=parts,
            size=size,
            into=results[0].prefab.name if results else "",
            result=results[0] if results else None,
            results=results,
            at=at,
            radius=prefab.radius,
            color=color_of(world, parts[0]),
        )


class Settling(Busy, name="settling"):
    """Marks the result of a merge, until it may merge in turn. The `merge` system attaches it."""

    activity = "waiting"

    ticks: int = state("Ticks left.", 0)
