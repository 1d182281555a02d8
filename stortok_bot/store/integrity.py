"""Whether a database is whole, and can be written to."""

import os
import tempfile
from pathlib import Path
from typing import Final

from sqlalchemy import Connection, inspect, select, text
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from stortok_bot.model.people import Player
from stortok_bot.store.faults import DamagedError, is_full
from stortok_bot.store.journal import Journal
from stortok_bot.store.schema import (
    ParcelRow,
    PulseRow,
    SeatRow,
    SeenUpdateRow,
    TableRow,
    table_of,
)

_ROOM: Final = 4 * 2**20  # about what the WAL file grows to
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


def has_room(connection: Connection) -> bool:
    """Found out by writing, since a quota shows in no other way. Nothing is kept."""
    if connection.dialect.name == "sqlite":
        folder = Path(connection.engine.url.database or "").resolve().parent
        try:
            with tempfile.TemporaryFile(dir=folder) as file:
                file.write(os.urandom(_ROOM))
        except OSError:
            return False
        return True
    with connection.begin_nested() as trial:
        try:
            connection.execute(text("CREATE TABLE room AS SELECT generate_series(1, 100000)"))
        except DBAPIError as error:
            return not is_full(error)
        finally:
            trial.rollback()
    return True


def rehearse_a_move(connection: Connection) -> None:
    """Raises unless the tables that every move needs are there, and a write succeeds."""
    with connection.begin() as rehearsal:
        for row in _NEEDED_FOR_A_MOVE:
            connection.execute(select(table_of(row)).limit(0))
        journal = Journal(connection)
        journal.is_new_update(-1, now=0)
        journal.save_pulse()
        rehearsal.rollback()
