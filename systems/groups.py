"""Detection: groups of alike pieces."""

from collections import defaultdict
from typing import Self

from pydantic import model_validator

from components.bodies import Contacts
from components.pieces import Grouped, Piece
from engine.definition.spec import Spec, setting
from engine.system import Phase, System
from engine.world import World
from systems.graphs import groups


class FindGroups(System, name="groups", phase=Phase.DETECT):
    """Raises `grouped` for alike pieces that are joined by contact."""

    class Settings(Spec):
        """How large a group is."""

        least: int = setting("Pieces that make a group.", 2, ge=2)
        most: int | None = setting("Pieces that one group takes; the rest are left over.", None)

        @model_validator(mode="after")
        def _in_order(self) -> Self:
            if self.most is not None and self.most < self.least:
                raise ValueError("`most` cannot be below `least`.")
            return self

    settings: Settings

    def update(self, world: World) -> None:
        """Links alike neighbours and reports each group."""
        kinds = world.derived(FindGroups, lambda: _kinds(world))
        alike = [
            (a, b)
            for a, b in world.shared(Contacts).pairs
            if a in kinds and kinds[a] == kinds.get(b)
        ]
        if not alike:
            return
        links: dict[int, list[int]] = defaultdict(list)
        for a, b in sorted(alike):
            links[a].append(b)
            links[b].append(a)
        for group in groups(links, self.settings.least, self.settings.most):
            world.emit(Grouped(pieces=[world.entities[id] for id in group], kind=kinds[group[0]]))


def _kinds(world: World) -> dict[int, str]:
    pieces = world.query(Piece)
    return {entity.id: piece.kind or entity.prefab.name for entity, piece in pieces if piece.groups}
