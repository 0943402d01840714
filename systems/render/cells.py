"""Paints what lies on a grid's cells: tiles, and the lights that guide a carried piece."""

import math

from components.drag import Drag, Held
from components.grid import Blocker, Grid, Tiles
from engine.painting import Layer, paints
from engine.store import derived
from engine.units import CLEAR, ORIGIN, WHITE, Color, Point, Spot
from engine.world import World
from systems.grid.board import BOARD, Lattice, board_of, spot_of
from systems.grid.hexes import Hexes
from systems.input.drag import target_of
from systems.input.drag_offers import group_at
from systems.lens import lens_of
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.render.widgets import paint_focus
from systems.ui.boxes import Rect

_LIT_SHARE = 0.94  # Of a cell's width.


@paints(Layer.SCENERY, 3)
def paint_cells(painter: Painter, scene: Scene) -> None:
    """Paints the tiles, and lights the cell that is aimed at and the group that would form."""
    world = scene.world
    if not world.having(Grid):
        return
    board = board_of(world)
    cells = board.cells
    if tiles := board.owner.get(Tiles):
        width = tiles.width * board.grid.spacing * board.grid.scale
        for turn, file in enumerate(tiles.files):
            spots = (s for s in board.spots if _turn_of(cells, s) % len(tiles.files) == turn)
            painter.pictures(file, [cells.centre(spot) for spot in spots], width)
    for shade, centres in _shades(world, cells).items():
        _light(painter, cells, centres, shade, CLEAR)
    drag = board.owner.get(Drag)
    for piece, held in world.query(Held):
        if drag and (target := target_of(world, drag, piece, held.over)):
            pulse = 0.85 + 0.15 * math.sin(scene.idle_time * 9)
            group = group_at(world, piece.prefab, target, spot_of(piece))
            color = drag.group_color.faded(pulse) if group else drag.target_color
            _light(painter, cells, [cells.centre(spot) for spot in group or [target]], color, WHITE)


@paints(Layer.TOP, 2)
def paint_cursor(painter: Painter, scene: Scene) -> None:
    """Rings the cell that keys or a gamepad have chosen."""
    surface, world = scene.surface, scene.world
    if surface.keyed and surface.cursor and world.having(Drag) and not surface.focused():
        lens = lens_of(world)
        at = lens.to_canvas(surface.cursor).moved(scene.tremor)
        side = board_of(world).grid.spacing * lens.zoom * 0.85
        paint_focus(painter, Rect(at, Point(side, side)), side)


@derived(*BOARD)
def _shades(world: World, cells: Lattice) -> dict[Color, list[Point]]:
    found: dict[Color, list[Point]] = {}
    for spot, (*_, top) in board_of(world).blockers.items():
        if (blocker := top.get(Blocker)) and blocker.shade.alpha:
            found.setdefault(blocker.shade, []).append(cells.centre(spot))
    return found


def _turn_of(cells: Lattice, spot: Spot) -> int:
    """A number that differs between neighbours: modulo 2 on squares, and modulo 3 on hexes."""
    column, row = spot
    return column + 2 * (row % 2) if isinstance(cells, Hexes) else column + row


def _light(painter: Painter, cells: Lattice, at: list[Point], color: Color, rim: Color) -> None:
    if isinstance(cells, Hexes):
        side, corner, angle, flatten = cells.spacing, cells.spacing, 0.0, 0.0
    else:
        across, down = cells.across, cells.down
        side = math.hypot(across.x, down.x)
        corner, angle = side / 7, math.atan2(-down.x, across.x)
        flatten = 1 - math.hypot(across.y, down.y) / side
    rect = Rect(ORIGIN, Point(side * _LIT_SHARE, side * _LIT_SHARE))
    painter.box(
        rect,
        color,
        corners=(corner, corner),
        border=rim,
        copies=at,
        border_width=4,
        angle=angle,
        flatten=flatten,
    )
