"""Rows, arcs and grids as things to draw, move, bend and cut."""

import math
from typing import Any, Literal

from engine.placement import Arc, Placement
from engine.units import Point

Form = Literal["put", "row", "arc", "grid"]
_MOST_IN_A_LINE = 60
_PITCH = 2.7  # From one to the next, in radii


def changed(placement: Placement, **fields: Any) -> Placement:
    """A copy with other fields. Points keep two decimals, which is all that a file needs."""
    tidy = {k: _rounded(v) if isinstance(v, Point) else v for k, v in fields.items()}
    plain = {k: v for k, v in (vars(placement) | tidy).items() if v is not None}
    usual = {k for k in tidy if tidy[k] in (None, Placement.model_fields[k].default)}
    return Placement.model_construct(placement.model_fields_set - usual, **plain)


def drawn(form: Form, prefab: str, radius: float, start: Point, end: Point) -> Placement:
    """What a drag makes: a row along it, a grid across it, or half a circle around its start."""

    def fitting(length: float) -> int:
        return min(_MOST_IN_A_LINE, 1 + round(abs(length) / (_PITCH * (radius or 20))))

    one, length = Placement.model_construct(prefab=(prefab,), at=end), math.dist(start, end)
    if form == "put" or fitting(length) == 1:
        return one
    if form == "arc":
        arc = Arc(radius=round(length), **{"from": 180, "to": 360})
        return changed(one, at=start, arc=arc, count=fitting(math.pi * length))
    width, height = end.minus(start)
    columns, rows = (fitting(length), 1) if form == "row" else (fitting(width), fitting(height))
    return changed(one, at=start, to=end, count=columns, rows=rows)


def moved(placement: Placement, by: Point) -> Placement:
    """The whole of it, shifted."""
    return changed(placement, at=placement.at.moved(by), to=placement.to and placement.to.moved(by))


def handles_of(placement: Placement) -> dict[str, Point]:
    """The points that it is bent by, under the names of the fields that they set."""
    if arc := placement.arc:
        ends = {name: _on(placement.at, arc, getattr(arc, name)) for name in ("end", "start")}
        return ends | {"centre": placement.at}
    return {"to": placement.to, "at": placement.at} if placement.to else {}


def bent(placement: Placement, handle: str, to: Point, *, degrees: int) -> Placement:
    """With one handle at a point. Angles are multiples of some degrees."""
    if not (arc := placement.arc) or handle == "centre":
        return changed(placement, **{"at" if handle == "centre" else handle: to})
    (x, y), was = to.minus(placement.at), getattr(arc, handle)
    turn = (math.degrees(math.atan2(y, x)) - was + 180) % 360 - 180
    fields = {handle: degrees * round((was + turn) / degrees), "radius": round(math.hypot(x, y))}
    return changed(placement, arc=arc.model_copy(update=fields))


def without(placement: Placement, index: int) -> list[Placement]:
    """What is left when one is taken out, still as rows, arcs and grids. Its images go with it."""
    columns, row = placement.count, index // placement.count
    runs = [
        (0, row * columns),
        (row * columns, index),
        (index + 1, (row + 1) * columns),
        ((row + 1) * columns, placement.rows * columns),
    ]
    return [_run(placement, start, stop) for start, stop in runs if start < stop]


def original_of(placement: Placement, at: Point) -> int:
    """The index of the one that is at a point, or whose image is."""
    x, y = placement.about
    across = {at.x, 2 * x - at.x} if placement.mirror in ("x", "both") else {at.x}
    down = {at.y, 2 * y - at.y} if placement.mirror in ("y", "both") else {at.y}
    gaps = [
        min(math.dist(point, (a, b)) for a in across for b in down)
        for _, point in changed(placement, mirror=None).spots()
    ]
    return gaps.index(min(gaps))


def _run(placement: Placement, start: int, stop: int) -> Placement:
    spots, size = changed(placement, mirror=None).spots()[start:stop], stop - start
    names = tuple(name for name, _ in spots[: len(placement.prefab)])
    part = changed(placement, prefab=names[:1] if len(set(names)) == 1 else names)
    if size == 1:
        return changed(part, at=spots[0][1], to=None, arc=None, count=1, rows=1)
    if arc := placement.arc:
        sweep = arc.end - arc.start
        step = sweep / (placement.count - bool(sweep % 360))
        first, last = (round(arc.start + step * index, 2) for index in (start, stop - 1))
        return changed(part, arc=arc.model_copy(update={"start": first, "end": last}), count=size)
    count = min(size, placement.count)
    return changed(part, at=spots[0][1], to=spots[-1][1], count=count, rows=size // count)


def _on(centre: Point, arc: Arc, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre.moved((math.cos(angle), math.sin(angle)), arc.radius)


def _rounded(point: Point) -> Point:
    return Point(round(point.x, 2), round(point.y, 2))
