"""`stortok status`: the state of a running or stopped bot, from its database."""

import json

from stortok_bot.cli.moments import moment_and_age
from stortok_bot.config import load_settings
from stortok_bot.store.census import take_census
from stortok_bot.store.connecting import database_name
from stortok_bot.store.migrating import reading


def run(as_json: bool) -> int:
    database_url = load_settings().database_url
    with reading(database_url) as connection:
        census = take_census(connection)
    if as_json:
        print(json.dumps(census._asdict()))
        return 0
    heard = census.last_heard_at
    for label, value in {
        "Database": database_name(database_url),
        "Last heard from Telegram": "never" if heard is None else moment_and_age(heard),
        "Games running": census.games_running,
        "Lobbies": census.lobbies,
        "Matches between games": census.matches_between_games,
        "Games finished": census.games_finished,
        "Games and lobbies cancelled": census.games_cancelled,
        "Games set aside as unreadable": census.games_set_aside,
        "Players": census.players,
        "Messages in the outbox": census.outbox,
    }.items():
        print(f"{label + ':':<31}{value}")
    return 0
