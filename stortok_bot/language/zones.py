"""Time zones, from a place, an offset, or the time on the speaker's own clock."""

import re
from collections.abc import Iterable
from datetime import timedelta
from typing import Final, TypeAlias

from stortok_bot.language.matching import Tags, has, parts_of, values_of
from stortok_bot.language.reading import MisreadError
from stortok_bot.language.times import TimeOfDay, time_of
from stortok_bot.model.clock import DAY, MINUTE, MINUTES_A_DAY
from stortok_bot.model.when import HALF_DAY
from stortok_bot.model.zones import offset_of

Zones: TypeAlias = tuple[str, ...]  # IANA names, or offsets such as `+05:30`

_EARLIEST, _LATEST = -12 * 60, 14 * 60
_OFFSET: Final = re.compile(r"([0-9][0-9]?)(?:[:.]?([0-5][05]))?")
_UTC: Final = "+00:00"


def zones_of(tags: Tags, now: float) -> Zones:
    """The zones that fit. Several mean that the bot must ask."""
    places = [value.split() for value in values_of(tags, "place")]
    if times := parts_of(tags, "time"):
        zones = _showing(time_of(times[0]), now)
    elif offsets := parts_of(tags, "offset"):  # `UTC+3`, `+3` and `мск+2`
        counted_from = _distinct(places[0], now) if places else (_UTC,)
        ahead = round(offset_of(counted_from[0], now).total_seconds() / MINUTE)
        zones = _fixed(ahead + _minutes(offsets[0]))
        zones = zones if len(counted_from) == 1 else ()
    else:
        every = [zone for each in places for zone in each] or [_UTC]
        zones = _distinct([z for z in every if all(z in each for each in places)] or every, now)
    if not zones:
        raise MisreadError
    return zones


def iana_name(zone: str) -> str | None:
    """The zone by a name from the IANA database, which has the offsets of whole hours only."""
    if zone[0] not in "+-":
        return zone
    hours, minutes = map(int, zone.split(":"))
    return None if minutes else f"Etc/GMT{-hours:+}" if hours else "UTC"


def _minutes(offset: Tags) -> int:
    (digits,) = values_of(offset, "#whole") + values_of(offset, "#clock")
    if (match := _OFFSET.fullmatch(digits)) is None:
        raise MisreadError
    return (int(match[1]) * 60 + int(match[2] or 0)) * (-1 if has(offset, "west") else 1)


def _showing(time: TimeOfDay, now: float) -> Zones:
    """An hour alone, such as `6`, may be of the morning or the evening."""
    utc = now % DAY / MINUTE
    ahead = (
        round((time.minute - utc) / 30) * 30 if time.exact else time.minute - int(utc // 60 * 60)
    )
    halves = (0, HALF_DAY) if time.either_half and not time.exact else (0,)
    west = 11 * 60 - 1  # the date line: a clock fits two offsets, and few live beyond this one
    return tuple(z for half in halves for z in _fixed((ahead + half + west) % MINUTES_A_DAY - west))


def _fixed(minutes: int) -> Zones:
    if not _EARLIEST <= minutes <= _LATEST:
        return ()
    return (f"{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}",)


def _distinct(zones: Iterable[str], now: float) -> Zones:
    """The first of each group of zones whose clocks agree all year."""
    seasons = [now + days * DAY for days in (0, 120, 240)]
    by_clock: dict[tuple[timedelta, ...], str] = {}
    for zone in zones:
        by_clock.setdefault(tuple(offset_of(zone, moment) for moment in seasons), zone)
    return tuple(by_clock.values())
