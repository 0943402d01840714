"""The one marker by which a system tells the others that it is at work on a piece."""

from typing import ClassVar, Literal

from engine.entity import Entity
from engine.prefab import Component
from engine.store import Store, derived

Activity = Literal["carried", "arriving", "leaving", "waiting"]


class Busy(Component):
    """The base of the components that take a piece out of ordinary play for a while.

    A busy piece joins no group, unless it only waits in a cell. Its `activity` says more:

    - `carried`: it keeps its cell, but is not drawn back to it.
    - `arriving`: it is about to take a cell.
    - `leaving`: its cell counts as free already.
    - `waiting`: it is about to act, so the board is not yet as it will be.
    """

    activity: ClassVar[Activity]


@derived(Busy)
def busy(world: Store, *activities: Activity) -> set[Entity]:
    """The entities that are busy with one of these."""
    kinds = (kind for kind in Busy.__subclasses__() if kind.activity in activities)
    return {entity for kind in kinds for entity in world.having(kind)}
