"""One thread owns the connection. Jobs that queue up together share a transaction."""

import asyncio
import logging
import queue
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, NamedTuple, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from stortok_bot.store.cache import Cache
from stortok_bot.store.connecting import describe, make_engine, tune
from stortok_bot.store.locks import SenderLock
from stortok_bot.store.transaction import Transaction

log = logging.getLogger(__name__)

_T = TypeVar("_T")

_LARGEST_BATCH: Final = 200
_RETRY_SECONDS: Final = 0.5


class _Job(NamedTuple):
    action: Callable[[Transaction], Any]
    future: "asyncio.Future[Any]"


class Database:
    def __init__(self, database_url: str) -> None:
        self._engine = make_engine(database_url, writing=True)
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._link: tuple[Connection, SenderLock] | None = None
        self._cache = Cache()
        self.outbox_grew = asyncio.Event()
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    @property
    def is_shared(self) -> bool:
        """Whether other processes are to be expected."""
        return self._engine.dialect.name != "sqlite"

    def run(self, action: Callable[[Transaction], _T]) -> "asyncio.Future[_T]":
        """Queue `action`. Its result arrives once it is committed, however long that takes.

        An action that raises changes nothing. One may be run again after a rollback, so it
        must have no effect outside the transaction.
        """
        future: asyncio.Future[_T] = self._loop.create_future()
        self._jobs.put(_Job(action, future))
        return future

    async def close(self) -> None:
        self._closing.set()
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join, 2)

    def _serve(self) -> None:
        while not self._closing.is_set():
            batch = [self._jobs.get()]
            while len(batch) < _LARGEST_BATCH and not self._jobs.empty():
                batch.append(self._jobs.get())
            self._commit([job for job in batch if job is not None])
        self._disconnect()

    def _commit(self, batch: list[_Job]) -> None:
        complained = False
        while batch := [job for job in batch if not job.future.cancelled()]:
            try:
                results, grew = self._transact(batch)
            except Exception as error:
                if not self._is_outage(error):
                    self._blame(batch, error)
                    return
                if not complained:
                    log.error("The database is unavailable (%s); waiting", describe(error))
                    complained = True
                self._disconnect()
                if self._closing.wait(_RETRY_SECONDS):
                    return
            else:
                self._on_loop(self._resolve, batch, results, grew)
                return

    def _transact(self, batch: list[_Job]) -> tuple[list[Any], bool]:
        connection, sender_lock = self._link or self._connect()
        # After a rollback the cache would hold changes that never happened.
        cache, self._cache = self._cache, Cache()
        with connection.begin():
            cache = cache.checked(connection)
            transaction = Transaction(connection, sender_lock, cache)
            results = [job.action(transaction) for job in batch]
            transaction.outbox.flush()
        self._cache = cache
        return results, transaction.outbox.grew

    def _is_outage(self, error: Exception) -> bool:
        if self._link is None or self._link[0].invalidated:
            return True
        return isinstance(error, OperationalError | InterfaceError | sqlite3.OperationalError)

    def _blame(self, batch: list[_Job], error: Exception) -> None:
        """Everything was rolled back. Run each job alone, so that only the culprit fails."""
        if len(batch) > 1:
            for job in batch:
                self._commit([job])
        else:
            self._on_loop(self._reject, batch[0], error)

    def _connect(self) -> tuple[Connection, SenderLock]:
        connection = self._engine.connect()
        try:
            tune(connection)
        except Exception:
            connection.invalidate()
            raise
        self._link = connection, SenderLock(connection)
        return self._link

    def _disconnect(self) -> None:
        if self._link is not None:
            (connection, sender_lock), self._link = self._link, None
            sender_lock.release()
            with suppress(DBAPIError):
                connection.close()

    def _on_loop(self, callback: Callable[..., None], *arguments: Any) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, *arguments)

    def _resolve(self, batch: list[_Job], results: list[Any], outbox_grew: bool) -> None:
        for job, result in zip(batch, results, strict=True):
            if not job.future.done():
                job.future.set_result(result)
        if outbox_grew:
            self.outbox_grew.set()

    @staticmethod
    def _reject(job: _Job, error: Exception) -> None:
        if not job.future.done():
            job.future.set_exception(error)
