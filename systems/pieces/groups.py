"""Detection: groups of alike pieces, joined by contact or by the sides of cells."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Literal, Self

from pydantic import model_validator

from components.bodies import Body, Contacts
from components.grid import Landed
from components.pieces import WILD, Grouped, Piece
from engine.definition.spec import Spec, setting
from engine.definition.values import Length
from engine.entity import Entity
from engine.prefab import Prefab
from engine.system import Phase, System
from engine.transform import RADIUS, SCALE, X, Y
from engine.units import Point, Spot
from engine.world import World
from systems.graphs import flood, groups
from systems.grid.board import Board, board_of, board_under, spot_of
from systems.pieces.kinds import kind_at, kind_of_prefab, kinds_of
from systems.previews import JoinsPieces, JudgesGroups, MeetsPieces

_TOUCH = 1.0  # Bodies at rest, and the end of a sweep, are this near to touching.


class FindGroups(System, JoinsPieces, MeetsPieces, JudgesGroups, name="groups", phase=Phase.DETECT):
    """Raises `grouped` for alike pieces that are joined."""

    class Settings(Spec):
        """What a group is."""

        through: Literal["contact", "grid"] = setting(
            "Touching bodies group at any time; on a grid, a piece that lands starts it.", "contact"
        )
        least: int = setting("Pieces that make a group.", 2, ge=2)
        most: int | None = setting("Pieces that one group takes; the rest are left over.", None)
        wild: Literal["all", "largest", "smallest", "lowest", "highest"] = setting(
            "Which groups a wild piece that lands starts: all, or one by its size or its tier.",
            "all",
        )
        gap: Length = setting("Round bodies this near count as touching.", 0.0, le=100)

        @model_validator(mode="after")
        def _in_order(self) -> Self:
            if self.most is not None and self.most < self.least:
                raise ValueError("`most` cannot be below `least`.")
            return self

    settings: Settings
    raises = (Grouped,)
    hears = (Landed,)
    _without_pairs: tuple[object, object] = (
        None,
        None,
    )  # Kinds and contacts that hold no alike pair.

    def update(self, world: World) -> None:
        """Reports the groups among touching bodies."""
        if self.settings.through != "contact":
            return
        kinds, pairs = kinds_of(world), world.shared(Contacts).pairs
        if self._without_pairs[0] is kinds and self._without_pairs[1] is pairs:
            return
        alike = (
            {(a, b) for a, b in pairs if a in kinds and kinds[a] == kinds.get(b)}
            if kinds
            else set()
        )
        if self.settings.gap:
            alike.update(_near_misses(world, kinds, self.settings.gap))
        elif not alike:
            self._without_pairs = kinds, pairs
        links: dict[int, list[int]] = defaultdict(list)
        for a, b in sorted(alike):
            links[a].append(b)
            links[b].append(a)
        for group in groups(links, self.settings.least, self.settings.most):
            world.emit(Grouped(pieces=[world.entities[id] for id in group], kind=kinds[group[0]]))

    def hear(self, world: World, event: Landed) -> None:
        """Reports the groups that a landed piece is in, with that piece first."""
        kind, spot = kinds_of(world).get(event.piece.id), spot_of(event.piece)
        if self.settings.through != "grid" or kind is None or spot is None:
            return
        board = board_under(world, event.piece)
        for match, group in self._chosen(world, board, _joined_on_grid(world, board, spot, kind)):
            pieces = list(dict.fromkeys(board.pieces[spot] for spot in group))
            if len(pieces) >= self.settings.least:
                world.emit(Grouped(pieces=pieces[: self.settings.most], kind=match))

    def _chosen(
        self, world: World, board: Board, found: dict[str, list[Spot]]
    ) -> list[tuple[str, list[Spot]]]:
        """A tie goes to the kind that is touched first: to the left, right, above or below."""
        choice = self.settings.wild
        enough = [pair for pair in found.items() if len(pair[1]) >= self.settings.least]
        if choice == "all" or len(enough) < 2:
            return enough or list(found.items())

        def rank(pair: tuple[str, list[Spot]]) -> int:
            own = (board.pieces[s] for s in pair[1] if kind_at(world, board, s) == pair[0])
            return len(pair[1]) if choice in ("largest", "smallest") else next(own).prefab.tier

        return [(max if choice in ("largest", "highest") else min)(enough, key=rank)]

    def kinds(self, world: World) -> dict[int, str]:
        """Busy pieces and those beneath a cover or a blocker are left out."""
        return kinds_of(world)

    def joined(
        self, world: World, prefab: Prefab, spot: Spot, home: Spot | None
    ) -> list[list[Spot]]:
        """A wild piece is in one for each kind that it touches."""
        if not ((piece := prefab.get(Piece)) and piece.groups):
            return []
        found = _joined_on_grid(world, board := board_of(world), spot, piece.kind_of(prefab), home)
        every = self.settings.wild == "all"
        return [
            group for _, group in (found.items() if every else self._chosen(world, board, found))
        ]

    def met(self, world: World, prefab: Prefab, at: Point) -> list[Entity]:
        """On a grid, from the cell at that point. Bodies are taken to be round, and to stay put."""
        if self.settings.through == "grid":
            spot = (board := board_of(world)).spot_at(at)
            found = self.joined(world, prefab, spot, None) if spot else []
            return list(dict.fromkeys(board.pieces[s] for group in found for s in group[1:]))
        kind, gap = kind_of_prefab(prefab), max(self.settings.gap, _TOUCH)
        alike = (world.entities[id] for id, other in kinds_of(world).items() if other == kind)
        bodies = [entity for entity in alike if entity.get(Body)]
        discs = [(at, prefab.radius)]
        discs += [(e.transform.at, e.prefab.radius * e.transform.scale) for e in bodies]

        def touching(index: int) -> Iterator[int]:
            centre, radius = discs[index]
            return (i for i, (c, r) in enumerate(discs) if math.dist(centre, c) <= radius + r + gap)

        return [bodies[index - 1] for index in flood([0], touching, self.settings.most)[1:]]

    def takes(self, world: World, prefab: Prefab, size: int) -> bool:
        """From `least` on."""
        return size >= self.settings.least


def _near_misses(world: World, kinds: dict[int, str], gap: float) -> Iterator[tuple[int, int]]:
    """The pairs of alike bodies that are within a gap, by a sweep from left to right."""
    bodies = world.having(Body)
    rows = world.rows_of(Body)[:, [X, Y, RADIUS, SCALE]].tolist()
    discs = sorted(
        (kinds[body.id], x - radius * scale, x, y, radius * scale, body.id)
        for body, (x, y, radius, scale) in zip(bodies, rows, strict=True)
        if body.id in kinds
    )
    for index, (kind, _, x, y, radius, a) in enumerate(discs, 1):
        for other, left, x2, y2, radius2, b in islice(discs, index, None):
            if other != kind or left > x + radius + gap:
                break
            if math.hypot(x2 - x, y2 - y) <= radius + radius2 + gap:
                yield min(a, b), max(a, b)


def _joined_on_grid(
    world: World, board: Board, start: Spot, kind: str, without: Spot | None = None
) -> dict[str, list[Spot]]:
    """The cells that a piece of a kind at `start` is joined to, nearest first.

    A wild piece gives a list for each kind that it touches. `without` counts as empty.
    """
    cells, kinds = board.shape, kinds_of(world)

    def seen_at(spot: Spot) -> str | None:
        return (
            kinds.get(board.pieces[spot].id) if spot in board.pieces and spot != without else None
        )

    def reach(*wanted: str) -> list[Spot]:
        return flood([start], lambda spot: (s for s in cells.around(spot) if seen_at(s) in wanted))

    if kind != WILD:
        return {kind: reach(kind, WILD)}
    touched = (seen_at(near) for spot in reach(WILD) for near in cells.around(spot))
    return {
        match: reach(match, WILD) for match in dict.fromkeys(touched) if match and match != WILD
    }
