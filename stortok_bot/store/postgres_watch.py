"""Watches over a PostgreSQL database, which the host may restore under the running bot."""

import secrets
from contextlib import suppress
from typing import Final

from sqlalchemy import Connection, text
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import SQLModel

from stortok_bot.store.faults import UnfitError
from stortok_bot.store.locks import Lease
from stortok_bot.store.migrating import check_still_current

# pg_restore makes each table anew, so that it gets another oid.
_READ: Final = text("SELECT edition, table_oid, tableoid FROM pulse")
_SETTLE_IN: Final = text("UPDATE pulse SET table_oid = tableoid, sender = NULL")
_COUNT: Final = text("UPDATE pulse SET edition = edition + 1")
_INDEXES: Final = text("SELECT indexname FROM pg_indexes WHERE schemaname = current_schema()")
_RESTORING: Final = "a restore is under way, or was cut short"


class PostgresWatch:
    """The edition counts the commits that had something to tell, so it never goes down."""

    sender_lock: Lease

    def __init__(self) -> None:
        self._process_name = secrets.token_hex(8)
        self._committed_edition = self._edition = 0

    def before_use(self) -> None:
        """A server has no files to look at."""

    def connected(self, connection: Connection) -> None:
        self._connection = connection
        self.sender_lock = Lease(connection, self._process_name)

    def has_gone_back(self) -> bool:
        connection = self._connection
        check_still_current(connection)
        if (row := connection.execute(_READ).first()) is None:
            raise UnfitError(_RESTORING)
        self._edition, noted_oid, oid = row
        has_gone_back = self._edition < self._committed_edition or noted_oid not in (None, oid)
        if has_gone_back and not self._has_every_index():  # they are restored last
            raise UnfitError(_RESTORING)
        if has_gone_back or noted_oid is None:
            connection.execute(_SETTLE_IN)
        if has_gone_back or self.sender_lock.is_lost():
            self.sender_lock = Lease(connection, self._process_name)
        return has_gone_back

    def count_edition(self) -> None:
        self._connection.execute(_COUNT)
        self._edition += 1

    def after_commit(self, *, erased: bool) -> None:
        self._committed_edition = self._edition

    def disconnecting(self, *, for_good: bool) -> None:
        if for_good:
            with suppress(SQLAlchemyError), self._connection.begin():
                self.sender_lock.release()

    def close(self) -> None:
        """Nothing is open but the connection."""

    def _has_every_index(self) -> bool:
        tables = SQLModel.metadata.tables.values()
        needed = {index.name for table in tables for index in table.indexes}
        return needed <= set(self._connection.scalars(_INDEXES))
