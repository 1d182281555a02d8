"""The bot's long-lived connection, which commits only to the database that it was opened on."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from stortok_bot.store.cache import Cache
from stortok_bot.store.connecting import empty_wal, make_engine, sqlite_path, tune
from stortok_bot.store.faults import is_outage
from stortok_bot.store.integrity import rehearse_a_move
from stortok_bot.store.locks import SenderLock
from stortok_bot.store.sqlite_file import FileWatch
from stortok_bot.store.transaction import Transaction


class LastingConnection:
    """For one thread. It connects when it is first used, and again after `disconnect`."""

    def __init__(self, database_url: str) -> None:
        self.path = sqlite_path(database_url)
        self._engine = make_engine(database_url, writing=True)
        self._open: tuple[Connection, SenderLock] | None = None
        self._watch: FileWatch | None = None
        self._cache = Cache()

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Unless this raises, the changes will be there for whoever opens the database next."""
        if self._watch:
            self._watch.check_header()
        connection, sender_lock = self._open or self._connect()
        # After a rollback the cache would hold changes that never happened.
        cache, self._cache = self._cache, Cache()
        with ExitStack() as on_failure:
            with connection.begin():
                cache = cache.checked(connection)
                transaction = Transaction(connection, sender_lock, cache)
                on_failure.push(transaction.on_rollback)
                yield transaction
                transaction.finish()
                transaction.outbox.flush()
            if self._watch:
                self._watch.check_database()
                self._watch.check_wal()
            on_failure.pop_all()
        self._cache = cache

    def outage_behind(self, error: Exception) -> Exception | None:
        """The database's own fault, or None if only the work that raised `error` is to blame."""
        if self._open is None or self._open[0].invalidated or is_outage(error):
            return error
        if isinstance(error, DBAPIError):
            try:
                rehearse_a_move(self._open[0])
            except Exception as fault:
                return fault
        return None

    def disconnect(self) -> None:
        if self._open is None:
            return
        (connection, sender_lock), self._open = self._open, None
        sender_lock.release()
        if self.path:
            empty_wal(connection)
        with suppress(DBAPIError):
            connection.close()

    def close(self) -> None:
        self.disconnect()
        if self._watch:
            self._watch.close()

    def _connect(self) -> tuple[Connection, SenderLock]:
        if self._watch:
            self._watch.check_database()  # or connecting would make an empty one
        connection = self._engine.connect()
        try:
            tune(connection)
            if self.path:
                self._watch = self._watch or FileWatch(self.path)
                self._watch.note_wal()
        except Exception:
            connection.invalidate()
            raise
        self._open = connection, SenderLock(connection)
        return self._open
