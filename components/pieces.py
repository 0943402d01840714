"""Pieces, and the groups that alike ones form."""

from engine.definition.spec import setting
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
    fixed: bool = setting("Whether it stays in its cell, whatever slides, falls or shoves.", False)

    def kind_of(self, prefab: Prefab) -> str:
        """What it must share with others to be alike."""
        return WILD if self.wild else self.kind or prefab.name


class Grouped(Event, name="grouped"):
    """Enough alike pieces are joined. By contact, it comes every tick until they part."""

    pieces: list[Entity] = setting("The group.")
    kind: str = setting("What they have in common.")
