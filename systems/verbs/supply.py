"""Verbs that rearrange what a `supply` holds."""

from components.supply import Supply
from engine.definition.spec import setting
from engine.entity import Entity
from engine.expression.fields import Expression, PrefabExpression
from engine.expression.scope import Scope
from systems.pieces.supply import deal_from_pool
from systems.verbs.entities import OnEntities


class Swap(OnEntities, name="swap"):
    """Exchanges `current` and `next`."""

    def act(self, scope: Scope, entity: Entity) -> None:
        """Swaps in one supply."""
        if supply := entity.get(Supply):
            supply.current, supply.next = supply.next, supply.current


class Load(OnEntities, name="load"):
    """Puts a prefab into a supply as `next`. What was there waits its turn."""

    prefab: PrefabExpression = setting("What to put in.")

    def act(self, scope: Scope, entity: Entity) -> None:
        """Loads one supply."""
        if supply := entity.get(Supply):
            supply.waiting = [*filter(None, [supply.next]), *supply.waiting]
            supply.next = self.prefab.converted(scope, scope.world.definition.prefab).name


class Redeal(OnEntities, name="redeal"):
    """Replaces certain prefabs that a supply holds with others from its pool."""

    prefabs: Expression = setting("The names of those to replace.")

    def act(self, scope: Scope, entity: Entity) -> None:
        """Looks through one supply."""
        if supply := entity.get(Supply):
            unwanted = self.prefabs.items(scope)
            supply.current, supply.next, *supply.waiting = (
                deal_from_pool(scope.world, supply) if name in unwanted else name
                for name in (supply.current, supply.next, *supply.waiting)
            )
