"""Reading the words after /new."""

import re
from dataclasses import dataclass, replace
from typing import Final

from engine.ai import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD, TRADITIONAL
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.options import MAX_GAMES, MAX_PACE, MIN_PACE, Options
from stortok_bot.service.commands.base.context import Declined
from stortok_bot.views import options as views


def _each(meanings: dict[str, int]) -> dict[str, int]:
    return {word: meaning for words, meaning in meanings.items() for word in words.split()}


_SECONDS: Final = _each(
    {
        "s sec secs second seconds sek sekund sekunder с сек секунд секунды": 1,
        "m min mins minute minutes minut minuter м мин минута минуты минут": MINUTE,
        "h hr hrs hour hours t tim timme timmar ч час часа часов": HOUR,
        "d day days dag dagar dygn д день дня дней": DAY,
    }
)
_GAMES: Final = _each({"game games spel parti partier игра игры игр партия партии партий": 1})
_PLAYERS: Final = {"player", "players", "spelare", "игрока", "игроков"}
# These are the beginnings of words.
_TRADITIONAL: Final = ("trad", "традиц")
_STANDARD: Final = ("standard", "стандарт", "обычные")
_HINTS: Final = ("hint", "tips", "подсказ")
_LEVELS: Final = {level.value: level for level in Level} | {
    "lätt": Level.EASY,
    "svår": Level.HARD,
    "лёгкий": Level.EASY,
    "легкий": Level.EASY,
    "обычный": Level.NORMAL,
    "сильный": Level.HARD,
}
_TERM: Final = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,9})?)\s*([^\W\d]+)|[^\s,]+")


@dataclass(frozen=True, slots=True)
class Wish:
    options: Options
    level: Level | None = None
    players: int | None = None


def parse_level(word: str) -> Level:
    if level := _LEVELS.get(word.strip().lower()):
        return level
    raise Declined(views.BadLevel(word))


def parse_wish(text: str, *, solo: bool) -> Wish:
    """Words in any order. A level and a number of players mean something in solo games only."""
    options, level, players = Options(), None, None
    for term in _TERM.finditer(text.lower()):
        word, unit = term[0], term[2]
        amount = float(term[1].replace(",", ".")) if unit else 0.0
        if unit in _SECONDS:
            options = replace(options, pace=checked_pace(amount * _SECONDS[unit]))
        elif unit in _GAMES:
            options = replace(options, games=checked_games(amount))
        elif unit in _PLAYERS and solo:
            if amount not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
                raise Declined(views.BAD_PLAYERS)
            players = int(amount)
        elif word.startswith(_TRADITIONAL):
            options = replace(options, rules=TRADITIONAL)
        elif word.startswith(_STANDARD):
            options = replace(options, rules=STANDARD)
        elif word.startswith(_HINTS):
            options = replace(options, hints=True)
        elif word in _LEVELS and solo:
            level = _LEVELS[word]
        else:
            raise Declined(views.BadWord(word, solo))
    return Wish(options, level, players)


def checked_pace(seconds: float) -> int:
    if not MIN_PACE <= seconds <= MAX_PACE:
        raise Declined(views.BAD_PACE)
    return round(seconds)


def checked_games(games: float) -> int:
    if games not in range(1, MAX_GAMES + 1):
        raise Declined(views.BAD_GAMES)
    return int(games)
