"""Placements: what a level starts with, laid out by point, row, arc or grid."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.definition.spec import Spec, setting
from engine.definition.values import Length, OneOrMore, Position, PrefabName
from engine.store import MOST_ENTITIES
from engine.units import CANVAS_CENTRE, Point

Count = Annotated[int, Field(ge=1, le=1000)]

_ON = 0.01  # A point this near a mirror is its own reflection.


def _spread(count: int) -> list[float]:
    return [index / (count - 1) for index in range(count)] if count > 1 else [0.5]


class Arc(Spec):
    """Part of a circle around the placement's point. Both ends count, unless they meet."""

    radius: Length = setting("The circle's radius.")
    start: float = setting("Degrees clockwise from the right.", 0.0, alias="from", ge=-1e9, le=1e9)
    end: float = setting("Degrees clockwise from the right.", 360.0, alias="to", ge=-1e9, le=1e9)


class Placement(Spec):
    """One entity at a point, or `count` of them along a row or an arc, or a grid of them."""

    prefab: Annotated[tuple[PrefabName, ...], OneOrMore] = setting(
        "What to place. Several take turns.", min_length=1
    )
    at: Position = setting("The point, the row's start, the arc's centre or the grid's corner.")
    to: Position | None = setting("The row's end, or the grid's opposite corner.", None)
    arc: Arc | None = setting("Lays them along an arc.", None)
    count: Count = setting("How many along the row or arc; the grid's columns.", 1)
    rows: Count = setting("The grid's rows.", 1)
    mirror: Literal["x", "y", "both"] | None = setting(
        "Places them again, reflected: `x` from left to right, `y` from top to bottom.", None
    )
    about: Position = setting("The point that they are reflected about.", CANVAS_CENTRE)

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if self.to and self.arc:
            raise ValueError("A placement takes `to` or `arc`, not both.")
        if (self.count > 1 and not (self.to or self.arc)) or (self.rows > 1 and not self.to):
            raise ValueError("Several pieces need `to` or `arc` to spread along.")
        if self.count * self.rows > MOST_ENTITIES:
            raise ValueError(f"This places more than the limit of {MOST_ENTITIES:,} entities.")
        return self

    def spots(self) -> list[tuple[str, Point]]:
        """Each prefab's name with its point."""
        spots = [(self.prefab[i % len(self.prefab)], at) for i, at in enumerate(self._points())]
        x, y = self.about
        if self.mirror in ("x", "both"):
            spots += [
                (name, Point(2 * x - at.x, at.y)) for name, at in spots if abs(at.x - x) > _ON
            ]
        if self.mirror in ("y", "both"):
            spots += [
                (name, Point(at.x, 2 * y - at.y)) for name, at in spots if abs(at.y - y) > _ON
            ]
        return spots

    def _points(self) -> list[Point]:
        if arc := self.arc:
            sweep = arc.end - arc.start
            shares = _spread(self.count + 1)[:-1] if sweep % 360 == 0 else _spread(self.count)
            angles = (math.radians(arc.start + sweep * share) for share in shares)
            return [self.at.moved((math.cos(a), math.sin(a)), arc.radius) for a in angles]
        if self.to is None:
            return [self.at]
        width, height = self.to.minus(self.at)
        if self.rows == 1:
            return [self.at.moved((width, height), share) for share in _spread(self.count)]
        return [
            self.at.moved((width * across, height * down))
            for down in _spread(self.rows)
            for across in _spread(self.count)
        ]
