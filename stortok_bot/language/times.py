"""Times of day, days to come and quiet hours, from the tags of a match."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Final

from stortok_bot.language.matching import Tags, has, parts_of, values_of
from stortok_bot.language.numbers import count_of, seconds_of
from stortok_bot.language.reading import MisreadError
from stortok_bot.model.clock import MINUTES_A_DAY
from stortok_bot.model.when import HALF_DAY, When

_DAWN: Final = 6 * 60  # "10 at night" is before midnight, but "1 at night" is after it
_LEAP_YEAR: Final = 2028


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    minute: int  # since midnight
    exact: bool  # has minutes, as `6:00` has and `6` has not
    either_half: bool  # nothing says that it is not twelve hours later


def time_of(tags: Tags, half: str | None = None) -> TimeOfDay:
    """`half` is "am", "pm" or "night", if other words of the sentence say so."""
    half = _one(tags, "half") or half
    if clock := _one(tags, "#clock"):
        digits, minutes = re.split("[:.]", clock)
        hour, minute = int(digits), int(minutes)
    else:
        (said,) = parts_of(tags, "hour")
        digits, hour = _one(said, "#whole") or "", count_of(said)
        minute = sum(map(count_of, parts_of(tags, "past")))
    shift = sum(map(count_of, parts_of(tags, "to")))
    if hour > 24 or max(minute, shift) >= 60 or (hour == 24 and minute):
        raise MisreadError
    on_a_dial = 1 <= hour <= 12 and not digits.startswith("0")
    minute += hour * 60
    if half and 1 <= hour <= 12:
        minute %= HALF_DAY
        minute += HALF_DAY * (half == "pm" or (half == "night" and minute >= _DAWN))
    elif half == "am" and hour > 12:
        raise MisreadError
    exact = bool(clock or minute % 60 or shift)
    return TimeOfDay((minute - shift) % MINUTES_A_DAY, exact, on_a_dial and not half)


def when_of(tags: Tags, zone: str | None, *, roughly: bool) -> When:
    """With `roughly`, a part of the day such as "tonight" is taken for an hour in it."""
    if lengths := parts_of(tags, "after"):
        return When(seconds_ahead=seconds_of(lengths[0]))
    half, usual_hour = _one(tags, "half"), _number(tags, "usual_hour") if roughly else None
    times = [time_of(part, half) for part in parts_of(tags, "time")]
    if len(times) > 1:
        raise MisreadError
    minute = times[0].minute if times else usual_hour and usual_hour * 60
    days_ahead, weekday = _number(tags, "days_ahead"), _number(tags, "weekday")
    day, month, year = _date_of(tags)
    if (
        half == "night"
        and minute is not None
        and minute < _DAWN
        and (days_ahead, weekday, day) != (None,) * 3
    ):
        if days_ahead != 0:
            raise MisreadError  # "friday night at 1" may be on either day
        days_ahead = None
    if times and minute == 0 and days_ahead == 0:
        days_ahead = None  # today's midnight is the coming one
    if (minute, days_ahead, weekday, day) == (None,) * 4:
        raise MisreadError
    return When(
        minute=minute,
        either_half=bool(times) and times[0].either_half,
        days_ahead=days_ahead,
        weekday=weekday,
        day=day,
        month=month,
        year=year,
        zone=zone,
        weekly=has(tags, "weekly"),
        not_today=has(tags, "not_today"),
    )


def quiet_hours_of(tags: Tags) -> dict[str, int]:
    """Its start and end, or one of them. "11-7" is a night, and not twenty hours."""
    start, end = (next(map(time_of, parts_of(tags, name)), None) for name in ("from", "until"))
    hours = {"quiet_to": end.minute} if end else {}
    if start:
        ends_in_the_morning = end is None or end.minute < min(start.minute, HALF_DAY)
        is_evening = start.either_half and start.minute >= _DAWN and ends_in_the_morning
        late = (start.minute + HALF_DAY) % MINUTES_A_DAY
        hours["quiet_from"] = late if is_evening and late != hours.get("quiet_to") else start.minute
    return hours


def _date_of(tags: Tags) -> tuple[int | None, int | None, int | None]:
    """Day, month and year. In digits the day comes first, unless a slash leaves that in doubt."""
    days, years = ([*map(count_of, parts_of(tags, name)), None] for name in ("day", "year"))
    day, month, year = days[0], _number(tags, "month"), years[0]
    if written := _one(tags, "#date"):
        numbers = [int(each) for each in re.split("[-./]", written)]
        day, month, year, *_ = (*(numbers[::-1] if "-" in written else numbers), None)
        if "/" in written and has(tags, "month_first") and day and month and day != month:
            if max(day, month) <= 12:
                raise MisreadError
            day, month = max(day, month), min(day, month)
    if len(days) > 2 or (written and days[0] is not None):
        raise MisreadError
    if day is not None:
        try:
            date(_LEAP_YEAR if year is None else year, 1 if month is None else month, day)
        except ValueError:
            raise MisreadError from None
    return day, month, year


def _one(tags: Tags, name: str) -> str | None:
    values = set(values_of(tags, name))
    if len(values) > 1:
        raise MisreadError
    return values.pop() if values else None


def _number(tags: Tags, name: str) -> int | None:
    value = _one(tags, name)
    return None if value is None else int(value)
