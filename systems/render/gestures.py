"""Paints what a gesture under way looks like, the cursor of the keys, and hints."""

import cmath
import math

from components.drag import Drag
from components.gestures import Carry, Swap, Tap, Tracing
from components.tiles import color_of
from components.turns import Hint
from engine.easing import eased
from engine.painting import Layer, paints
from engine.prefab import Component
from engine.units import TICK, WHITE, Color, Point
from systems.grid.board import as_board, board_under, boards_of, spot_of
from systems.grid.hexes import Hexes
from systems.grid.occupancy import filled_by
from systems.input.swipe import arrow_tips
from systems.lens import lens_of
from systems.render.brush import paint_focus
from systems.render.cells import light
from systems.render.loose import paint_piece
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect

_ADVICE, _ADVICE_EDGE = Color(1, 0.93, 0.35), Color(0.25, 0.13, 0.05)
_STROKE_SECONDS, _REST_SECONDS = 0.7, 0.5  # Of the finger that shows a hint.
_HEAD = 20.0
_HIDING_RADIUS = 0.43  # In cells.
_ON_CELLS: tuple[type[Component], ...] = (Drag, Tap, Swap, Tracing, Carry)


@paints(Layer.UNDER_PIECES, 3, of=(Tracing, Carry))
def paint_gestures(painter: Painter, scene: Scene) -> None:
    """Paints a path so far, and a carried piece's ghost."""
    world = scene.world
    for owner, trace in world.query(Tracing):
        if trace.path:
            board = as_board(world, owner)
            first = board.pieces.get(trace.path[0])
            color = trace.color or (color_of(world, first) if first else WHITE)
            points = [*map(board.cells.centre, trace.path), *filter(None, [trace.over])]
            painter.path(points, color, trace.width)
    for owner, carry in world.query(Carry):
        if carry.target and (piece := world.entities.get(carry.held)):
            board = as_board(world, owner)
            at = owner.transform.at.moved(board.home(piece, carry.target))
            paint_piece(painter, scene, piece, at, board.scale, carry.ghost)


@paints(Layer.OVER_PIECES, 4, of=(Swap, Tracing, Carry))
def paint_picks(painter: Painter, scene: Scene) -> None:
    """Rings what a tap has picked, and the cells of a path that their pieces hide."""
    world, glow = scene.world, WHITE.faded(0.14 + 0.08 * math.sin(scene.idle_time * 9))
    picks = [(owner, [swap.chosen]) for owner, swap in world.query(Swap) if swap.chosen]
    for owner, trace in world.query(Tracing):
        board = as_board(world, owner)
        pieces = ((spot, board.pieces[spot]) for spot in trace.path if spot in board.pieces)
        least = board.grid.spacing * _HIDING_RADIUS
        picks.append((owner, [spot for spot, piece in pieces if piece.prefab.radius > least]))
    for _, carry in world.query(Carry):
        if (piece := world.entities.get(carry.chosen or -1)) and spot_of(piece):
            picks.append((board_under(world, piece).owner, filled_by(world, piece)))
    for owner, spots in picks:
        cells = as_board(world, owner).cells
        light(painter, cells, [*map(cells.centre, spots)], glow, WHITE, width=1)


@paints(Layer.TOP, 2)
def paint_cursor(painter: Painter, scene: Scene) -> None:
    """Rings the cell or the arrow that keys or a gamepad have chosen."""
    surface, world = scene.surface, scene.world
    if not (surface.keyed and surface.cursor) or surface.focused():
        return
    lens, tips = lens_of(world), arrow_tips(world)
    for tip in tips:
        centre = Point(*(sum(axis) / len(tips) for axis in zip(*tips, strict=True)))
        ends = [lens.to_canvas(at) for at in (centre.moved(tip.minus(centre), 0.6), tip)]
        _paint_arrow(painter, ends, _ADVICE if tip == surface.cursor else WHITE)
    carrying = world.having(Carry) and surface.holding
    if any(map(world.having, _ON_CELLS)) and not carrying:
        boards = boards_of(world)
        board = next((b for b in boards[1:] if b.spot_at(surface.cursor)), boards[0])
        at = lens.to_canvas(surface.cursor).moved(scene.tremor)
        side = board.grid.spacing * board.grid.scale * lens.zoom * 0.85
        paint_focus(painter, Rect(at, Point(side, side)), side, six=isinstance(board.cells, Hexes))


@paints(Layer.OVER_WIDGETS, 3, of=(Hint,))
def paint_hint(painter: Painter, scene: Scene) -> None:
    """Rings the cells of a hint, and shows a finger that makes its move again and again."""
    world = scene.world
    if not (world.runs("hints") and world.playing and (hint := world.shared(Hint)).path):
        return
    age = scene.time - hint.since * TICK
    glow = _ADVICE.faded(0.8 + 0.2 * math.sin(scene.idle_time * 7))
    for board in boards_of(world):
        marks = [mark for mark in hint.marks if board.spot_at(mark) and not board.grid.tray]
        light(painter, board.cells, marks, glow.faded(0.25), glow)
    _paint_arrow(painter, hint.path, _ADVICE)
    share = 0 if scene.calm else age % (_STROKE_SECONDS + _REST_SECONDS) / _STROKE_SECONDS
    along = eased("in_out", share) * (len(hint.path) - 1)
    start, end = hint.path[int(along)], hint.path[math.ceil(along)]
    at = start.moved(end.minus(start), along % 1)
    painter.circle(at, 19, _ADVICE_EDGE.faded(0.5))
    painter.circle(at, 16, WHITE.faded(0.9))
    if len(hint.path) == 1:
        painter.circle(at, 18 + 20 * eased("out", share), WHITE.faded(1 - min(1, share)), 4)


def _paint_arrow(painter: Painter, path: list[Point], color: Color) -> None:
    if len(path) > 1 and path[-2] != path[-1]:
        tip, back = path[-1], cmath.phase(complex(*path[-2].minus(path[-1])))
        barbs = (cmath.rect(_HEAD, back + side) for side in (-0.7, 0.7))
        left, right = (tip.moved((barb.real, barb.imag)) for barb in barbs)
        for paint, width in ((_ADVICE_EDGE, 14), (color, 8)):
            painter.path(path, paint, width)
            painter.path([left, tip, right], paint, width)
