"""Turns frames of any length into ticks of one length."""

from engine.units import TICK

MOST_TICKS_PER_FRAME = 5


class Pacer:
    """Says how many ticks are due. After a stall it drops the lost time and does not catch up."""

    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_due(self, elapsed: float) -> int:
        """How many ticks to run for a frame that took so many seconds."""
        due, self._owed = divmod(self._owed + elapsed / TICK + 1e-9, 1)
        return min(int(due), MOST_TICKS_PER_FRAME)

    @property
    def progress(self) -> float:
        """How far the present is into the next tick, from 0 to 1."""
        return self._owed
