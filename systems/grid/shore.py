"""Where an island's land ends."""

import math

import numpy as np
from numpy.typing import NDArray

from components.camera import Camera, Island
from components.grid import Grid
from engine.expression.functions import function
from engine.expression.noise import noise
from engine.store import derived
from engine.transform import Floats
from engine.units import Point
from engine.world import World
from systems.grid.board import board_of
from systems.grid.squares import Squares

SEA_LEVEL = -0.5
"""In cells, from the tops of the tiles."""

_POINTS = 36
_WOBBLE = 0.9  # In cells: how much further out a cape may lie than a bay.
_MOST_POINTS = 2000
_TILE_REACH = 0.7  # In cells, from a tile's middle.
_BEACH = 0.95  # In cells, with the step up to the grass.


@derived(Grid, Camera, Island)
def shore_of(world: World) -> tuple[Point, ...]:
    """Points of the waterline, from the board's entity. Without an island there are none."""
    if not (found := world.query(Island)) or not world.having(Grid):
        return ()
    island, board = found[0][1], board_of(world)
    if island.shore:
        return island.shore
    cells, sunk = _plane(world), _sunk(world)
    middle = (board.shape.columns - 1) / 2, ((board.shape.rows or 1) - 1) / 2
    spots = np.array([middle, *board.spots]) - middle
    outline = (Point(x, y) for x, y in (_round(spots, island) @ cells).round(1).tolist())
    return tuple(point.moved((0, sunk)) for point in outline)


def _round(spots: Floats, island: Island) -> Floats:
    """Along each of some rays from the middle, the last point that is within reach of a cell."""
    turns = np.linspace(0, math.tau, _POINTS, endpoint=False)
    rays = np.column_stack((np.cos(turns), np.sin(turns)))
    wobble = [noise((round(2 * x, 6), round(2 * y, 6)), island.seed) for x, y in rays.tolist()]
    reach = 0.5 + island.margin + _WOBBLE * np.array(wobble)[:, None]
    along = rays @ spots.T
    slack = reach**2 - ((spots**2).sum(axis=1) - along**2)
    radii = np.where(slack >= 0, along + np.sqrt(np.abs(slack)), 0).max(axis=1)
    eased = np.maximum(radii, (np.roll(radii, 1) + np.roll(radii, -1)) / 2)  # No sharp bays.
    return np.asarray(rays * eased[:, None])


def _plane(world: World) -> Floats:
    """A matrix from steps across and down the board to the canvas."""
    cells = board_of(world).shape
    return (
        np.array((cells.across, cells.down))
        if isinstance(cells, Squares)
        else np.eye(2) * cells.spacing
    )


def _sunk(world: World) -> float:
    """How much lower on the canvas the sea is than the tiles."""
    board = board_of(world)
    pitch = camera.pitch if (camera := board.owner.get(Camera)) else 90
    return round(
        -SEA_LEVEL * board.grid.spacing * board.grid.scale * math.cos(math.radians(pitch)), 1
    )


@function(steady=True)
def on_grass(world: World, point: tuple[float, float]) -> bool:
    """Whether a point is on the grass of the `island`, clear of its tiles and its beach."""
    return bool(shore_of(world) and _are_grass(world, np.array([point], float))[0])


@function(steady=True)
def lawn(world: World, gap: float) -> list[Point]:
    """Points all over that grass, about so far apart, from the top down."""
    if not (shore := shore_of(world)):
        return []
    outline = np.add(shore, board_of(world).owner.transform.at)
    (left, top), (right, bottom) = outline.min(axis=0), outline.max(axis=0)
    gap = max(gap, math.sqrt((right - left) * (bottom - top) / _MOST_POINTS), 1)
    xs, ys = np.meshgrid(np.arange(left, right, gap), np.arange(top, bottom, gap))
    xs[1::2] += gap / 2
    points = np.column_stack((xs.ravel(), ys.ravel())).round()
    return [Point(x, y) for x, y in points[_are_grass(world, points)].tolist()]


def _are_grass(world: World, points: Floats) -> NDArray[np.bool_]:
    """Worked out on the ground, in cells."""
    board, to_ground = board_of(world), np.linalg.inv(_plane(world))
    places = (points - board.owner.transform.at) @ to_ground
    tiles = np.reshape([board.shape.centre(spot) for spot in board.spots], (-1, 2)) @ to_ground
    on_tile = (np.abs(places[:, None] - tiles).max(axis=2) < _TILE_REACH).any(axis=1)
    shore = np.subtract(shore_of(world), (0, _sunk(world))) @ to_ground
    starts, sides = shore - places[:, None], np.roll(shore, -1, axis=0) - shore
    corners = starts[..., 0] + 1j * starts[..., 1]
    inside = np.abs(np.angle(np.roll(corners, -1, axis=1) * corners.conj()).sum(axis=1)) > math.pi
    along = np.clip(-(starts * sides).sum(axis=2) / np.maximum((sides**2).sum(axis=1), 1e-9), 0, 1)
    inland = np.linalg.norm(starts + sides * along[..., None], axis=2).min(axis=1) > _BEACH
    return np.asarray(inside & inland & ~on_tile)
