"""The bar beside a list, and a list that goes on moving after a finger has let go."""

from collections import deque
from dataclasses import dataclass, field

from engine.units import Point
from systems.ui.boxes import Rect
from systems.ui.layout import Placed

THUMB_WIDTH = 6
_THUMB_REACH = Point(12, 8)
_REMEMBERED_TICKS = 6
_FRICTION = 0.955  # What is left of the speed after a tick.
_SLOWEST, _CAUGHT = 0.5, 4.0  # Units a tick: where it stops, and where a press only stops it.


def thumb_of(scrolling: Placed) -> Rect:
    """What shows, at a list's right edge, which part of it is in view."""
    centre, (width, height) = scrolling.rect
    share = height / (height + scrolling.overflow)
    down = (scrolling.scrolled + height / 2) * share - height / 2
    return Rect(
        centre.moved((width / 2 - THUMB_WIDTH / 2, down)), Point(THUMB_WIDTH, height * share)
    )


def gearing(scrolling: Placed, grip: Point) -> float:
    """How far a list scrolls for each unit that a pointer moves down: with it, or by its thumb."""
    thumb = thumb_of(scrolling)
    return scrolling.rect.size.y / thumb.size.y if thumb.holds(grip, _THUMB_REACH) else -1.0


@dataclass
class Momentum:
    """Follows a list while it is dragged, and carries it on afterwards."""

    _recent: deque[float] = field(default_factory=lambda: deque([0.0], _REMEMBERED_TICKS))
    _speed: float = 0.0

    @property
    def fast(self) -> bool:
        """Whether a press now is meant to stop it, and not for the row that is passing."""
        return abs(self._speed) > _CAUGHT

    def follow(self, distance: float) -> None:
        """Notes how far the list has been dragged."""
        self._recent[-1] += distance

    def let_go(self) -> None:
        """Goes on at the speed of the last few ticks."""
        self._speed = sum(self._recent) / len(self._recent)

    def tick(self) -> float:
        """How far the list moves by itself."""
        self._recent.append(0.0)
        self._speed = self._speed * _FRICTION if abs(self._speed) > _SLOWEST else 0.0
        return self._speed
