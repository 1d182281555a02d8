"""Time zones, from a place, an offset, or the time on the speaker's own clock."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from typing import Final

from babel import Locale

from stortok_bot.language.commands.phrasebook import any_of, entries, languages, phrase
from stortok_bot.language.commands.times import (
    HALF_DAY,
    WHOLE_DAY,
    TimeOfDay,
    take_time_now,
)
from stortok_bot.language.commands.unread import Span, Unread
from stortok_bot.language.lexicon.tokens import fold
from stortok_bot.model.clock import DAY, MINUTE, zone_info

Zones = tuple[str, ...]

_EARLIEST, _LATEST = -12 * 60, 14 * 60
_SIGNED: Final = r"([-+]) ([0-9][0-9]?)(?:[:.]?([0-5][05]))?(?= )"
_AFTER_A_NAME: Final = re.compile(f" {_SIGNED}")
_OFFSET: Final = re.compile(f"(?<![^ ]){_SIGNED}")
_LONGEST_NAME: Final = 5  # words
_SHORT_NAME: Final = 3  # letters: many a word has such a stem


def take_named_zones(unread: Unread, now: float) -> Zones:
    """The zones that fit the places named, or `UTC+3`. Several mean that the bot must ask."""
    if match := phrase("<offset>").search(unread.text):
        return _shifted(unread, match.span(), "+00:00", now)
    places = list(_places_in(unread))
    wanted = [place for place in places if not unread.is_after(place[0], "<turned_down>")]
    if len(places) == 1 and len(places[0][1]) == 1:
        return _shifted(unread, places[0][0], places[0][1][0], now)
    for span, _ in places:
        unread.cross_out(span)
    each = [zones for _, zones in wanted or places]
    every = [zone for zones in each for zone in zones]
    return _distinct([z for z in every if all(z in zones for zones in each)] or every, now)


def take_unnamed_zones(unread: Unread, now: float) -> Zones:
    """The zones that fit a bare `+3`, or the time that the speaker says it is."""
    if (match := _OFFSET.search(unread.text)) and (zones := _fixed(_minutes(match))):
        unread.cross_out(match.span())
        return zones
    time = take_time_now(unread)
    return _showing(time, now) if time else ()


def iana_name(zone: str) -> str | None:
    """The zone by a name from the IANA database, which has the offsets of whole hours only."""
    if zone[0] not in "+-":
        return zone
    hours, minutes = map(int, zone.split(":"))
    return None if minutes else f"Etc/GMT{-hours:+}" if hours else "UTC"


def _shifted(unread: Unread, span: Span, zone: str, now: float) -> Zones:
    """`zone`, or as in `UTC+3` and `мск+2` the offset that is counted from it."""
    shift = _AFTER_A_NAME.match(unread.text, span[1])
    if shift is None or unread.is_before(shift.span(), "(<range>|<pm>)"):
        unread.cross_out(span)
        return (zone,)
    zones = _fixed(_offset(zone, now) + _minutes(shift))
    (unread.cross_out if zones else unread.set_aside)((span[0], shift.end()))
    return zones


def _minutes(signed: re.Match[str]) -> int:
    return (int(signed[2]) * 60 + int(signed[3] or 0)) * (-1 if signed[1] == "-" else 1)


def _showing(time: TimeOfDay, now: float) -> Zones:
    """An hour alone, such as `6`, may be of the morning or the evening."""
    utc = now % DAY / MINUTE
    ahead = (
        round((time.minute - utc) / 30) * 30 if time.exact else time.minute - int(utc // 60 * 60)
    )
    halves = (0, HALF_DAY) if time.either_half and not time.exact else (0,)
    west = 11 * 60 - 1  # the date line: a clock fits two offsets, and few live beyond this one
    return tuple(z for half in halves for z in _fixed((ahead + half + west) % WHOLE_DAY - west))


def _fixed(minutes: int) -> Zones:
    if not _EARLIEST <= minutes <= _LATEST:
        return ()
    return (f"{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}",)


def _offset(zone: str, moment: float) -> int:
    offset = datetime.fromtimestamp(moment, UTC).astimezone(zone_info(zone)).utcoffset()
    return round(offset.total_seconds() / MINUTE) if offset else 0


def _distinct(zones: Iterable[str], now: float) -> Zones:
    """The first of each group of zones whose clocks agree all year."""
    by_clock: dict[tuple[int, ...], str] = {}
    for zone in zones:
        by_clock.setdefault(tuple(_offset(zone, now + days * DAY) for days in (0, 120, 240)), zone)
    return tuple(by_clock.values())


def _places_in(unread: Unread) -> Iterator[tuple[Span, Zones]]:
    words = list(re.finditer("[^ ]+", unread.text))
    stems = [_stem(word[0]) for word in words]
    at = 0
    while at < len(words):
        for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
            name, span = "".join(stems[at:end]), (words[at].start(), words[end - 1].end())
            if name in _places() and _is_meant_as_place(unread, span, name):
                yield span, _places()[name]
                at = end - 1
                break
        at += 1


def _is_meant_as_place(unread: Unread, span: Span, name: str) -> bool:
    if phrase("<not_a_place>", "<filler>").fullmatch(unread.text, *span):
        return False
    if phrase("<place_adjective>").fullmatch(unread.text, *span):  # or else a language
        named = unread.is_after(span, "<before_place_adjective>") or unread.is_alone(span)
        return named or unread.is_before(span, "<after_place>")
    return (
        len(name) > _SHORT_NAME
        or unread.is_after(span, "<before_place>")
        or unread.is_before(span, "(<after_place>|[-+0-9]+)")
        or unread.is_alone(span)
    )


def _stem(word: str) -> str:
    """The same for `Москва` and `Москве`, and for `Tokyo` and `Tokyotid`."""
    return _ending().sub("", word)


@cache
def _ending() -> re.Pattern[str]:
    return re.compile(rf"(?<=\w\w){any_of(['<place_ending>'])}$")


@cache
def _places() -> dict[str, Zones]:
    """The zones of each city and country, by the stems of its name in any language."""
    listing = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    rows = [line.split("\t") for line in listing.splitlines() if not line.startswith("#")]
    countries: dict[str, Zones] = {}
    for country, _, zone, *_ in rows:
        countries[country] = (*countries.get(country, ()), zone)
    zones = [row[2] for row in rows]
    aliases = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    places: dict[str, Zones] = {a: (a,) for a in aliases if "/" in a and not a.startswith("Etc/")}
    places |= {zone.rpartition("/")[2]: (zone,) for zone in zones}
    for locale in map(Locale.parse, languages()):
        cities = {zone: locale.time_zones.get(zone, {}).get("city") for zone in zones}
        places |= {city: (zone,) for zone, city in cities.items() if city}
        places |= {locale.territories[code]: each for code, each in countries.items()}
    by_stems = {_stems(name): zones for name, zones in places.items()}
    for key, listed in entries("places").items():
        by_stems |= dict.fromkeys(map(_stems, listed), countries.get(key, tuple(key.split())))
    return by_stems


def _stems(name: str) -> str:
    return "".join(map(_stem, re.findall(r"[^\W_]+", fold(name).replace("’", ""))))
