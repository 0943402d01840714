"""Which bodies pass through each other, as pymunk's filters."""

from collections.abc import Iterator, Sequence
from functools import cache

import pymunk

from components.bodies import Body, Container
from engine.entity import Entity
from engine.faults import FaultError
from engine.prefab import Prefab
from engine.world import World

_MOST_LAYERS = 32  # The bits of a filter.
_FIXED = 1  # Shapes of one group never meet.


def filters_for(
    world: World, parts: Sequence[tuple[Entity, Body | Container]]
) -> Iterator[pymunk.ShapeFilter]:
    """A filter for each body. Those with the same of the ignored tags share a bit."""
    ignored = [part.ignores if type(part) is Body else () for _, part in parts]
    tags = {tag for own in ignored for tag in own}
    chosen = [(tag, world.selection(tag)) for tag in tags]
    layers = [frozenset([tag for tag, it in chosen if entity.has(it)]) for entity, _ in parts]
    bits = {layer: 1 << index for index, layer in enumerate(dict.fromkeys(layers))}
    if len(bits) > _MOST_LAYERS:
        message = f"The tags that bodies ignore sort them into over {_MOST_LAYERS} layers."
        raise FaultError.at(None, f"{message} Give those that belong together one tag.")

    @cache
    def filter_of(free: bool, layer: frozenset[str], own: tuple[str, ...]) -> pymunk.ShapeFilter:
        passed = sum(bit for other, bit in bits.items() if not other.isdisjoint(own))
        mask = pymunk.ShapeFilter.ALL_MASKS() ^ passed
        return pymunk.ShapeFilter(0 if free else _FIXED, bits[layer], mask)

    return map(
        filter_of, [type(p) is Body and p.motion == "free" for _, p in parts], layers, ignored
    )


def stops(world: World, entity: Entity | None, piece: Prefab) -> bool:
    """Whether an entity's body would stop a piece of a prefab."""
    own, other = piece.get(Body), entity and entity.get(Body)
    if entity and own and any(entity.has(world.selection(tag)) for tag in own.ignores):
        return False
    return not (other and (other.sensor or not set(other.ignores).isdisjoint(piece.tags)))
