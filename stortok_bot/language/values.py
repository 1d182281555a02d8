"""From the tags of a match to the values of arguments: one reader for each name."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any, Final, TypeVar

from engine.ai import Level
from engine.rules import Tier
from stortok_bot.language.cards import names_in
from stortok_bot.language.matching import Tags, has, parts_of
from stortok_bot.language.numbers import count_of, seconds_of
from stortok_bot.language.reading import MisreadError, Values
from stortok_bot.language.times import quiet_hours_of, when_of
from stortok_bot.language.zones import zones_of
from stortok_bot.model.card_names import TRUMPS, CardName, Extreme
from stortok_bot.model.plan import PlanKind
from stortok_bot.model.when import When

_Reading = TypeVar("_Reading")


def _switch(said: str, now: float) -> bool:
    return said != "no"


def _count(said: Tags, now: float) -> int:
    return count_of(said)


def _games(said: Tags, now: float) -> int:
    """ "First to 3" takes five games at most."""
    return 2 * count_of(said) - 1 if has(said, "wins") else count_of(said)


def _length(said: Tags, now: float) -> int:
    return seconds_of(said)


def _when(said: Tags, now: float, *, roughly: bool = False) -> When:
    zones = [zone for part in parts_of(said, "zone") for zone in zones_of(part, now)]
    if len(zones) > 1:
        raise MisreadError
    return when_of(said, zones[0] if zones else None, roughly=roughly)


def _until(said: Tags, now: float) -> When:
    if (when := _when(said, now, roughly=True)).weekly:
        raise MisreadError
    return when


# A template gives a value by a tag of its name. A rule of that name reads it after a slash.
READERS: Final[dict[str, Callable[[Any, float], object]]] = {
    "pace": _length,  # seconds
    "faster": _switch,  # than the pace is now
    "games": _games,
    "best_of": _switch,  # the match ends once it is decided
    "traditional": _switch,
    "hints": _switch,
    "level": lambda said, now: Level(said),
    "players": _count,
    "computers": _count,
    "friends": _switch,  # and so not against computers alone
    "start": _when,
    "seconds": _length,
    "until": _until,
    "plan": lambda said, now: PlanKind(said),
    "turns": _count,
    "otherwise_take": _switch,
    "language": lambda said, now: said,
    "zones": zones_of,
    "pictures": _switch,
    "quiet_off": _switch,
    "all_time": _switch,
}
# These are put together from several tags.
NAMES: Final = (*READERS, "cards", "quiet_from", "quiet_to")


def cheapest(matches: dict[Tags, int], read: Callable[[Tags], _Reading]) -> list[_Reading]:
    """What the cheapest matches that make sense are read as."""
    for _, equals in groupby(sorted(matches, key=matches.__getitem__), matches.__getitem__):
        readings = []
        for tags in equals:
            with suppress(MisreadError):
                readings.append(read(tags))
        if readings:
            return readings
    return []


def values_in(tags: Tags, now: float) -> Values:
    """No number is checked against a limit. Raises MisreadError."""
    found = [(name, READERS[name](said, now)) for name, said in tags if name in READERS]
    found += [each for part in parts_of(tags, "quiet") for each in quiet_hours_of(part).items()]
    values: dict[str, Any] = dict(found)
    if any(values[name] != value for name, value in found):
        raise MisreadError
    if ("seconds" in values and "until" in values) or (
        "quiet_off" in values and has(tags, "quiet")
    ):
        raise MisreadError
    if values.get("plan") is PlanKind.CARDS:
        return values | _planned(tags)
    if cards := names_in(tags):
        if "plan" in values:
            raise MisreadError
        values["cards"] = cards
    return values


def _planned(tags: Tags) -> dict[str, Any]:
    """Some ways to name a card are plans of their own, which hold for cards not yet drawn."""
    cards, takes = names_in(tags), ("take", "") in tags
    if takes:
        if cards or has(tags, "not_take") or has(tags, "without"):
            raise MisreadError
        return {"plan": PlanKind.TAKE}
    if has(tags, "cannot"):
        raise MisreadError
    if len(cards) == 1 and not has(tags, "otherwise_take"):
        if cards[0] == CardName(extreme=Extreme.LOWEST):
            return {"plan": PlanKind.LOWEST}
        is_weak = cards[0].extreme is not Extreme.HIGHEST
        if is_weak and replace(cards[0], extreme=None) in _PLAIN_CARDS:
            return {"plan": PlanKind.PLAIN}
    return {"cards": cards}


_PLAIN_CARDS: Final = (CardName(tiers=(Tier.PLAIN,)), CardName(without=(CardName(tiers=TRUMPS),)))
