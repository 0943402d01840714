"""Several fingers at once. The first is the pointer; a second presses a button, or pinches."""

import math

from components.camera import Camera
from engine.inputs import Pinch, Pointer
from engine.units import ORIGIN, Point
from systems.ui.router import Router, Surface

_LEAST_SPREAD = 20.0  # Units. Fingers that are closer would make the zoom jump.


class Fingers:
    """Stands before the router of the one pointer."""

    def __init__(self, router: Router) -> None:
        self._pointer = router
        self._routers: dict[int, Router] = {}
        self._places: dict[int, Point] = {}
        self._pinching: tuple[int, ...] = ()

    def touch(self, surface: Surface, finger: int, pointer: Pointer) -> None:
        """Handles one finger's action."""
        if pointer.action == "press":
            self._give_task(surface, finger, pointer.at)
        elif finger in self._pinching and pointer.action == "drag" and not surface.page:
            [other] = (self._places[partner] for partner in self._pinching if partner != finger)
            surface.pending.append(_pinch(other, self._places[finger], pointer.at))
        self._places[finger] = pointer.at
        if router := self._routers.get(finger):
            router.point(surface, pointer)
        if pointer.action in ("release", "cancel"):
            self._routers.pop(finger, None)
            del self._places[finger]
            self._pinching = () if finger in self._pinching else self._pinching

    def cancel(self) -> None:
        """Ends every gesture without effect."""
        for router in (self._pointer, *self._routers.values()):
            router.cancel()
        self._routers, self._pinching = {}, ()

    def _give_task(self, surface: Surface, finger: int, at: Point) -> None:
        """A finger that gets none is ignored until it is lifted."""
        first = next((f for f, router in self._routers.items() if router is self._pointer), None)
        if first is None and not self._pinching:
            self._routers[finger] = self._pointer
        elif surface.under(at)[0]:
            self._routers[finger] = Router()
        elif first is not None and self._pointer.on_board and surface.world.having(Camera):
            self._routers.pop(first).cancel()
            self._pinching = first, finger


def _pinch(still: Point, start: Point, end: Point) -> Pinch:
    before, after = (max(_LEAST_SPREAD, math.dist(still, at)) for at in (start, end))
    return Pinch(
        still.moved(end.minus(still), 0.5), after / before, ORIGIN.moved(end.minus(start), 0.5)
    )
