"""Reading a time zone from a city, an offset, or the time on the player's own clock."""

import re
import unicodedata
from functools import cache
from typing import Final
from zoneinfo import available_timezones

from babel import Locale

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import DAY, MINUTE

_OFFSET: Final = re.compile(r"(?:utc|gmt)?\s*([+-])\s*([0-9]{1,2})(?:[:.]?([0-5][05]))?")
_TIME: Final = re.compile(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])")
_EARLIEST, _LATEST = -12 * 60, 14 * 60
# Large cities that give their name to no zone.
_OTHER_CITIES: Final = {
    "Europe/Stockholm": "gothenburg,göteborg,malmö,uppsala,lund,umeå,linköping,örebro",
    "Europe/Moscow": "saint petersburg,st petersburg,санкт-петербург,петербург,питер,мск,казань",
    "Europe/Berlin": "munich,hamburg,frankfurt,cologne",
    "Europe/London": "manchester,edinburgh,uk",
    "Europe/Madrid": "barcelona",
    "Europe/Rome": "milan",
    "Asia/Kolkata": "delhi,new delhi,mumbai,bangalore,bengaluru,india",
    "Asia/Shanghai": "beijing,china",
    "America/Los_Angeles": "san francisco,seattle",
    "America/New_York": "boston,washington,miami,nyc",
    "America/Chicago": "houston,dallas,austin",
}


def parse_zone(text: str, now: float) -> str | None:
    text = text.strip().lower().replace("−", "-")
    if offset := _OFFSET.fullmatch(text):
        minutes = int(offset[2]) * 60 + int(offset[3] or 0)
        return _offset_name(-minutes if offset[1] == "-" else minutes)
    if time := _TIME.fullmatch(text):
        return _zone_showing(int(time[1]) * 60 + int(time[2]), now)
    return _cities().get(_plain(text))


def _zone_showing(minute_of_day: int, now: float) -> str | None:
    ahead = round((minute_of_day - now % DAY / MINUTE) / 30) * 30
    return _offset_name((ahead + 11 * 60 - 1) % (24 * 60) - 11 * 60 + 1)


def _offset_name(minutes: int) -> str | None:
    if not _EARLIEST <= minutes <= _LATEST:
        return None
    return f"{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"


def _plain(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.lower()) if c.isalnum())


@cache
def _cities() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and zone[:4] != "Etc/")
    names = {name: zone for zone in zones for name in (zone, zone.rpartition("/")[2])}
    for language in LANGUAGES:
        local = Locale.parse(language).time_zones
        names |= {local[z]["city"]: z for z in zones if "city" in local.get(z, ())}
    names |= {city: zone for zone, cities in _OTHER_CITIES.items() for city in cities.split(",")}
    return {_plain(name): zone for name, zone in names.items()} | {"utc": "+00:00", "gmt": "+00:00"}
