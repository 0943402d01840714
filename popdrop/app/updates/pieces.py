"""Saved pieces whose prefabs have other components now, or whose systems are gone."""

from collections.abc import Collection

from components.cannon import Shot
from components.drag import Held
from components.grid import Cell, Cover, Falling, Grid, Queued
from components.merge import Settling
from components.pops import Popping
from components.tweens import Tween
from engine.loading.definition import Definition
from engine.prefab import Component
from engine.snapshot import StoredEntity
from engine.world import World
from popdrop.app.save_format import SavedBoard
from systems.grid.board import seat, spot_of

_NEVER_ATTACHED = ("camera", "cannon", "cover", "drag", "rest")
"""For a save that does not say what a prefab had: these would come back from their state alone."""
_GOING: dict[type[Component], str] = {Popping: "pops", Shot: "shots", Falling: "anchoring"}
_PASSING: dict[type[Component], str] = {Settling: "merge", Held: "drag", Tween: "tweens"}


def parts_of(world: World) -> dict[str, list[str]]:
    """The components of each prefab that is on the board."""
    prefabs = dict.fromkeys(entity.prefab for entity in world.entities.values())
    return {p.name: [kind.keyword for kind in p.components] for p in prefabs if p.name}


def without_lost_parts(definition: Definition, board: SavedBoard) -> SavedBoard:
    """What play has changed in a component must not bring it back once its prefab has lost it."""

    def kept(stored: StoredEntity) -> StoredEntity:
        if (prefab := definition.prefabs.get(stored.prefab)) is None:
            return stored
        had: Collection[str] = board.setting.parts.get(stored.prefab, _NEVER_ATTACHED)
        lost = {*had} - {kind.keyword for kind in prefab.components}
        components = {k: fields for k, fields in stored.components.items() if k not in lost}
        return stored.model_copy(update={"components": components})

    return board.model_copy(update={"entities": list(map(kept, board.entities))})


def settle_pieces(world: World, board: SavedBoard) -> None:
    """Ends what no system is left to end, and gives a cell to what is no longer a cover."""
    for kind, system in _GOING.items():
        for entity in () if world.runs(system) else world.having(kind):
            world.remove(entity)
    for entity, tween in () if world.runs("tweens") else world.query(Tween):
        if not entity.prefab.get(Tween):
            entity.transform.scale = tween.scale or entity.transform.scale
    for kind, system in _PASSING.items():
        for entity in () if world.runs(system) else world.having(kind):
            if kind is Held and not entity.get(Cell):  # It was only lent by a hand.
                world.remove(entity)
            elif not entity.prefab.get(kind):
                world.detach(entity, kind)
    if world.having(Grid):
        _seat_former_covers(world, board)
        return
    for entity in world.having(Queued):
        world.remove(entity)
    for entity in world.having(Cell):
        world.detach(entity, Cell)


def _seat_former_covers(world: World, board: SavedBoard) -> None:
    for stored in board.entities:
        entity = world.entities.get(stored.id)
        host = world.entities.get(stored.components.get("cover", {}).get("host", -1))
        if entity and host and not entity.get(Cover) and (spot := spot_of(host)):
            seat(world, entity, spot)
