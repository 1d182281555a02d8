"""The dates of the deal of the day, and how its tries compare."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import Final, TypeVar

from engine.ai.duplicate import PLAYERS, Score
from stortok_bot.model.clock import zone_info

# Below last place, or giving up at once would beat losing in twenty moves.
UNFINISHED: Final = Score(PLAYERS + 1, 0)
ONE_DAY: Final = timedelta(days=1)

_FIRST_ZONE: Final = "+14:00"
_LAST_ZONE: Final = "-12:00"
_MORNING: Final = time(8)

_Who = TypeVar("_Who")


def date_in(zone: str | None, moment: float) -> date:
    """By UTC, if no zone is known."""
    return datetime.fromtimestamp(moment, zone_info(zone) if zone else UTC).date()


def over_at(day: date) -> float:
    """When the day has ended everywhere."""
    return start_in(_LAST_ZONE, day + ONE_DAY)


def secret_for(day: date | None, now: float) -> float:
    """For how many more seconds others can play that date's deal. 0 for any other game."""
    return max(0, over_at(day) - now) if day else 0


def is_playable(day: date, now: float) -> bool:
    """Whether it is that date somewhere."""
    return date_in(_LAST_ZONE, now) <= day <= date_in(_FIRST_ZONE, now)


def start_in(zone: str | None, day: date, at: time = time.min) -> float:
    return datetime.combine(day, at, zone_info(zone) if zone else UTC).timestamp()


def morning_after(day: date, zone: str | None) -> float:
    return start_in(zone, day + ONE_DAY, _MORNING)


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
