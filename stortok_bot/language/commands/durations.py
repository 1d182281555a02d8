"""Lengths of time, as people write them: `1h 30m`, `10 мин.`, "half an hour", "en kvart"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, product
from typing import Final, Literal

from babel.units import format_unit

from stortok_bot.language.commands.phrasebook import (
    any_of,
    entries,
    languages,
    meanings,
    phrase,
    whole_words,
)
from stortok_bot.language.commands.unread import Span, Unread
from stortok_bot.language.lexicon.tokens import fold
from stortok_bot.model.clock import DAY, HOUR, MINUTE

_UNITS: Final = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_WIDTHS: Final[tuple[Literal["long", "short", "narrow"], ...]] = ("long", "short", "narrow")
_ONE_OF_EACH_PLURAL: Final = (1, 2, 5)
_LONGEST: Final = 10**9  # no number of digits may overflow


@dataclass(frozen=True, slots=True)
class Length:
    seconds: int
    span: Span


def lengths_in(unread: Unread) -> list[Length]:
    """Every length of time, in order. They are set aside: cross out the ones that are used."""
    unread.take_all(phrase("<not_a_length>"))
    text = unread.text
    parts = []
    for seconds, match in _parts(unread):
        unread.set_aside(match.span())
        parts.append(Length(round(min(seconds, _LONGEST)), match.span()))
    lengths: list[Length] = []
    for part in sorted(parts, key=lambda part: part.span):
        if lengths and _continues(lengths[-1], part, text):
            first = lengths.pop()
            part = Length(first.seconds + part.seconds, (first.span[0], part.span[1]))
        lengths.append(part)
    return lengths


def written(seconds: int) -> str:
    """Such as `90m`."""
    name = next(name for name in ("day", "hour", "minute", "second") if not seconds % _UNITS[name])
    return f"{seconds // _UNITS[name]}{name[0]}"


def _parts(unread: Unread) -> Iterator[tuple[float, re.Match[str]]]:
    """Each pattern sees only the words that those before it have left."""
    for match in _counted().finditer(unread.text):
        if _is_inside_an_idiom(match):
            continue
        count = float(match["number"] or (2 if match["couple"] else 1))
        half = 0.5 if match["half"] or match["half_after"] else 0
        minutes = int(match["minutes"] or 0) * MINUTE
        yield (count + half) * _unit(match["unit"]) + minutes, match
    for match in phrase("<unit_first> <n>").finditer(unread.text):
        if not unread.is_before(match.span(), "(<person>|<game>)"):
            yield float(match[1]) * _unit(match[0].split()[0]), match
    for match in _idiom().finditer(unread.text):
        lengths = meanings("lengths").items()
        yield next(int(key) for key, idiom in lengths if idiom.fullmatch(match[0])), match


def _is_inside_an_idiom(counted: re.Match[str]) -> bool:
    """As "an hour" is in "half an hour"."""
    return not counted["number"] and any(
        match.start() < counted.start() < match.end() for match in _idiom().finditer(counted.string)
    )


def _continues(first: Length, second: Length, text: str) -> bool:
    """Whether the two are one length, like `1h 30m`, and not a change of mind, like `10m 5m`."""
    between = text[first.span[1] : second.span[0]].strip()
    unit = max(unit for unit in _UNITS.values() if first.seconds % unit == 0)
    return second.seconds < unit and (not between or bool(phrase("<and>").fullmatch(between)))


@cache
def _idiom() -> re.Pattern[str]:
    return phrase(*chain(*entries("lengths").values()))


@cache
def _counted() -> re.Pattern[str]:
    one, couple, half = (any_of([slot]) for slot in ("<one>", "<couple>", "<and_a_half>"))
    units = "|".join(pattern.pattern for pattern in _unit_names().values())
    return whole_words(
        rf"(?:(?P<number>\d+(?:\.\d+)?)|(?P<couple>{couple})|{one}(?= \w\w))(?P<half> {half})?"
        rf" (?P<unit>{units})(?P<half_after> {half})?"
        r"(?:(?<= h) (?P<minutes>[0-5][05])(?= $))?"  # 1h30
    )


def _unit(word: str) -> int:
    return next(seconds for seconds, names in _unit_names().items() if names.fullmatch(word))


@cache
def _unit_names() -> dict[int, re.Pattern[str]]:
    """Babel's names in every language, width and plural form, and those that people add."""
    patterns = {}
    for unit, seconds in _UNITS.items():
        written = (
            format_unit(count, f"duration-{unit}", width, locale=language)
            for count, width, language in product(_ONE_OF_EACH_PLURAL, _WIDTHS, languages())
        )
        names = {re.sub(r"[\W\d]", "", fold(text)) for text in written}
        if unit == "week":  # "4 w my friends" and "1 v 1" are commoner
            names = {name for name in names if len(name) > 1}
        patterns[seconds] = re.compile(any_of([*sorted(names), *entries("units").get(unit, [])]))
    return patterns
