"""A time to come, as somebody said it: "friday 20:00", "at 8", "in two hours"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Final

from stortok_bot.model.clock import DAY, zone_info

HALF_DAY: Final = 12 * 60
_MORNING: Final = 8 * 60
_DAYS_SEARCHED: Final = 4 * 366  # so that 29 February is found


@dataclass(frozen=True, slots=True)
class When:
    """What was left unsaid is None. With no day at all, it is the next time that clocks show it."""

    minute: int | None = None  # since midnight; 08:00 if only a day is named
    either_half: bool = False  # nothing says that it is not twelve hours later, as in "at 8"
    days_ahead: int | None = None  # 0 is today
    weekday: int | None = None  # Monday is 0
    day: int | None = None  # of the month
    month: int | None = None
    year: int | None = None
    zone: str | None = None  # one that was named; else the speaker's own is meant
    weekly: bool = False
    not_today: bool = False  # "next friday", said on a Friday
    seconds_ahead: int | None = None  # "in two hours", which stands alone

    @property
    def needs_zone(self) -> bool:
        """Whether it depends on the speaker's own time zone."""
        return self.zone is None and self.seconds_ahead is None

    def moments(self, now: float, zone: str | None) -> tuple[float, ...]:
        """What it may mean, the earliest first: one moment, or one for each half of the day.

        There is none if the time has passed or no calendar has it, or if it needs a zone and
        `zone` is None.
        """
        if self.seconds_ahead is not None:
            return (now + self.seconds_ahead,)
        if (zone := self.zone or zone) is None:
            return ()
        minute = _MORNING if self.minute is None else self.minute
        minutes = (
            (minute % HALF_DAY, minute % HALF_DAY + HALF_DAY) if self.either_half else [minute]
        )
        firsts = (next(self._coming(each, now, zone), None) for each in minutes)
        return tuple(sorted(moment for moment in firsts if moment is not None))

    def seconds_from(self, now: float, zone: str | None) -> int | None:
        """Until the first moment that it may mean; 0 if there is none.

        With no zone, a day that is named without an hour is so many times 24 hours from now. Any
        other time then cannot be told.
        """
        if zone is not None or not self.needs_zone:
            return round(min(self.moments(now, zone), default=now) - now)
        if self.minute is not None:
            return None
        utc = datetime.fromtimestamp(now, UTC)
        same_time = replace(self, minute=utc.hour * 60 + utc.minute).moments(now, "+00:00")
        return round((min(same_time, default=now) - now) / DAY) * DAY

    def _coming(self, minute: int, now: float, zone: str) -> Iterator[float]:
        clocks = zone_info(zone)
        today = datetime.fromtimestamp(now, clocks).date()
        for ahead in range(self.not_today, _DAYS_SEARCHED):
            day = today + timedelta(days=ahead)
            if self._is_on(day, ahead):
                moment = datetime.combine(day, time(*divmod(minute, 60)), clocks).timestamp()
                if moment > now:
                    yield moment

    def _is_on(self, day: date, ahead: int) -> bool:
        said = (self.days_ahead, self.weekday, self.day, self.month, self.year)
        actual = (ahead, day.weekday(), day.day, day.month, day.year)
        return all(part in (None, value) for part, value in zip(said, actual, strict=True))
