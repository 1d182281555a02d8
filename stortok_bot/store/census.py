"""Counts of what a database holds, for its host."""

from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select
from sqlmodel import SQLModel

from stortok_bot.model.board import Phase
from stortok_bot.model.people import Player
from stortok_bot.model.venue import PrivateChats
from stortok_bot.store.schema import ParcelRow, PulseRow, TableRow, table_of
from stortok_bot.store.tables import SET_ASIDE


class Census(NamedTuple):
    games_running: int
    lobbies: int
    matches_between_games: int
    games_finished: int
    games_cancelled: int  # with the lobbies that were never dealt
    games_set_aside: int
    players: int
    outbox: int
    last_heard_at: float | None


def take_census(connection: Connection) -> Census:
    """It reads every game, so it is not for the bot's own connection."""
    columns = table_of(TableRow).c
    phase = columns.phase
    by_phase = connection.execute(select(phase, func.count()).group_by(phase))
    tables: dict[str, int] = dict(by_phase.all())
    solo = (columns.chat_id > 0) & (phase == Phase.FINISHED.value)
    marks = (columns.document.contains(f'"{mark}":true') for mark in ("undone", "is_retry"))
    replayed = connection.execute(select(func.count()).where(solo, or_(*marks))).scalar_one()
    return Census(
        games_running=tables.get(Phase.PLAYING, 0),
        lobbies=tables.get(Phase.LOBBY, 0),
        matches_between_games=tables.get(Phase.BREAK, 0),
        games_finished=tables.get(Phase.FINISHED, 0) - replayed,
        games_cancelled=tables.get(Phase.CANCELLED, 0),
        games_set_aside=tables.get(SET_ASIDE, 0),
        players=count_players(connection),
        outbox=_count_rows(connection, ParcelRow),
        last_heard_at=connection.scalar(select(table_of(PulseRow).c.alive_at)) or None,
    )


def count_open_tables(connection: Connection) -> int:
    """By an index, so it is quick enough for the bot's own connection."""
    tables = table_of(TableRow).c
    in_chats = select(func.count(tables.open_thread_id))
    by_link = select(func.count()).where(
        tables.chat_id == PrivateChats().chat_id,
        tables.phase.in_([Phase.LOBBY.value, Phase.BREAK.value, Phase.PLAYING.value]),
    )
    return sum(connection.execute(query).scalar_one() for query in (in_chats, by_link))


def count_players(connection: Connection) -> int:
    return _count_rows(connection, Player)


def _count_rows(connection: Connection, row: type[SQLModel]) -> int:
    return connection.execute(select(func.count()).select_from(table_of(row))).scalar_one()
