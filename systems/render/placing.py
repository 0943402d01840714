"""Previews a move of `drag`: the cell that is aimed at, the group there, and what that gives."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from components.drag import Drag
from components.prefab_look import PrefabLook
from engine.entity import Entity
from engine.expression.scope import Scope
from engine.painting import Layer, paints
from engine.prefab import Prefab
from engine.units import BLACK, ORIGIN, WHITE, Color, Point, Spot
from engine.world import World
from systems.graphs import flood
from systems.grid.board import board_of, spot_of
from systems.grid.lattices import Lattice
from systems.input.drag import carried_pieces, partner_of, sent_by_tap, target_of
from systems.input.drag_offers import group_at
from systems.lens import lens_of
from systems.previews import MergesGroups, is_enough
from systems.render.cells import light
from systems.render.loose import paint_prefab, paint_preview
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect

_GHOST_OPACITY = 0.65
_BUBBLE_RADIUS, _BUBBLE_RISE = 0.5, 1.12  # In cells.
_EDGE = BLACK.faded(0.55)


class _Aim(NamedTuple):
    """A piece, and the cell that it would go to."""

    drag: Drag
    prefab: Prefab
    spot: Spot
    carried: Entity | None
    """None for one that a tap would send from a hand."""
    combines: bool = False


@paints(Layer.UNDER_PIECES, 0, of=(Drag,))
def paint_aimed_cells(painter: Painter, scene: Scene) -> None:
    """Lights the cell that is aimed at, and the group that would form."""
    for aim in _aims(scene):
        board, drag = board_of(scene.world), aim.drag
        cells, (group, _) = board.cells, _outcome(scene.world, aim)
        promising = drag.group_color.faded(0.85 + 0.15 * math.sin(scene.idle_time * 9))
        color = promising if group else drag.target_color
        light(painter, cells, [*map(cells.centre, group or [aim.spot])], color, WHITE)
        if not aim.carried:
            at = cells.centre(aim.spot)
            paint_prefab(painter, scene, aim.prefab, at, board.grid.scale, _GHOST_OPACITY)


@paints(Layer.OVER_WIDGETS, 2, of=(Drag,))
def paint_results(painter: Painter, scene: Scene) -> None:
    """Shows what the group would merge into, clear of it and of the carried piece."""
    for aim in _aims(scene):
        group, result = _outcome(scene.world, aim) if aim.drag.bubble.alpha else ([], None)
        if not result:
            continue
        cells = board_of(scene.world).cells
        points = [
            *map(cells.centre, group),
            *([scene.place_of(aim.carried)] if aim.carried else []),
        ]
        x, y = min(points, key=lambda point: point.y)
        radius, lens = cells.spacing * _BUBBLE_RADIUS, lens_of(scene.world)
        highest = lens.to_world(ORIGIN).y + radius
        at = Point(x, max(y - cells.spacing * _BUBBLE_RISE, highest))
        _paint_bubble(painter, at, radius, aim.drag.bubble)
        look = PrefabLook.of(scene.world.definition, result, Scope(scene.world))
        paint_preview(painter, look, at, radius * 0.72, spheres=None)


def _paint_bubble(painter: Painter, at: Point, radius: float, color: Color) -> None:
    for grown, fill in ((3, _EDGE), (0, color)):
        side = radius * 0.5 + 2 * grown
        tail = Rect(at.moved((0, radius * 0.95)), Point(side, side))
        painter.box(tail, fill, corners=(grown, grown), angle=math.pi / 4)
        painter.circle(at, radius + grown, fill)


def _aims(scene: Scene) -> Iterator[_Aim]:
    world = scene.world
    if not (world.having(Drag) and (drag := board_of(world).owner.get(Drag))):
        return
    for piece, held in (carried := carried_pieces(world)):
        partner = partner_of(world, drag, piece, held.over)
        if spot := spot_of(partner) if partner else target_of(world, drag, piece, held.over):
            yield _Aim(drag, piece.prefab, spot, piece, bool(partner))
    pointer = drag.pressed_at or scene.surface.hover
    if pointer and not carried and world.playing and not scene.surface.page:
        sent = sent_by_tap(world, lens_of(world).to_world(pointer))
        if sent and drag.enabled(Scope(world)):
            yield _Aim(drag, world.definition.prefab(sent[1]), sent[2], None)


def _outcome(world: World, aim: _Aim) -> tuple[list[Spot], Prefab | None]:
    """The cells whose pieces would go, through every step that is certain, and what is left."""
    if aim.combines:
        return [aim.spot], None
    board, merger = board_of(world), world.system(MergesGroups)
    home = spot_of(aim.carried) if aim.carried else None
    used = group = group_at(world, aim.prefab, aim.spot, home)
    if not (group and merger):
        return group, None
    # A wild piece has no chain, and takes that of its group.
    parts = [aim.prefab, *(board.pieces[spot].prefab for spot in group[1:])]
    result = merger.result_of(world, next((p for p in parts if p.chain), aim.prefab), len(group))
    while result and merger.always_cascades():
        left = set(group_at(world, result, aim.spot, home)) - set(used)  # Wild ones serve once.
        group = _within(board.cells, aim.spot, left)
        if not is_enough(world, result, len(group)):
            break
        used, result = used + group[1:], merger.result_of(world, result, len(group))
    return used, result


def _within(cells: Lattice, start: Spot, spots: set[Spot]) -> list[Spot]:
    return flood([start], lambda spot: (near for near in cells.around(spot) if near in spots))
