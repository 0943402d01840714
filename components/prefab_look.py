"""A prefab's look, apart from its game."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.looks import Material, Painted, Picture, Sphere
from components.models import Assembly, Figure, models_for
from components.shapes import Footprint
from components.tiles import FlatLook, PieceLabel, Tile
from engine.expression.scope import Scope
from engine.faults import FaultError
from engine.loading.definition import Definition
from engine.prefab import Prefab
from engine.units import Spot
from engine.world import World

LOOKS = (Sphere, Tile, PieceLabel, Figure, Picture, Painted)
"""The components that a search leaves out."""


class PrefabLook(NamedTuple):
    """All that it takes to draw a prefab of any game, such as on a card of the launcher."""

    sphere: Sphere | None
    material: Material | None
    picture: Path | None
    model: str
    models: Mapping[str, Assembly]
    """That model and those that it uses."""
    flat: FlatLook = FlatLook()
    radius: float = 0.0
    """The size that the flat part is meant for."""
    cells: tuple[Spot, ...] = ()
    """For a shape: the cells that each look like this."""

    @staticmethod
    def of(definition: Definition, prefab: Prefab, scope: Scope | None = None) -> "PrefabLook":
        """The look of a prefab. A figure comes before a sphere."""
        cells: tuple[Spot, ...] = ()
        if (shape := prefab.get(Footprint)) and shape.of:
            prefab, cells = definition.prefab(shape.of), shape.cells
        rest = flat_look_of(definition, prefab, scope), prefab.radius, cells
        if figure := prefab.get(Figure):
            every = definition.all(Assembly)
            name = (
                figure.model.source
                if figure.model and figure.model.source in every
                else prefab.name
            )
            used = models_for(every, name) if name in every else {}
            return PrefabLook(None, None, figure.picture, name, used, *rest)
        sphere = prefab.get(Sphere)
        return PrefabLook(sphere, material_of(definition, sphere), None, "", {}, *rest)


def flat_look_of(definition: Definition, prefab: Prefab, scope: Scope | None) -> FlatLook:
    """A prefab's tile and label, unless they ask what only an entity knows."""
    if prefab.get(Tile) or prefab.get(PieceLabel):
        with suppress(FaultError):
            return FlatLook.of(prefab, scope or Scope(World(definition, seed=0)))
    return FlatLook()


def material_of(definition: Definition, sphere: Sphere | None) -> Material | None:
    """The material that a sphere names."""
    return definition.all(Material)[sphere.material] if sphere and sphere.material else None
