"""Consequence: a group becomes the next tier of its chain."""

from collections.abc import Iterable
from statistics import fmean

from components.looks import color_of
from components.pieces import Grouped, Merged
from components.timing import Tween
from engine.definition.spec import Spec, setting
from engine.definition.values import Seconds
from engine.entity import Entity
from engine.prefab import Prefab
from engine.system import Phase, System
from engine.units import Point
from engine.world import World


class Merge(System, name="merge", phase=Phase.RULES):
    """Replaces each group with one piece at its middle, and raises `merged`."""

    class Settings(Spec):
        """How the new piece arrives."""

        grow: Seconds = setting("Time to swell from its parts' size, which spares the pile.", 0.15)

    settings: Settings
    hears = (Grouped,)
    needs = ("groups", "tweens")

    def hear(self, world: World, event: Grouped) -> None:
        """Merges a group, if all of it is still there."""
        parts = event.pieces
        prefab = parts[0].prefab
        if not prefab.chain or not all(part.alive for part in parts):
            return
        at = _mean(part.transform.at for part in parts)
        for part in parts:
            world.remove(part)
        into = world.definition.next_tier(prefab)
        world.emit(
            Merged(
                prefab=prefab.name,
                tier=prefab.tier,
                parts=parts,
                into=into.name if into else "",
                result=self._bear(world, into, at, parts) if into else None,
                at=at,
                radius=prefab.radius,
                color=color_of(parts[0]),
            )
        )

    def _bear(self, world: World, prefab: Prefab, at: Point, parts: list[Entity]) -> Entity:
        result = world.create(prefab, at)
        result.transform.velocity = _mean(part.transform.velocity for part in parts)
        if self.settings.grow and 0 < parts[0].prefab.radius < prefab.radius:
            result.transform.scale = parts[0].prefab.radius / prefab.radius
            result.transform.snap()
            world.attach(result, Tween(scale=1.0, seconds=self.settings.grow, ease="out"))
        return result


def _mean(points: Iterable[Point]) -> Point:
    return Point(*map(fmean, zip(*points, strict=True)))
