"""The bot's long-lived connection, which commits only to the database that it knows."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from stortok_bot.store.cache import Cache
from stortok_bot.store.connecting import make_engine, sqlite_path
from stortok_bot.store.faults import UnfitError, describe, is_outage
from stortok_bot.store.integrity import rehearse_a_move
from stortok_bot.store.postgres_watch import PostgresWatch
from stortok_bot.store.sqlite_watch import SqliteWatch
from stortok_bot.store.transaction import Transaction

log = logging.getLogger(__name__)


class LastingConnection:
    """For one thread. It connects when it is first used, and again after `disconnect`."""

    def __init__(self, database_url: str) -> None:
        self.path = sqlite_path(database_url)
        self._engine = make_engine(database_url, writing=True)
        self._watch = SqliteWatch(self.path) if self.path else PostgresWatch()
        self._open: Connection | None = None
        self._cache = Cache()

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Unless this raises, the changes will be there for whoever opens the database next."""
        watch = self._watch
        watch.before_use()
        connection = self._open or self._connect()
        # After a rollback the cache would hold changes that never happened.
        cache, self._cache = self._cache, Cache()
        with ExitStack() as on_failure:
            with connection.begin():
                was_restored = self._has_gone_back()
                cache = cache.checked(connection)
                transaction = Transaction(connection, watch.sender_lock, cache)
                on_failure.push(transaction.on_rollback)
                if was_restored:
                    transaction.journal.note_restore()
                yield transaction
                transaction.flush()
                if transaction.outbox.grew:
                    watch.count_edition()
            watch.after_commit(erased=transaction.journal.has_erased)
            on_failure.pop_all()
        self._cache = cache
        if was_restored:
            log.warning("The database was restored or moved; the players on turn are called again")

    def outage_behind(self, error: Exception) -> Exception | None:
        """The database's own fault, or None if only the work that raised `error` is to blame."""
        if self._open is None or self._open.invalidated or is_outage(error):
            return error
        if isinstance(error, DBAPIError):
            try:
                rehearse_a_move(self._open)
            except Exception as fault:
                return fault
        return None

    def disconnect(self, *, for_good: bool = False) -> None:
        connection, self._open = self._open, None
        if connection is not None:
            self._watch.disconnecting(for_good=for_good)
            with suppress(DBAPIError):
                connection.close()

    def close(self) -> None:
        self.disconnect(for_good=True)
        self._watch.close()

    def _has_gone_back(self) -> bool:
        try:
            return self._watch.has_gone_back()
        except DBAPIError as error:  # no job is to blame for it
            raise UnfitError(describe(error)) from None

    def _connect(self) -> Connection:
        connection = self._engine.connect()
        try:
            self._watch.connected(connection)
        except Exception:
            connection.invalidate()
            raise
        self._open = connection
        return connection
