"""The time for which a game is set.

These times were agreed by the clock on the wall, so they stay when the machine's is set right.
"""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import Final

from stortok_bot.model.clock import DAY, HOUR, MINUTE, zone_info

FURTHEST_START: Final = 14 * DAY
REMINDER_AHEAD: Final = 10 * MINUTE
FORGOTTEN_AFTER: Final = HOUR  # whoever sits down less than this before needs no reminder
OUTAGE_FROM: Final = MINUTE  # of lateness; a restart takes less, and its players still wait
MOST_EMPTY_WEEKS: Final = 2


@dataclass(frozen=True, slots=True)
class Weekly:
    """A game that comes back each week at the same hour of its host's clock."""

    zone: str
    minute: int  # since midnight
    usual_at: float  # this week's time, even if the game was moved
    host_id: int
    empty_weeks: int = 0  # in a row, before this one
    # Whom a table by link has invited again, and how many weeks in a row each has stayed away.
    regulars: dict[int, int] = field(default_factory=dict)

    @staticmethod
    def at(moment: float, zone: str, host_id: int) -> "Weekly":
        there = datetime.fromtimestamp(moment, zone_info(zone))
        return Weekly(zone, there.hour * 60 + there.minute, moment, host_id)

    @property
    def weekday(self) -> int:
        return datetime.fromtimestamp(self.usual_at, zone_info(self.zone)).weekday()

    def next_after(self, moment: float) -> float:
        clocks = zone_info(self.zone)
        day = datetime.fromtimestamp(self.usual_at, clocks).date()
        while True:
            day += timedelta(weeks=1)
            at = datetime.combine(day, time(*divmod(self.minute, 60)), clocks).timestamp()
            if at > moment:
                return at


@dataclass(frozen=True, slots=True)
class Start:
    at: float
    weekly: Weekly | None = None
    reminded: bool = False
    missed: bool = False  # the bot was away then, and waits for a player to deal

    @property
    def due_at(self) -> float | None:
        if self.missed:
            return None
        return self.at if self.reminded else self.at - REMINDER_AHEAD
