"""Guessing a named time zone from a clock. A name follows summer time, and an offset does not."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import Final

from babel.core import get_global

from stortok_bot.model.clock import DAY, zone_info

# A large city for each way in which many people's clocks run, the likelier first.
_CITIES: Final = """
    Asia/Shanghai Asia/Kolkata Europe/Berlin Europe/Moscow America/New_York Europe/London
    Asia/Jakarta Asia/Karachi America/Sao_Paulo Asia/Tokyo Asia/Dhaka Africa/Lagos Africa/Accra
    Europe/Kyiv Africa/Johannesburg America/Chicago America/Mexico_City Africa/Cairo America/Bogota
    Asia/Tehran America/Los_Angeles America/Caracas Asia/Yangon Asia/Dubai Asia/Kabul
    Asia/Kathmandu America/Denver Australia/Sydney America/Santiago Australia/Brisbane
    America/Phoenix Asia/Jerusalem Pacific/Auckland America/Halifax Australia/Adelaide
    Pacific/Honolulu Asia/Sakhalin Asia/Kamchatka America/Anchorage Atlantic/Cape_Verde
    America/St_Johns Australia/Darwin Atlantic/Azores Pacific/Apia America/Nuuk
""".split()  # noqa: SIM905
_WEEKS_COMPARED: Final = 53


def is_named(zone: str | None) -> bool:
    return zone is not None and zone[0] not in "+-"


def offset_of(zone: str, moment: float) -> timedelta:
    return datetime.fromtimestamp(moment, zone_info(zone)).utcoffset() or timedelta()


def cities_with_time_of(zone: str, language: str, now: float) -> list[str]:
    """One for each way in which a clock that shows that time may go on, the likeliest first."""
    ways: dict[tuple[timedelta, ...], str] = {}
    for city in _cities_for(language):
        if offset_of(city, now) == offset_of(zone, now):
            ways.setdefault(_year_of(city, now), city)
    return list(ways.values())


def one_city_for_each_time(language: str, now: float) -> list[str]:
    """From west to east."""
    by_offset = {offset_of(city, now): city for city in reversed(_cities_for(language))}
    return [by_offset[offset] for offset in sorted(by_offset)]


def named(zone: str, language: str, now: float) -> str:
    """The likeliest city for an offset. One that no city has stays as it is."""
    return zone if is_named(zone) else next(iter(cities_with_time_of(zone, language, now)), zone)


def best_guess(own: str | None, friends: Iterable[str], language: str, now: float) -> str:
    """By the offset that a player once gave, or else by their friends' zones, or their language.

    It is a large city with the friends' clock, and so does not tell where any of them lives.
    """
    for zone in [own] if own else [zone for zone, _ in Counter(friends).most_common()]:
        if cities := cities_with_time_of(zone, language, now):
            alike = (city for city in cities if _year_of(city, now) == _year_of(zone, now))
            return next(alike, cities[0]) if is_named(zone) else cities[0]
    return _cities_for(language)[0]


def _year_of(zone: str, now: float) -> tuple[timedelta, ...]:
    return tuple(offset_of(zone, now + 7 * DAY * week) for week in range(_WEEKS_COMPARED))


@cache
def _cities_for(language: str) -> list[str]:
    """Those of the country where most speak the language come first."""
    country = get_global("likely_subtags").get(language, "").rpartition("_")[2]
    zones = get_global("territory_zones").get(country, [])
    at_home = [city for city in _CITIES if city in zones] or sorted(zones)[:1]
    return list(dict.fromkeys([*at_home, *_CITIES]))
