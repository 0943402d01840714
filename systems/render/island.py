"""The island: its land and tiles, which are photographed once, and the sea, which moves."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from components.camera import Camera, Island
from components.grid import Grid
from engine.gl import meshes
from engine.gl.programs import program_from
from engine.gl.raster import Raster, baked_raster, raster_width
from engine.gl.studio import ONCE, Crowd, Studio
from engine.painting import Layer, paints
from engine.platform.graphics import Graphics
from engine.projection import view
from engine.storage.cache import Arrays, cached
from engine.store import derived
from engine.transform import Floats
from engine.units import Box, Point
from engine.world import World
from systems.grid.board import BOARD, board_of
from systems.grid.shore import SEA_LEVEL, shore_of
from systems.render.figures import detail_of
from systems.render.keeping import kept
from systems.render.models import method
from systems.render.painter import Painter, Stamp
from systems.render.scene import Scene

# Heights and widths are in cells. The tiles' tops are at 0.
_GRASS_LEVEL = -0.09
_TILE = (0.95, 0.24, 0.95)
_TUFTS_A_CELL = 2
_MOST_PIXELS = 2600
_SEA_RINGS = (-14, 0, 8, 18, 30, 45, 62, 82, 106, 136, 172, 216, 270, 340, 440, 600, 4000)


class Site(NamedTuple):
    """All that an island's shape depends on."""

    island: Island
    shore: tuple[Point, ...]
    at: Point
    yaw: float
    pitch: float
    spacing: float
    tiles: tuple[tuple[float, float, int], ...]
    """Across and down from the middle, and the place in the turn of colours."""


@derived(*BOARD, Island)
def site_of(world: World) -> Site | None:
    """A world's island, if it has one."""
    if not (found := world.query(Island)) or not world.having(Grid):
        return None
    board = board_of(world)
    camera, cells = board.owner.get(Camera) or Camera(yaw=0, pitch=90), board.cells
    middle = (cells.columns - 1) / 2, ((cells.rows or 1) - 1) / 2
    tiles = tuple((x - middle[0], y - middle[1], x + y) for x, y in board.spots)
    spacing = board.grid.spacing * board.grid.scale
    at = board.owner.transform.at
    return Site(found[0][1], shore_of(world), at, camera.yaw, camera.pitch, spacing, tiles)


@paints(Layer.SCENERY, 1, of=(Island,))
@kept(Island, *BOARD)
def paint_land(painter: Painter, scene: Scene) -> None:
    """Paints the land with its tiles."""
    if (site := site_of(world := scene.world)) is None:
        return
    pixels = raster_width(site.spacing * painter.density * detail_of(world) / 1.3)

    def load() -> Stamp:
        raster = land_of(painter.studio, site, pixels)
        return Stamp(raster.box, painter.atlas.add(raster.pixels))

    key = (*vars(site.island).values(), *site[1:], _within_limit(site, pixels))
    if stamp := painter.atlas.when_ready(key, load):
        painter.print(stamp, site.at, site.spacing)


def land_of(studio: Studio, site: Site, wanted: float) -> Raster:
    """The land with its tiles, at so many pixels to a cell. The box is in cells."""
    pixels = _within_limit(site, wanted)

    def make() -> Arrays:
        raster = studio.photograph(_crowds(site), view(site.yaw, site.pitch), pixels, shadow=False)
        return {"pixels": raster.pixels, "box": np.array(raster.box)}

    if ready := baked_raster(repr(site), pixels):
        return ready
    arrays = cached(method() + Path(__file__).read_bytes() + f"{site} {pixels}".encode(), make)
    return Raster(arrays["pixels"], tuple(arrays["box"].tolist()))


def _within_limit(site: Site, pixels: float) -> float:
    extent = max(max(axis) - min(axis) for axis in zip(*site.shore, strict=True)) / site.spacing
    return min(pixels, _MOST_PIXELS / max(extent, 1))


def _waterline(site: Site) -> tuple[Floats, Floats]:
    """Points of the closed shore on the ground, in cells, and the way inland from each."""
    seen = view(site.yaw, site.pitch)[:, :2]
    drawn = meshes.curved(site.shore, closed=True, steps=7) / site.spacing
    shore = (drawn - SEA_LEVEL * seen[1]) @ np.linalg.inv(seen[[0, 2]])
    inland = (np.roll(shore, 1, axis=0) - np.roll(shore, -1, axis=0))[:, ::-1] * (1, -1)
    inland *= np.sign((inland * (shore.mean(axis=0) - shore)).sum())
    inland /= np.maximum(np.linalg.norm(inland, axis=1, keepdims=True), 1e-9)
    return np.vstack((shore, shore[:1])), np.vstack((inland, inland[:1]))


def _crowds(site: Site) -> list[Crowd]:
    island, (shore, inland) = site.island, _waterline(site)
    random = np.random.default_rng(0)
    turn = np.linspace(0, 2 * np.pi, len(shore))[:, None]
    beach = 0.5 + 0.13 * np.sin(3 * turn) + 0.06 * np.sin(11 * turn)

    def band(color: Any, *rings: tuple[Any, float]) -> Crowd:
        points = [np.insert(shore + inland * inset, 1, y, axis=1) for inset, y in rings]
        return meshes.shaded(meshes.skin(np.array(points)), (*color[:3], 0, 0)), ONCE

    meadow = shore + inland * (beach + 0.16)
    middle = meadow.mean(axis=0)
    lawn = np.insert([meadow, np.broadcast_to(middle, meadow.shape)], 1, _GRASS_LEVEL, axis=2)
    tufts = min(2000, round(_TUFTS_A_CELL * np.ptp(meadow, axis=0).prod()))
    reach = np.sqrt(random.uniform(0, 0.93, (tufts, 1)))
    spots = middle + (meadow[random.integers(len(meadow), size=tufts)] - middle) * reach
    spots = spots[
        np.abs(spots[:, None] - np.array(site.tiles)[:, :2]).max(axis=2).min(axis=1) > 0.6
    ]
    tints = np.repeat(random.choice([0.82, 0.9, 1.12], (len(spots), 1)), 3, axis=1)
    blade = meshes.shaded(meshes.lathe([(0.035, 0), (0, 0.17)], 4), (*island.grass[:3], 0, 0.3))
    leaning = (np.array([(1, 0, 0), (lean, 1, -lean), (0, 0, 1)]) for lean in (-0.4, 0, 0.4))
    tuft = np.concatenate([meshes.moved(blade, lean, 0) for lean in leaning])
    tile = meshes.shaded(meshes.box(_TILE, 0.07), (1, 1, 1, 0, 0))
    colors = island.tiles
    tiles = [(x, -_TILE[1] / 2, y, *colors[n % len(colors)][:3]) for x, y, n in site.tiles]
    return [
        band(np.multiply(island.beach, 0.9), (0, SEA_LEVEL), (0.12, -0.46)),
        band(island.beach, (0.12, -0.46), (beach + 0.1, -0.38)),
        band(island.cliff, (beach, -0.4), (beach + 0.07, -0.2)),
        band(
            island.grass, (beach + 0.02, -0.22), (beach + 0.03, -0.14), (beach + 0.16, _GRASS_LEVEL)
        ),
        (meshes.shaded(meshes.skin(lawn), (*island.grass[:3], 0, 0)), ONCE),
        (tuft, np.hstack((np.insert(spots, 1, _GRASS_LEVEL, axis=1), tints))),
        (tile, np.array(tiles)),
    ]


class Sea:
    """Rings of triangles around the shore, which the vertex shader lifts into waves."""

    def __init__(self, gl: Graphics, site: Site) -> None:
        self.site = site
        self._program = program_from(gl, "sea", blends=False)
        shore = meshes.curved(site.shore, closed=True, steps=7)
        shore = np.vstack((shore, shore[:1]))
        outward = shore - shore.mean(axis=0)
        outward /= np.maximum(np.linalg.norm(outward, axis=1, keepdims=True), 1e-9)
        outward[:, 1] *= np.sin(np.radians(site.pitch))
        rings = [np.insert(shore + site.at + outward * out, 2, out, axis=1) for out in _SEA_RINGS]
        self._program.set_mesh(meshes.skin(np.array(rings)).reshape(-1, 3))

    def draw(self, area: Box, **uniforms: Any) -> None:
        """Fills an area of the canvas, round the island."""
        island = self.site.island
        own = {"shallows": island.shallows[:3], "deep": island.deep[:3], "swell": island.swell}
        self._program.draw(area=area, **uniforms, **own)

    def release(self) -> None:
        """Frees the GL objects."""
        self._program.release()
