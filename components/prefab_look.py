"""A prefab's look, apart from its game."""

from pathlib import Path
from typing import NamedTuple

from components.looks import Material, Sphere
from components.models import Assembly, Figure
from engine.loading.definition import Definition
from engine.prefab import Prefab


class PrefabLook(NamedTuple):
    """All that it takes to draw a prefab of any game, such as on a card of the launcher."""

    sphere: Sphere | None
    material: Material | None
    picture: Path | None
    model: str
    models: dict[str, Assembly]
    """That model and those that it uses."""

    @staticmethod
    def of(definition: Definition, prefab: Prefab) -> "PrefabLook":
        """The look of a prefab. A figure comes before a sphere."""
        if figure := prefab.get(Figure):
            every = definition.all(Assembly)
            name = (
                figure.model.source
                if figure.model and figure.model.source in every
                else prefab.name
            )
            used = [name] * (name in every)
            for user in used:
                used += {part.use for part in every[user].parts if part.use} - set(used)
            return PrefabLook(None, None, figure.picture, name, {k: every[k] for k in used})
        sphere = prefab.get(Sphere)
        return PrefabLook(sphere, material_of(definition, sphere), None, "", {})


def material_of(definition: Definition, sphere: Sphere | None) -> Material | None:
    """The material that a sphere names."""
    return definition.all(Material)[sphere.material] if sphere and sphere.material else None
