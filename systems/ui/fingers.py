"""Several fingers at once. One is the pointer; another presses a button, or pinches."""

import math
from dataclasses import dataclass

from components.camera import Camera
from engine.inputs import Pinch, Pointer
from engine.units import ORIGIN, Point, ticks_in
from systems.ui.router import Router
from systems.ui.surface import Surface

_LEAST_SPREAD = 20.0  # Units. Fingers that are closer would make the zoom jump.
_SLIP = 18.0  # How far what rests may wander.
_PALM_SECONDS = 0.8  # What has rested for so long does not begin a pinch.


@dataclass(eq=False)
class _Finger:
    start: Point
    at: Point
    moved: bool = False
    ticks: int = 0
    router: Router | None = None


class Fingers:
    """Stands before the router of the one pointer.

    What has that pointer and has not moved may be a resting palm, so it loses it to any finger
    that comes down or starts to move.
    """

    def __init__(self, router: Router) -> None:
        self._pointer = router
        self._down: dict[int, _Finger] = {}
        self._pinching: tuple[_Finger, ...] = ()

    def tick(self) -> None:
        """Lets a tick pass."""
        self._pointer.tick()
        for finger in self._down.values():
            finger.ticks += 1

    def touch(self, surface: Surface, number: int, pointer: Pointer) -> None:
        """Handles one finger's action."""
        if pointer.action == "press":
            self._give_task(surface, finger := _Finger(pointer.at, pointer.at))
            self._down[number] = finger
        if number not in self._down:
            return
        finger = self._down[number]
        if not finger.moved and math.dist(finger.start, pointer.at) > _SLIP:
            finger.moved = True
            if (
                not (finger.router or finger in self._pinching)
                and self._leader
                and self._take_pointer(finger)
            ):
                self._pointer.point(surface, Pointer("press", finger.start), finger=True)
        if finger in self._pinching and pointer.action == "drag" and not surface.page:
            [other] = (partner for partner in self._pinching if partner is not finger)
            surface.pending.append(_pinch(other.at, finger.at, pointer.at))
        finger.at = pointer.at
        if finger.router:
            finger.router.point(surface, pointer, finger=True)
        if pointer.action in ("release", "cancel"):
            del self._down[number]
            self._pinching = () if finger in self._pinching else self._pinching

    def cancel(self) -> None:
        """Ends every gesture without effect. The fingers that are down are forgotten."""
        for router in (self._pointer, *filter(None, (f.router for f in self._down.values()))):
            router.cancel()
        self._down, self._pinching = {}, ()

    @property
    def _leader(self) -> _Finger | None:
        return next((f for f in self._down.values() if f.router is self._pointer), None)

    def _give_task(self, surface: Surface, finger: _Finger) -> None:
        leader = self._leader
        if leader and surface.under(finger.at)[0] and (self._pointer.on_board or leader.moved):
            finger.router = Router()
        elif leader and self._can_pinch(surface, leader):
            self._pointer.cancel()
            leader.router, self._pinching = None, (leader, finger)
        else:
            self._take_pointer(finger)

    def _can_pinch(self, surface: Surface, leader: _Finger) -> bool:
        rests = not leader.moved and leader.ticks > ticks_in(_PALM_SECONDS)
        return self._pointer.on_board and bool(surface.world.having(Camera)) and not rests

    def _take_pointer(self, finger: _Finger) -> bool:
        if leader := self._leader:
            if leader.moved:
                return False
            self._pointer.cancel()
            leader.router = None
        finger.router = self._pointer
        return True


def _pinch(still: Point, start: Point, end: Point) -> Pinch:
    before, after = (max(_LEAST_SPREAD, math.dist(still, at)) for at in (start, end))
    middle, shift = still.moved(end.minus(still), 0.5), ORIGIN.moved(end.minus(start), 0.5)
    return Pinch(middle, after / before, shift)
