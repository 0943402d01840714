"""The path of a shot over a board. The preview and the shot both come from here."""

import math
from collections.abc import Collection

import numpy as np

from engine.units import Point, Spot
from systems.grid.hanging import attachable
from systems.grid.lattices import Lattice
from systems.previews import Trace

_MOST_BOUNCES = 2000


class Tracer:
    """Traces shots against one arrangement of a board.

    `contact` is the distance between centres, in cell spacings, at which a shot sticks. None gets
    above `top_row`: it rolls along that row until it meets a piece.
    """

    def __init__(
        self, cells: Lattice, occupied: Collection[Spot], contact: float, top_row: int = 0
    ) -> None:
        # On a full board, a shot ends at the piece that it strikes.
        self._free = attachable(cells, occupied, top_row) or sorted(occupied) or [(0, 0)]
        self._free_centres = np.array([cells.centre(spot) for spot in self._free])
        self._obstacles = np.array([cells.centre(spot) for spot in occupied]).reshape(-1, 2)
        self._reach = contact * cells.spacing
        self._left, self._right, self._ceiling = cells.bounds()
        self._rolls = top_row > 0 and any(row == top_row for _, row in occupied)
        if top_row:
            self._ceiling = cells.centre((0, top_row)).y

    def trace(self, start: Point, angle: float) -> Trace:
        """The flight at so many degrees clockwise from straight up, which must be under 90."""
        across, down = math.sin(math.radians(angle)), -math.cos(math.radians(angle))
        path = [at := start]
        for _ in range(_MOST_BOUNCES):
            wall = self._right if across > 0 else self._left
            to_wall = max(0.0, (wall - at.x) / across) if across else math.inf
            to_ceiling = max(0.0, (self._ceiling - at.y) / down) if down else math.inf
            to_piece = self._to_piece(at, across, down)
            path.append(at := at.moved((across, down), min(to_wall, to_ceiling, to_piece)))
            if to_wall < min(to_ceiling, to_piece):
                # A board of one column leaves no room to bounce in.
                across, down = (-across, down) if self._right - self._left >= 1 else (0.0, -1.0)
            elif self._rolls and to_ceiling < to_piece:
                across, down = math.copysign(1.0, across), 0.0
            else:
                break
        nearest = np.square(self._free_centres - at).sum(axis=1).argmin()
        return Trace(path, self._free[nearest])

    def _to_piece(self, at: Point, across: float, down: float) -> float:
        offsets = self._obstacles - at
        ahead, aside = offsets @ (across, down), offsets @ (-down, across)
        struck = (np.abs(aside) < self._reach) & (ahead > 0)
        entries = ahead[struck] - np.sqrt(self._reach**2 - aside[struck] ** 2)
        return max(0.0, float(entries.min(initial=math.inf)))
