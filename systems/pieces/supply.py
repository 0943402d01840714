"""Dealing pieces from a pool."""

from typing import Any

from components.supply import Supply
from engine.events import Started
from engine.expression.scope import Scope
from engine.system import Phase, System
from engine.world import World


class Deal(System, name="supply", phase=Phase.INPUT):
    """Keeps `current` and `next` of every `supply` filled."""

    reads = (Supply,)
    hears = (Started,)

    def hear(self, world: World, event: Started) -> None:
        """Deals before the first tick, so that the first frame is complete."""
        self.update(world)

    def update(self, world: World) -> None:
        """Fills whatever is empty."""
        for _, supply in world.query(Supply):
            supply.current = supply.current or _deal(world, supply)
            supply.next = supply.next or _deal(world, supply)


def take(world: World, supply: Supply) -> str:
    """Uses up the current prefab, and moves the others along."""
    taken, supply.current, supply.next = supply.current, supply.next, _deal(world, supply)
    return taken


def deal_from_pool(world: World, supply: Supply) -> str:
    """A random prefab of the pool."""

    def draw(pool: Any) -> str:
        return world.definition.prefab(
            pool if isinstance(pool, str) else world.random.pick(pool)
        ).name

    return supply.pool.converted(Scope(world), draw)


def _deal(world: World, supply: Supply) -> str:
    if supply.waiting:
        return supply.waiting.pop(0)
    scope, turn = Scope(world), supply.dealt
    supply.dealt += 1
    if supply.opening and turn < len(supply.opening.items(scope)):
        return supply.opening.converted(
            scope, lambda names: world.definition.prefab(names[turn]).name
        )
    return deal_from_pool(world, supply)
