"""Functions through which a level sees the game around it."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from engine.codes import Dare
from engine.expression.functions import function
from engine.loading.overlays import LevelGroup
from engine.store import derived
from engine.world import World


@function(steady=True)
def level_names(world: World) -> list[str]:
    """The names of all levels, in order."""
    return [name for name, _ in world.definition.route]


@function(steady=True)
def worlds(world: World) -> list[dict[str, Any]]:
    """Each world's `name`, `title`, `color` and `sights`, and its `first` and `last` numbers."""
    return _worlds(world)


@derived()
def _worlds(world: World) -> list[dict[str, Any]]:
    declared, found, last = world.definition.all(LevelGroup), [], 0
    for name, levels in groupby(world.definition.route, itemgetter(1)):
        group, first = declared.get(name) or LevelGroup.model_construct(), last + 1
        last += len(list(levels))
        looks = {"title": group.title, "color": group.color, "sights": list(group.sights)}
        found.append({"name": name, "first": first, "last": last, **looks})
    return found


@function()
def deal_code(world: World, score: float) -> str:
    """A short code for this deal and a score. Whoever enters it has that score in `rival`."""
    definition = world.definition
    return Dare(definition.level.mode, world.random.seed, int(score)).code(definition.id)


@function()
def deal_of_today(world: World) -> bool:
    """Whether the seed is the one that `deal: daily` gives today."""
    return world.random.seed == world.clock.seed_of_today
