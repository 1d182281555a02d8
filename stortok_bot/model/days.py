"""The dates of the deal of the day, and how its tries compare."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone
from typing import Final, TypeVar

from engine.ai.duplicate import PLAYERS, Score
from stortok_bot.model.clock import zone_info

# Below last place, or giving up at once would beat losing in twenty moves.
UNFINISHED: Final = Score(PLAYERS + 1, 0)
ONE_DAY: Final = timedelta(days=1)

_FIRST_ZONE: Final = timezone(timedelta(hours=14))
_LAST_ZONE: Final = timezone(timedelta(hours=-12))
_MORNING: Final = time(8)

_Who = TypeVar("_Who")


def date_in(zone: str | None, moment: float) -> date:
    """By UTC, if no zone is known."""
    return datetime.fromtimestamp(moment, zone_info(zone) if zone else UTC).date()


def over_at(day: date) -> float:
    """When the day has ended everywhere. Its deal is a secret until then."""
    return datetime.combine(day + ONE_DAY, time(), _LAST_ZONE).timestamp()


def is_playable(day: date, now: float) -> bool:
    """Whether it is that date somewhere."""
    return datetime.combine(day, time(), _FIRST_ZONE).timestamp() <= now < over_at(day)


def morning_after(day: date, zone: str | None) -> float:
    return datetime.combine(day + ONE_DAY, _MORNING, zone_info(zone) if zone else UTC).timestamp()


def run_of_days(played: Iterable[date], today: date) -> int:
    """The latest days in a row, given newest first. A run lives until a whole day is missed."""
    run, expected = 0, today - ONE_DAY
    for day in played:
        if day < expected:
            break
        run, expected = run + 1, day - ONE_DAY
    return run


def best_and_worst(scores: Mapping[_Who, Score]) -> tuple[list[_Who], list[_Who]]:
    """Ties are shared. Nobody is either, unless two scores differ."""
    if len(set(scores.values())) < 2:
        return [], []
    best, worst = min(scores.values()), max(scores.values())
    return (
        [who for who, score in scores.items() if score == best],
        [who for who, score in scores.items() if score == worst],
    )
