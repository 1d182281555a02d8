"""Whether a database is whole, and can be written to."""

import os
from pathlib import Path
from typing import Final

from sqlalchemy import Connection, inspect, select, text
from sqlmodel import SQLModel

from stortok_bot.model.people import Player
from stortok_bot.store.faults import DamagedError
from stortok_bot.store.journal import Journal
from stortok_bot.store.schema import (
    ParcelRow,
    PulseRow,
    SeatRow,
    SeenUpdateRow,
    TableRow,
    table_of,
)

_NEEDED_FOR_A_MOVE: Final = (SeenUpdateRow, PulseRow, Player, TableRow, SeatRow, ParcelRow)


def check_integrity(connection: Connection) -> None:
    """Reads the whole database, and raises if it is damaged."""
    if connection.dialect.name == "sqlite":
        verdict = connection.execute(text("PRAGMA integrity_check(1)")).scalar_one()
        if verdict != "ok":
            raise DamagedError(verdict.splitlines()[-1])
        return
    # PostgreSQL checks each page as it reads it.
    for name in set(inspect(connection).get_table_names()) & set(SQLModel.metadata.tables):
        connection.execute(text(f"SELECT max(length(stored::text)) FROM {name} AS stored"))


def is_read_only(connection: Connection) -> bool:
    if connection.dialect.name == "sqlite":
        file = Path(connection.engine.url.database or "").resolve()
        return not (os.access(file, os.W_OK) and os.access(file.parent, os.W_OK))
    return bool(connection.scalar(text("SHOW transaction_read_only")) == "on")


def rehearse_a_move(connection: Connection) -> None:
    """Raises unless the tables that every move needs are there, and a write succeeds."""
    with connection.begin() as rehearsal:
        for row in _NEEDED_FOR_A_MOVE:
            connection.execute(select(table_of(row)).limit(0))
        journal = Journal(connection)
        journal.is_new_update(-1, now=0)
        journal.save_pulse()
        rehearsal.rollback()
