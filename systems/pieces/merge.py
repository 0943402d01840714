"""Consequence: a group becomes the next tier of its chain."""

from collections.abc import Iterable
from statistics import fmean
from typing import Literal

from components.busy import busy
from components.grid import Landed
from components.merge import Merged, Settling
from components.pieces import Grouped, Piece
from components.tweens import Tween
from engine.definition.spec import Spec, setting
from engine.definition.values import Seconds
from engine.entity import Entity
from engine.expression.fields import ALWAYS, Judgement
from engine.expression.scope import Scope
from engine.placement import Count
from engine.prefab import Prefab
from engine.system import Phase, System
from engine.units import Point, ticks_in
from engine.world import World
from systems.grid.board import board_under, seat, spot_of
from systems.previews import JudgesGroups, MergesGroups


class Merge(System, JudgesGroups, MergesGroups, name="merge", phase=Phase.RULES):
    """Replaces each group with the next tier, and raises `merged`.

    Bodies merge at their middle. On a grid they merge in the cell of the piece that landed, and
    the results land in their turn.
    """

    class Settings(Spec):
        """What a group gives, and how that arrives."""

        recipe: dict[Count, Count] = setting(
            "So many parts give so many results, largest first. By default, all give one.", {}
        )
        last: Literal["vanishes", "stays"] = setting("What a chain's last tier does.", "vanishes")
        grow: Seconds = setting("Time to swell from its parts' size, which spares the pile.", 0.15)
        pause: Seconds = setting(
            "The wait before a result can merge again, so that a chain can be followed.", 0.2
        )
        cascades: Judgement = setting(
            "On a grid: whether `it`, a result, merges on by itself, or waits for a move.", ALWAYS
        )

    settings: Settings
    raises = (Merged,)
    hears = (Grouped,)
    needs = ("groups",)

    def takes(self, world: World, prefab: Prefab, size: int) -> bool:
        """If the recipe uses any of it. A wild piece is taken to join a group that it would."""
        if (piece := prefab.get(Piece)) and piece.wild and not prefab.chain:
            return size >= min(self.settings.recipe, default=0)
        return self._portions(prefab, size, last=not world.definition.next_tier(prefab))[0] > 0

    def result_of(self, world: World, prefab: Prefab, size: int) -> Prefab | None:
        """The next tier."""
        return world.definition.next_tier(prefab) if self.takes(world, prefab, size) else None

    def always_cascades(self) -> bool:
        """Unless a recipe or a condition has a say."""
        return not self.settings.recipe and self.settings.cascades is ALWAYS

    def _portions(self, prefab: Prefab, size: int, *, last: bool) -> tuple[int, int]:
        """How many parts of a group are used up, and how many results they give."""
        if not prefab.chain or (last and self.settings.last == "stays"):
            return 0, 0
        left, results = size, 0
        for parts, gives in sorted((self.settings.recipe or {size: 1}).items(), reverse=True):
            times, left = divmod(left, parts)
            results += times * gives
        return size - left, 0 if last else min(results, size - left)

    def update(self, world: World) -> None:
        """Lands the results whose wait is over."""
        for entity, settling in world.query(Settling):
            settling.ticks -= 1
            if settling.ticks <= 0 and entity not in busy(world, "carried"):
                world.detach(entity, Settling)
                if spot_of(entity) and self.settings.cascades(Scope(world, it=entity)):
                    world.emit(Landed(piece=entity, at=entity.transform.at, played=False))
                    return  # One at a time, so that each sees what the one before has left.

    def hear(self, world: World, event: Grouped) -> None:
        """Merges a group, if all of it is still there."""
        group = event.pieces
        prefab = next((p.prefab for p in group if p.prefab.name == event.kind), group[0].prefab)
        into = world.definition.next_tier(prefab)
        used, count = self._portions(prefab, len(group), last=into is None)
        if not used or not all(piece.alive for piece in group):
            return
        parts, spot = group[:used], spot_of(group[0])
        board = board_under(world, group[0]) if spot else None
        at = board.cells.centre(spot) if board and spot else _mean(p.transform.at for p in parts)
        for part in parts:
            world.remove(part)
        results = [self._bear(world, into, at, parts, part) for part in parts[:count] if into]
        world.emit(Merged.of(world, prefab, parts, len(group), results, at))

    def _bear(
        self, world: World, prefab: Prefab, at: Point, parts: list[Entity], heir_of: Entity
    ) -> Entity:
        result = world.create(prefab, at)
        world.attach(result, Settling(ticks=ticks_in(self.settings.pause)))
        if spot := spot_of(heir_of):
            seat(world, result, spot, board_under(world, heir_of).key)
            return result
        result.transform.velocity = _mean(part.transform.velocity for part in parts)
        grows = self.settings.grow and world.runs("tweens")
        if grows and 0 < heir_of.prefab.radius < prefab.radius:
            result.transform.scale = heir_of.prefab.radius / prefab.radius
            result.transform.snap()
            world.attach(result, Tween(scale=1.0, seconds=self.settings.grow, ease="out"))
        return result


def _mean(points: Iterable[Point]) -> Point:
    return Point(*map(fmean, zip(*points, strict=True)))
