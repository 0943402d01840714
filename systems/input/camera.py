"""Input: the wheel zooms, a drag that starts beside the board pans, and keys are followed."""

import math

from components.camera import Camera
from components.drag import Held
from components.grid import Grid
from engine.expression.functions import clamp
from engine.inputs import Pinch, Pointer, Watch, Wheel
from engine.system import Phase, System
from engine.units import CANVAS_CENTRE, Point
from engine.world import World
from systems.grid.board import board_of
from systems.lens import lens_of

_WHEEL_DOUBLING = 360  # The distance that doubles the zoom: six notches.
_EASING = 0.25  # The share of the way to the wanted view that a tick covers.
_ON_BOARD = 0.8  # In cells, from the nearest.


class ZoomAndPan(System, name="camera", phase=Phase.INPUT):
    """Steers each `camera`. List it after `drag`, which has the first claim on a press."""

    reads = (Camera,)
    outlasts_game = True

    def update(self, world: World) -> None:
        """Follows the wheel, the pointer and a pinch, within the camera's limits."""
        for _, camera in world.query(Camera):
            shown = camera.shown or camera.zoom
            for given in world.inputs:
                if isinstance(given, Wheel):
                    camera.zoom *= 2 ** clamp(-given.distance / _WHEEL_DOUBLING, -4, 4)
                elif isinstance(given, Pinch):
                    shown = _pinch(camera, given, shown)
                elif isinstance(given, Watch):
                    camera.follows, camera.heading = given.at, None
                elif isinstance(given, Pointer):
                    _pan(world, camera, given, shown)
            camera.zoom = clamp(camera.zoom, camera.least, camera.most)
            rest = (shown - camera.zoom) * (1 - _EASING)
            camera.shown = camera.zoom + (rest if abs(rest) > 1e-3 else 0)
            if camera.follows:
                _follow(camera, camera.follows)
            elif camera.heading and _ease_toward(camera, camera.heading):
                camera.heading = None


def _pinch(camera: Camera, pinch: Pinch, before: float) -> float:
    """Keeps what is between the fingers there. Returns the zoom, which does not ease."""
    camera.zoom = clamp(before * pinch.factor, camera.least, camera.most)
    now = pinch.at.minus(CANVAS_CENTRE)
    pan = camera.pan.moved(now, 1 / camera.zoom).moved(now.minus(pinch.shift), -1 / before)
    _shift_to(camera, pan)
    return camera.zoom


def _follow(camera: Camera, point: Point) -> None:
    seen = point.minus(CANVAS_CENTRE).moved(camera.pan)
    needed = _within(seen, camera.sight, 1 / camera.zoom).minus(seen)
    if _ease_toward(camera, camera.pan.moved(needed)):
        camera.follows = None


def _ease_toward(camera: Camera, pan: Point) -> bool:
    """Goes a part of the way, and says whether it has arrived."""
    goal = _within(pan, camera.reach)
    camera.pan = camera.pan.moved(goal.minus(camera.pan), _EASING)
    return math.dist(camera.pan, goal) < 0.1


def _shift_to(camera: Camera, pan: Point) -> None:
    """The player's own pan ends any other."""
    camera.pan, camera.follows, camera.heading = _within(pan, camera.reach), None, None


def _within(offset: Point, limit: Point, scale: float = 1) -> Point:
    return Point(*(clamp(a, -b * scale, b * scale) for a, b in zip(offset, limit, strict=True)))


def _pan(world: World, camera: Camera, pointer: Pointer, zoom: float) -> None:
    if pointer.action == "press":
        camera.grip = None if _is_claimed(world, camera, pointer.at) else pointer.at
    elif camera.grip and pointer.action in ("drag", "release"):
        pan = camera.pan.moved(pointer.at.minus(camera.grip), 1 / zoom)
        _shift_to(camera, pan)
        camera.grip = pointer.at
    if pointer.action not in ("press", "drag"):
        camera.grip = None


def _is_claimed(world: World, camera: Camera, at: Point) -> bool:
    if world.having(Held) or camera.anywhere or not world.having(Grid):
        return bool(world.having(Held))
    board, point = board_of(world), lens_of(world).to_world(at)
    cells = board.cells
    return any(cells.gap(point, spot) < _ON_BOARD for spot in board.spots)
