"""The scenes that all contestants share, and how each one serves. Standard library only."""

import json
import math
import mmap
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Step = Callable[[], object]

GRAVITY, BOUNCE, FRICTION, STEPS = 1400.0, 0.4, 0.5, 2
RADIUS, WALL, PILE_DEPTH = 8.0, 16.0, 20
SETTLING_TICKS = 90


def pile(count: int) -> tuple[float, float, list[tuple[float, float]]]:
    """A jar's width and height, and the centres of balls just above its floor, from its opening."""
    columns = math.ceil(count / PILE_DEPTH)
    pitch = 2.1 * RADIUS
    width, height = (columns + 1) * pitch, (PILE_DEPTH + 8) * pitch
    spots = (divmod(index, columns) for index in range(count))
    return (
        width,
        height,
        [
            ((column + 0.75 + row % 2 / 2) * pitch - width / 2, height - (row + 0.6) * pitch)
            for row, column in spots
        ],
    )


def memory_megabytes() -> float:
    """What this process has resident. It needs Linux."""
    pages = int(Path("/proc/self/statm").read_text("ascii").split()[1])
    return pages * mmap.PAGESIZE / 2**20


def serve(step: Step, facts: Callable[[], dict[str, Any]] = dict) -> None:
    """Answers each number on standard input with the milliseconds of so many steps."""
    for line in sys.stdin:
        times = []
        for _ in range(int(line)):
            began = time.perf_counter()
            step()
            times.append(1000 * (time.perf_counter() - began))
        print(json.dumps({"times": times, **facts()}), flush=True)
