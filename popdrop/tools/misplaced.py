"""Warns of pieces that a level puts where they cannot be played."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.bodies import Body
from components.camera import Camera
from components.grid import Scroll
from components.pieces import Piece
from components.widgets import Button, Style
from engine.definition.tree import place_of
from engine.expression.fields import ALWAYS
from engine.faults import Fault, Place
from engine.prefab import Prefab
from engine.units import ORIGIN, Point
from engine.world import World
from systems.grid.board import boards_of
from systems.grid.maps import map_cells, rows_for
from systems.ui.boxes import CANVAS
from systems.ui.layout import Placed, lay_out

_SLACK = 1.0  # Units by which things may overlap, as rounded numbers make them.


class Misplaced(NamedTuple):
    """A warning, and the point that it is about."""

    fault: Fault
    at: Point


class _Thing(NamedTuple):
    prefab: Prefab
    at: Point
    place: Place | None


def misplaced_in(world: World) -> list[Misplaced]:
    """Those of a level that has just begun."""
    placed, seen = list(_placed(world)), not world.having(Camera)  # A camera can go anywhere.
    covers = list(_covers(world, lay_out(world)))
    found = list(_overlaps(world, placed))
    things = [(thing, thing.prefab.radius) for thing in placed] + [
        (thing, 0) for thing in _mapped(world)
    ]
    for thing, radius in things if seen else ():
        name = thing.prefab.name
        if not thing.prefab.get(Piece):
            continue
        if not CANVAS.holds(thing.at, ORIGIN.moved((1, 1), _SLACK - radius)):
            found.append(_warning(thing, f"`{name}` lies off the canvas, which is 540 x 960."))
        elif cover := next((c for c in covers if c.rect.holds(thing.at)), None):
            found.append(_warning(thing, f"`{name}` lies under the widget `{cover.name}`."))
    return found


def _warning(thing: _Thing, message: str) -> Misplaced:
    return Misplaced(Fault(message, thing.place, warning=True), thing.at)


def _placed(world: World) -> Iterator[_Thing]:
    definition = world.definition
    written = definition.checker.written.get("place", ())
    for placement, node in zip(definition.header.place, written, strict=True):
        place = place_of(node["prefab"])
        yield from (_Thing(definition.prefab(name), at, place) for name, at in placement.spots())


def _mapped(world: World) -> Iterator[_Thing]:
    for board in boards_of(world):
        rows = rows_for(world.definition, board.owner.prefab.name, first=not board.key)
        for spot, _, row in () if board.owner.get(Scroll) else map_cells(rows):
            if piece := board.pieces.get(spot):
                yield _Thing(piece.prefab, board.cells.centre(spot), row.place)


def _covers(world: World, widgets: list[Placed]) -> Iterator[Placed]:
    """The buttons, and the solid boxes that never go away."""
    styles = world.definition.all(Style)
    for placed in widgets:
        widget = placed.widget
        solid = widget.style and styles[widget.style].fill.alpha > 0.5
        if widget.visible is ALWAYS and not widget.sway:
            yield from [placed] * bool(solid or isinstance(widget, Button))
            yield from _covers(world, placed.children)
        elif isinstance(widget, Button):
            yield placed


def _overlaps(world: World, placed: list[_Thing]) -> Iterator[Misplaced]:
    """Round pieces that reach into a fixed circle or upright box."""
    prefabs = map(world.definition.prefab, world.definition.scenery)
    named = [_Thing(prefab, prefab.basics.at, None) for prefab in prefabs]
    fixed = [(thing, reach) for thing in (*named, *placed) if (reach := _fixed_reach(thing.prefab))]
    if not fixed:
        return
    facts = np.array([(*thing.at, *reach) for thing, reach in fixed])
    for thing in placed:
        body = thing.prefab.get(Body)
        if not (body and thing.prefab.get(Piece)) or body.box or body.polygon or body.line:
            continue
        beyond = np.maximum(np.abs(facts[:, :2] - thing.at) - facts[:, 2:4], 0)
        gaps = np.hypot(*beyond.T) - facts[:, 4] - thing.prefab.radius
        others = (fixed[index][0] for index in np.flatnonzero(gaps < -_SLACK))
        if other := next((o for o in others if o is not thing and _collide(o, thing)), None):
            yield _warning(thing, f"`{thing.prefab.name}` overlaps a fixed `{other.prefab.name}`.")


def _fixed_reach(prefab: Prefab) -> tuple[float, float, float] | None:
    """Half the width and height of a fixed body's core, and the radius around that."""
    body = prefab.get(Body)
    if not body or body.motion != "fixed" or body.sensor or body.polygon or body.line:
        return None
    if body.box:
        upright = math.isclose(prefab.basics.angle % 180, 0)
        return (body.box.x / 2, body.box.y / 2, 0) if upright else None
    return 0, 0, prefab.radius


def _collide(*pair: _Thing) -> bool:
    bodies = [thing.prefab.get(Body) or Body() for thing in pair]
    return not any(
        set(body.ignores) & set(other.prefab.tags)
        for body, other in zip(bodies, reversed(pair), strict=True)
    )
