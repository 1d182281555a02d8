"""Times of day and days to come: `22:30-7`, `10pm`, "until tomorrow"."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cache
from typing import Final

from stortok_bot.language.commands.phrasebook import any_of, entries, meanings, phrase, whole_words
from stortok_bot.language.commands.unread import Unread
from stortok_bot.model.clock import zone_info

HALF_DAY: Final = 12 * 60
WHOLE_DAY: Final = 24 * 60
_MORNING: Final = 8 * 60


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    minute: int  # since midnight
    exact: bool  # has minutes, as `6:00` has and `6` has not
    either_half: bool  # nothing says that it is not twelve hours later


@dataclass(frozen=True, slots=True)
class Until:
    """A moment to come, by the speaker's own clock and calendar."""

    days_ahead: int | None = None
    weekday: int | None = None  # Monday is 0
    minute: int | None = None  # since midnight; the morning if only a day is named
    either_half: bool = False

    def seconds_from(self, now: float, zone: str | None) -> int | None:
        """Without a zone a day is 24 hours from now, and a time of day cannot be told."""
        if zone is None and self.days_ahead is None and self.weekday is None:
            return None
        here = datetime.fromtimestamp(now, zone_info(zone or "+00:00"))
        days = self.days_ahead or 0
        if self.weekday is not None:
            days = (self.weekday - here.weekday()) % 7 or 7
        if zone is None:
            return int(timedelta(days=days).total_seconds())
        midnight = datetime.combine(here.date() + timedelta(days=days), time(), here.tzinfo)
        moment = midnight + timedelta(minutes=_MORNING if self.minute is None else self.minute)
        while moment.timestamp() <= now:
            moment += timedelta(minutes=HALF_DAY if self.either_half else WHOLE_DAY)
        return round(moment.timestamp() - now)


def take_until(unread: Unread) -> Until | None:
    days_ahead = unread.take_meaning("days_ahead")
    if not (days_ahead or phrase("<until>", "<weekend>").search(unread.text)):
        return None  # "good morning", "a break for lunch"
    clock = take_time(unread, after="<until>") or _take_marked_time(unread)
    weekday = unread.take_meaning("weekdays")
    part = unread.take_meaning("parts_of_day")
    if not (clock or days_ahead or weekday or part):
        return None
    unread.take_all(phrase("<until>"))
    minute = int(part) * 60 if part else None
    if clock:
        late = clock.either_half and minute is not None and minute > HALF_DAY
        minute = clock.minute + HALF_DAY * late
    return Until(
        days_ahead=int(days_ahead) if days_ahead else None,
        weekday=int(weekday) if weekday else None,
        minute=minute,
        either_half=bool(clock and clock.either_half and not part),
    )


def take_hours(unread: Unread) -> tuple[int, int] | None:
    """From when to when, in minutes since midnight."""
    for match in _pattern(f"{_time()} {any_of(['<range>'])} {_time()}").finditer(unread.text):
        start, end = _read(*match.groups()[:4]), _read(*match.groups()[4:])
        if start and end:
            unread.cross_out(match.span())
            overlong = (end.minute - start.minute) % WHOLE_DAY > HALF_DAY
            in_the_morning = not end.either_half and end.minute < HALF_DAY
            if overlong and start.either_half and in_the_morning:  # 10-7am
                return (start.minute + HALF_DAY) % WHOLE_DAY, end.minute
            return start.minute, end.minute
    return None


def take_time(unread: Unread, *, after: str) -> TimeOfDay | None:
    """The time of day that follows the phrase `after`."""
    for match in _pattern(f"{any_of([after])} {_time()}").finditer(unread.text):
        if found := _read(*match.groups()):
            unread.cross_out(match.span())
            return found
    return None


def take_time_now(unread: Unread) -> TimeOfDay | None:
    """As in "it's 14:05 here", or a time of day in a sentence that says nothing else."""
    for match in _pattern(f"({any_of(['<time_now>'])} )*{_time()}").finditer(unread.text):
        found = _read(*match.groups()[1:])
        plain = found and match[1] and (found.exact or match[3] or match[4])
        if found and (plain or unread.is_alone(match.span())):
            unread.cross_out(match.span())
            return found
    return None


def _take_marked_time(unread: Unread) -> TimeOfDay | None:
    """As in "tomorrow at 9:30": a number that can be nothing but a time."""
    for match in _pattern(_time()).finditer(unread.text):
        if (":" in match[0] or match[2] or match[3]) and (found := _read(*match.groups())):
            unread.cross_out(match.span())
            return found
    return None


def _read(digits: str | None, am: str | None, pm: str | None, name: str | None) -> TimeOfDay | None:
    if digits is None:
        hour = next(key for key, each in meanings("hours").items() if each.fullmatch(name or ""))
        return TimeOfDay(int(hour) * 60, exact=False, either_half=False)
    hours, _, minutes = digits.replace(".", ":").partition(":")
    minute = int(hours) * 60 + int(minutes or 0)
    if minute > WHOLE_DAY:
        return None
    on_a_dial = 1 <= int(hours) <= 12
    if on_a_dial and (am or pm):
        minute = minute % HALF_DAY + HALF_DAY * bool(pm)
    either_half = on_a_dial and not (am or pm or hours.startswith("0"))
    return TimeOfDay(minute % WHOLE_DAY, bool(minutes), either_half)


@cache
def _time() -> str:
    """Its groups are the arguments of `_read`."""
    before, oclock, am, pm = (any_of([f"<{n}>"]) for n in ("before_clock", "oclock", "am", "pm"))
    names = any_of([name for names in entries("hours").values() for name in names])
    digits = r"(\d\d?(?:[:.][0-5]\d)?)"
    return rf"(?:{before} )?(?:{digits}(?: {oclock})?(?: ({am})| ({pm}))?|({names}))"


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return whole_words(source)
