"""Dealing pieces from a pool."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from components.supply import Supply
from engine.events import Started
from engine.expression.fields import Formula
from engine.expression.operators import item, kind_of
from engine.expression.scope import Scope
from engine.prefab import Prefab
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
    """A random prefab of a supply's pool."""
    return drawn_from(supply.pool, Scope(world)).name


def drawn_from(
    source: Formula, scope: Scope, suits: Callable[[Prefab], bool] | None = None
) -> Prefab:
    """A random prefab of a pool: one that suits, if any does."""
    world = scope.world

    def draw(pool: Any) -> Prefab:
        if not isinstance(pool, str | list | tuple | dict):
            raise TypeError(f"a pool is a list of prefabs or a map of weights, not {kind_of(pool)}")
        for weight in pool.values() if isinstance(pool, dict) else ():
            if not isinstance(weight, int | float):
                raise TypeError(f"a weight is a number, not {kind_of(weight)}")
        if suits and not isinstance(pool, str):
            weights = pool if isinstance(pool, dict) else Counter(pool)
            suited = {
                k: w for k, w in weights.items() if w > 0 and suits(world.definition.prefab(k))
            }
            pool = suited or pool
        return world.definition.prefab(pool if isinstance(pool, str) else world.random.pick(pool))

    with world.random.used_by(f"pool of {world.random.user}" if suits else "supply"):
        return source.converted(scope, draw)


def _deal(world: World, supply: Supply) -> str:
    if supply.waiting:
        return supply.waiting.pop(0)
    scope, turn = Scope(world), supply.dealt
    supply.dealt += 1
    if supply.opening and turn < len(supply.opening.items(scope)):
        return supply.opening.converted(scope, partial(_opener, world, turn))
    return deal_from_pool(world, supply)


def _opener(world: World, turn: int, names: Any) -> str:
    if not isinstance(names, list | tuple | str):
        raise TypeError(f"an opening is a list of prefabs, not {kind_of(names)}")
    return world.definition.prefab(names if isinstance(names, str) else item(names, turn)).name
