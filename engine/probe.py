"""Watches a world at work, for the modder's overlay. It changes nothing."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

_KEPT = 9
_SMOOTHING = 0.05


class Probe:
    """The latest events and rules, each with its tick, and what each system costs."""

    def __init__(self) -> None:
        self.events: deque[tuple[int, str]] = deque(maxlen=_KEPT)
        self.rules: deque[tuple[int, str]] = deque(maxlen=_KEPT)
        self.seconds: dict[str, float] = {}
        """A running mean for one tick."""

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        """Counts the time inside toward a name."""
        began = time.perf_counter()
        yield
        spent = time.perf_counter() - began
        mean = self.seconds.get(name, spent)
        self.seconds[name] = mean + (spent - mean) * _SMOOTHING
