"""Clock arithmetic. Moments are Unix seconds, and nothing here asks what time it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Final
from zoneinfo import ZoneInfo

MINUTE: Final = 60
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR
MINUTES_A_DAY: Final = 24 * 60
MAX_QUIET_HOURS: Final = 12
_USUAL_NIGHT: Final = 9 * 60


def zone_info(zone: str) -> tzinfo:
    """`zone` is an IANA name or a fixed offset such as `+05:30`."""
    if zone[0] not in "+-":
        return ZoneInfo(zone)
    offset = timedelta(hours=int(zone[1:3]), minutes=int(zone[4:6]))
    return timezone(-offset if zone[0] == "-" else offset)


@dataclass(frozen=True, slots=True)
class QuietHours:
    """Quiet hours, by the wall clock of `zone`."""

    zone: str
    from_hour: int
    to_hour: int
    from_minute: int = 0
    to_minute: int = 0

    def nights(self, moment: float) -> Iterator[tuple[float, float]]:
        """The start and end of every night that ends after `moment`, in order."""
        zone = zone_info(self.zone)
        asleep, awake = time(self.from_hour, self.from_minute), time(self.to_hour, self.to_minute)

        def at(day: date, clock: time) -> float:
            return datetime.combine(day, clock, zone).timestamp()

        day = datetime.fromtimestamp(moment, UTC).astimezone(zone).date() - timedelta(days=1)
        while True:
            morning = day + timedelta(days=awake < asleep)
            start, end = at(day, asleep), at(morning, awake)
            if end > moment:
                yield start, end
            day += timedelta(days=1)


def night_with(night: tuple[int, int], start: int | None, end: int | None) -> tuple[int, int]:
    """A night, in minutes since midnight, with a new start or end.

    The other end stays where it is, unless there was no night or that would make none.
    """
    new = (night[0] if start is None else start, night[1] if end is None else end)
    fits = night[0] != night[1] and 0 < (new[1] - new[0]) % MINUTES_A_DAY <= MAX_QUIET_HOURS * 60
    if start is not None and end is None and not fits:
        return start, (start + _USUAL_NIGHT) % MINUTES_A_DAY
    if end is not None and start is None and not fits:
        return (end - _USUAL_NIGHT) % MINUTES_A_DAY, end
    return new


def waking_time(moment: float, sleep: QuietHours | None) -> float | None:
    """When the sleeper wakes, or None if they are awake at `moment`."""
    if sleep is None:
        return None
    start, end = next(sleep.nights(moment))
    return end if start <= moment else None


def next_morning(moment: float, sleep: QuietHours | None) -> float | None:
    """The end of the present night, or else of the coming one."""
    return next(sleep.nights(moment))[1] if sleep else None


def when_all_awake(moment: float, sleepers: Sequence[QuietHours | None]) -> float:
    """From `moment` on. If they are never awake together, the first of them counts."""
    later = moment
    while later < moment + DAY:
        if not (wakings := [at for sleep in sleepers if (at := waking_time(later, sleep))]):
            return later
        later = max(wakings)
    return waking_time(moment, sleepers[0]) or moment


def awake_between(since: float, until: float, sleep: QuietHours | None) -> float:
    awake = max(0.0, until - since)
    for start, end in sleep.nights(since) if sleep and awake else ():
        if start >= until:
            break
        awake -= min(end, until) - max(start, since)
    return awake


def after_awake(moment: float, seconds: float, sleep: QuietHours | None) -> float:
    """The moment at which `seconds` of waking time have passed. It is never in a night."""
    for start, end in sleep.nights(moment) if sleep else ():
        if moment + seconds < start:
            break
        seconds -= max(0.0, start - moment)
        moment = end
    return moment + seconds


@dataclass(frozen=True, slots=True)
class Clock:
    """`left` seconds of waking time remained at `since`. A stopped clock has no `since`."""

    left: float
    since: float | None = None
    sleep: QuietHours | None = None

    @property
    def deadline(self) -> float | None:
        return self.when_left(0)

    def when_left(self, seconds: float) -> float | None:
        if self.since is None:
            return None
        return after_awake(self.since, max(0.0, self.left - seconds), self.sleep)

    def stopped(self, now: float) -> "Clock":
        if self.since is None:
            return self
        used = awake_between(self.since, now, self.sleep)
        return Clock(max(0.0, self.left - used), None, self.sleep)

    def started(self, now: float) -> "Clock":
        return self if self.since is not None else replace(self, since=now)

    def excused(self, start: float, end: float) -> "Clock":
        """Give back the time from `start` to `end`. Doing it twice changes nothing more."""
        if self.since is None or self.since >= end:
            return self
        return self.stopped(start).started(end)

    def with_sleep(self, sleep: QuietHours | None, now: float) -> "Clock":
        changed = replace(self.stopped(now), sleep=sleep)
        return changed if self.since is None else changed.started(now)
