"""The registry of painters: functions that each draw one thing of a world, back to front."""

from collections.abc import Callable
from enum import IntEnum
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., None])

_LAST = 100


class Layer(IntEnum):
    """From back to front."""

    SCENERY = 1
    """What seldom changes: land, tiles and pictures at the back."""
    UNDER_PIECES = 2
    PIECES = 3
    OVER_PIECES = 4
    WIDGETS = 5
    OVER_WIDGETS = 6
    TOP = 7

    @property
    def in_world(self) -> bool:
        """Whether it zooms, pans and shakes with the board. If not, it stays on the canvas."""
        return self not in (Layer.WIDGETS, Layer.TOP)


class Registered(NamedTuple):
    """A painter, with its place in its layer."""

    order: int
    paint: Callable[[Any, Any], None]
    of: tuple[type[Any], ...]


PAINTERS: dict[Layer, list[Registered]] = {layer: [] for layer in Layer}


def paints(layer: Layer, order: int = _LAST, *, of: tuple[type[Any], ...] = ()) -> Callable[[F], F]:
    """Has `paint(painter, scene)` called for every frame. By default it ends its layer.

    With `of`, it is called only while some entity has one of those components.
    """

    def register(paint: F) -> F:
        PAINTERS[layer].append(Registered(order, paint, of))
        PAINTERS[layer].sort(key=itemgetter(0))
        return paint

    return register
