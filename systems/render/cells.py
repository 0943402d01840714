"""Paints what lies on the cells of boards: tiles, shades and lights."""

import math

from components.grid import Blocker, Grid, Tiles
from engine.painting import Layer, paints
from engine.units import CLEAR, ORIGIN, Color, Point, Spot
from systems.grid.board import BOARD, Board, boards_of
from systems.grid.hexes import Hexes
from systems.grid.lattices import Lattice
from systems.render.keeping import kept
from systems.render.painter import Painter
from systems.render.scene import Scene
from systems.ui.boxes import Rect

_LIT_SHARE = 0.94  # Of a cell's width.
_RIM_WIDTH = 4


@paints(Layer.SCENERY, 3, of=(Tiles, Blocker))
@kept(Grid, Tiles, *BOARD)
def paint_cells(painter: Painter, scene: Scene) -> None:
    """Paints the tiles, and the shades of blockers."""
    for board in boards_of(scene.world):
        if tiles := board.owner.get(Tiles):
            _paint_tiles(painter, board, tiles)
        for shade, centres in _shades(board).items():
            light(painter, board.cells, centres, shade)


def _paint_tiles(painter: Painter, board: Board, tiles: Tiles) -> None:
    cells, spacing = board.cells, board.grid.spacing * board.grid.scale
    if tiles.frame.alpha:
        _paint_frame(painter, board, tiles, 1 + 2 * tiles.margin / spacing)
    for turn, color in enumerate(tiles.colors):
        spots = (s for s in board.spots if _turn_of(cells, s) % len(tiles.colors) == turn)
        light(painter, cells, [*map(cells.centre, spots)], color, CLEAR, tiles.width, tiles.corner)
    for turn, file in enumerate(tiles.files):
        spots = (s for s in board.spots if _turn_of(cells, s) % len(tiles.files) == turn)
        painter.pictures(file, [*map(cells.centre, spots)], tiles.width * spacing)


def _paint_frame(painter: Painter, board: Board, tiles: Tiles, width: float) -> None:
    """One slab for a whole rectangle, which may then be translucent; else one for each cell."""
    cells = board.cells
    if isinstance(cells, Hexes) or cells.holes or cells.across.y:
        light(painter, cells, [*map(cells.centre, board.spots)], tiles.frame, CLEAR, width, 0.2)
        return
    size = Point(cells.columns * cells.across.x, cells.rows * cells.down.y)
    corner = tiles.corner * tiles.width * cells.spacing + tiles.margin
    rect = Rect(board.owner.transform.at, size.moved((2, 2), tiles.margin))
    painter.box(rect, tiles.frame, corners=(corner, corner))


def _shades(board: Board) -> dict[Color, list[Point]]:
    found: dict[Color, list[Point]] = {}
    for spot, (*_, top) in board.blockers.items():
        if (blocker := top.get(Blocker)) and blocker.shade.alpha:
            found.setdefault(blocker.shade, []).append(board.cells.centre(spot))
    return found


def _turn_of(cells: Lattice, spot: Spot) -> int:
    """A number that differs between neighbours: modulo 2 on squares, and modulo 3 on hexes."""
    column, row = spot
    return column + 2 * ((row + cells.lead) % 2) if isinstance(cells, Hexes) else column + row


def light(
    painter: Painter,
    cells: Lattice,
    at: list[Point],
    color: Color,
    rim: Color = CLEAR,
    width: float = _LIT_SHARE,
    rounding: float = 1 / 7 / _LIT_SHARE,
) -> None:
    """Colours the cells at some points. `width` is in cells, and `rounding` a share of that."""
    if not at:
        return
    if isinstance(cells, Hexes):
        size = cells.spacing * width
        painter.hexagons(at, size, size * rounding, color, rim, _RIM_WIDTH)
        return
    across, down = cells.across, cells.down
    side = math.hypot(across.x, down.x)
    corner, angle = side * width * rounding, math.atan2(-down.x, across.x)
    flatten = 1 - math.hypot(across.y, down.y) / side
    rect = Rect(ORIGIN, Point(side * width, side * width))
    painter.box(
        rect,
        color,
        corners=(corner, corner),
        border=rim,
        copies=at,
        border_width=_RIM_WIDTH,
        angle=angle,
        flatten=flatten,
    )
