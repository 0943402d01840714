"""The wall clock as a game counts it: elapsed time, and the local date."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from engine.inputs import Clock

DAY = 86_400
_MOST_LEADS = 32
_LAST_DAY = 2_900_000  # In the year 9909. Dates end soon after.


@dataclass(frozen=True)
class WallClock:
    """Follows a machine's clock, which may be wrong, put right, or flipped back and forth.

    Set back by up to a day, it is waited for. Set back further, it is taken to have been put
    right, and time goes on from there. Its old setting is remembered, so that going back to that
    gains nothing.
    """

    now: Annotated[float, Field(ge=0, le=_LAST_DAY * DAY)] = 0.0
    """Starts as the local time in seconds since 1970, and then counts elapsed time."""
    leads: tuple[float, ...] = ()
    """How far the machine's clock is ahead of `now` in each of its settings, the present first."""
    day: Annotated[int, Field(ge=0, le=_LAST_DAY)] | None = None
    """Today, in days since 1970. It changes only as time passes a local midnight."""
    latest_day: int = 0
    """The latest local day that the present setting has reached."""

    @property
    def today(self) -> date:
        """The date."""
        return date(1970, 1, 1) + timedelta(self.now // DAY if self.day is None else self.day)

    @property
    def seed_of_today(self) -> int:
        """The date as a number, such as 20311224."""
        return int(self.today.isoformat().replace("-", ""))

    @property
    def expected(self) -> float:
        """What the machine's clock reads if no time has passed."""
        return self.now + sum(self.leads[:1])

    def after(self, reading: Clock) -> "WallClock":
        """The clock once it has been told the time. Readings come a second apart."""
        before = self.now or reading.now + reading.zone
        leads = self.leads or (-reading.zone,)
        within_reach = (lead for lead in leads if before + lead <= reading.now + DAY)
        lead = max(within_reach, default=reading.now - before - 1)
        now = reading.now - lead if reading.now - lead >= before else before + 1

        day, latest = self.day, self.latest_day
        if day is None:
            day = latest = int(before // DAY)
        if lead != leads[0]:
            latest = int((before + lead + reading.zone) // DAY)
        if (local_day := int((now + lead + reading.zone) // DAY)) > latest:
            day = latest = local_day
        return WallClock(now, tuple(dict.fromkeys((lead, *leads)))[:_MOST_LEADS], day, latest)
