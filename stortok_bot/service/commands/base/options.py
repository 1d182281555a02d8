"""From a command's arguments to a table's options, within the limits of the game."""

from dataclasses import asdict, replace
from typing import Final, TypedDict

from engine.ai import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD, TRADITIONAL
from stortok_bot.model.options import MAX_GAMES, MAX_PACE, MIN_PACE, Options
from stortok_bot.model.when import When
from stortok_bot.service.commands.base.asker import Declined
from stortok_bot.views import options as views
from stortok_bot.views import refusals

_SOLO_PLAYERS: Final = 3


class TableWish(TypedDict, total=False):
    """The arguments of every command that opens a table."""

    pace: int
    games: int
    best_of: bool
    traditional: bool
    hints: bool
    level: Level
    players: int
    computers: int
    friends: bool
    start: When


def wished_options(wish: TableWish, options: Options) -> Options:
    if "pace" in wish:
        options = replace(options, pace=checked_pace(wish["pace"]))
    if "games" in wish:
        options = replace(options, games=checked_games(wish["games"]))
        options = replace(options, best_of=wish.get("best_of", False))
    if "traditional" in wish:
        options = replace(options, rules=TRADITIONAL if wish["traditional"] else STANDARD)
    return replace(options, hints=wish.get("hints", options.hints))


def tapped_option(options: Options, name: str, text: str) -> Options:
    if not text.isdigit():
        raise Declined(refusals.UNKNOWN_BUTTON)
    value = int(text)
    if name == "pace":
        return replace(options, pace=checked_pace(value))
    if name == "games":
        return replace(options, games=checked_games(value), best_of=False)
    if name == "hints":
        return replace(options, hints=bool(value))
    if name in asdict(options.rules):
        return replace(options, rules=replace(options.rules, **{name: bool(value)}))
    raise Declined(refusals.UNKNOWN_BUTTON)


def wished_computers(wish: TableWish, *, solo: bool = False) -> list[Level]:
    """A table for friends gets computers only if they, or their level, are named."""
    if not (solo or "level" in wish or "computers" in wish):
        return []
    usual = wish["computers"] + 1 if "computers" in wish else _SOLO_PLAYERS if solo else MIN_PLAYERS
    players = wish.get("players", usual)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise Declined(views.BAD_PLAYERS)
    return [wish.get("level", Level.NORMAL)] * min(players - 1, wish.get("computers", players))


def checked_pace(seconds: int) -> int:
    if not MIN_PACE <= seconds <= MAX_PACE:
        raise Declined(views.BAD_PACE)
    return seconds


def checked_games(games: int) -> int:
    if not 1 <= games <= MAX_GAMES:
        raise Declined(views.BAD_GAMES)
    return games
