"""Pieces, the groups that alike ones form, and merging."""

from engine.definition.spec import setting, state
from engine.definition.values import Paint, Position
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component, Prefab

WILD = "*"


class Piece(Component, name="piece"):
    """Marks what is in play, as opposed to scenery."""

    kind: str = setting("Pieces of one kind are alike. By default, the prefab's name.", "")
    groups: bool = setting("Whether it joins groups at all.", True)
    wild: bool = setting("Whether, on a grid, it is like every kind that it touches.", False)
    pops: bool = setting("Whether the `pop` verb can take it.", True)

    def kind_of(self, prefab: Prefab) -> str:
        """What it must share with others to be alike."""
        return WILD if self.wild else self.kind or prefab.name


class Grouped(Event, name="grouped"):
    """Enough alike pieces are joined. By contact, it comes every tick until they part."""

    pieces: list[Entity] = setting("The group.")
    kind: str = setting("What they have in common.")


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


class Settling(Component, name="settling"):
    """Marks the result of a merge, until it may merge in turn. The `merge` system attaches it."""

    ticks: int = state("Ticks left.", 0)


class Popping(Component, name="popping"):
    """Marks a piece whose turn to pop is coming. The `pop` verb attaches it."""

    ticks: int = state("Ticks left.", 0)
    order: int = state("How many were ahead of it in its ripple.", 0)


class Popped(Event, name="popped"):
    """A piece has popped. Rules can still read it, and ask for its neighbours."""

    piece: Entity = setting("The piece.")
    at: Position = setting("Where it was.")
    color: Paint = setting("Its sphere colour.")
    order: int = setting("Its place in the ripple, from 0.")
