"""Rigid bodies, the containers that hold them, and their contacts."""

import math
from typing import Annotated, Literal, Self

from pydantic import model_validator

from engine.definition.spec import setting, state
from engine.definition.values import Fraction, Length, OneOrMore, Position, Tag
from engine.entity import Entity
from engine.events import Event
from engine.prefab import Component
from engine.units import Point


def _is_flat(corners: tuple[Point, ...]) -> bool:
    offsets = [corner.minus(corners[0]) for corner in corners]
    far = max(offsets, key=lambda offset: math.hypot(*offset))
    return all(abs(far.x * near.y - far.y * near.x) < 1e-9 for near in offsets)


class Body(Component, name="body"):
    """Takes part in physics: a circle of the entity's radius, unless it has another shape.

    Bounce and friction are those of two such bodies meeting. Unlike bodies meet with the
    geometric mean.
    """

    motion: Literal["free", "fixed"] = setting("Physics does not move a fixed body.", "free")
    bounce: Fraction = setting("Share of the speed that an impact gives back.", 0.3)
    friction: float = setting("Grip: 0 is ice, 1 is rubber.", 0.5, ge=0, le=10)
    mass: float | None = setting("By default it grows with the size.", None, ge=1e-3, le=1e9)
    box: Position | None = setting("Width and height of a box.", None)
    polygon: tuple[Position, ...] = setting("Corners of a convex shape, from the centre.", ())
    line: tuple[Position, ...] = setting("Points joined by segments, from the centre.", ())
    thickness: Length = setting("Thickness of a line.", 10.0, gt=0)
    ignores: Annotated[tuple[Tag, ...], OneOrMore] = setting(
        "Layers that it passes through unnoticed. A layer is all the bodies with a tag.", ()
    )
    sensor: bool = setting("Whether it raises `touched`, but stops nothing.", False)
    speed: float | None = setting("Units a second that it keeps once it moves.", None, gt=0, le=1e5)
    lowest: float = setting("With `speed`: least degrees from level.", 8.0, ge=0, le=90)

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if sum(map(bool, (self.box, self.polygon, self.line))) > 1:
            raise ValueError("A body takes one of `box`, `polygon` and `line`.")
        if len(self.polygon) in (1, 2) or len(self.line) == 1:
            raise ValueError("A `polygon` needs three points or more, and a `line` two.")
        if self.polygon and self.motion == "free" and _is_flat(self.polygon):
            raise ValueError("The corners of this `polygon` are all in a row. Make it a `line`.")
        if self.box and min(self.box) <= 0:
            raise ValueError("A `box` needs a width and a height above 0.")
        return self

    def needs_radius(self) -> bool:
        """Only a circle does."""
        return not (self.box or self.polygon or self.line)


class Container(Component, name="container"):
    """Fixed walls and a floor, open at the top. The entity stands at the middle of the opening."""

    width: Length = setting("Between the walls.", gt=0)
    height: Length = setting("From the rim to the floor.", gt=0)
    corner: Length = setting("Inner radius of the two bottom corners.", 0.0)
    wall: Length = setting("Thickness of the walls and floor.", 14.0, gt=0)
    guard: Length = setting("Height of unseen walls above the rim.", 0.0)
    bounce: Fraction = setting("As for a body.", 0.3)
    friction: float = setting("As for a body.", 0.5, ge=0, le=10)
    spilled: set[int] = state("Ids of the pieces that are outside.", set())

    @model_validator(mode="after")
    def _corners_fit(self) -> Self:
        if self.corner > min(self.width / 2, self.height):
            raise ValueError("`corner` can be at most the height, and half the width.")
        return self


class Contacts(Component, name="contacts"):
    """Which bodies touched during the last tick. Physics keeps one for the whole world."""

    pairs: set[tuple[int, int]] = state("Entity ids, the lower first.", set())


class Touched(Event, name="touched"):
    """Two bodies have come into contact."""

    a: Entity = setting("The older of the two.")
    b: Entity = setting("The younger.")
    at: Position = setting("Where they touch.")
    speed: float = setting("How fast they closed in, in units a second.")


class Spilled(Event, name="spilled"):
    """A piece is below a container's rim and outside it."""

    piece: Entity = setting("The piece.")
    container: Entity = setting("The container.")
