"""One thread owns the connection. Jobs that queue up together share a transaction."""

import asyncio
import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, NamedTuple, TypeVar

from sqlalchemy.exc import DBAPIError

from stortok_bot.store.connection import LastingConnection
from stortok_bot.store.faults import NewerSchemaError, describe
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
        self._connection = LastingConnection(database_url)
        self._loop = asyncio.get_running_loop()
        self._gathered: list[_Job] = []  # in this round of the event loop
        self._jobs: queue.SimpleQueue[list[_Job]] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._outage: str | None = None  # why nothing can be committed
        self.outdated = asyncio.Event()  # a newer version has migrated, so no more jobs are run
        self.outbox_grew = asyncio.Event()
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    @property
    def is_shared(self) -> bool:
        """Whether other processes are to be expected."""
        return self._connection.path is None

    def run(self, action: Callable[[Transaction], _T]) -> "asyncio.Future[_T]":
        """Queue `action`. Its result arrives once it is committed, however long that takes.

        An action that raises changes nothing. One may be run again after a rollback, so it
        must have no effect outside the transaction that its `on_rollback` does not undo.
        """
        future: asyncio.Future[_T] = self._loop.create_future()
        if not self._gathered:
            self._loop.call_soon(self._hand_over)
        self._gathered.append(_Job(action, future))
        return future

    async def find_fault(self, seconds: float) -> str | None:
        """None if a transaction commits within `seconds`."""
        if (outage := self._outage) is None:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):  # wait_for can swallow a cancellation
                    await self.run(lambda tx: None)
                return None
            outage = self._outage or "it does not answer"
        return f"the database is unavailable: {outage}"

    async def close(self) -> None:
        self._closing.set()
        self._hand_over()
        await asyncio.to_thread(self._thread.join, 2)

    def _hand_over(self) -> None:
        """All at once, or the thread would wake for the first and commit it alone."""
        jobs, self._gathered = self._gathered, []
        self._jobs.put(jobs)

    def _serve(self) -> None:
        try:
            while not self._closing.is_set():
                jobs = self._jobs.get()
                while len(jobs) < _LARGEST_BATCH and not self._jobs.empty():
                    jobs += self._jobs.get()
                for start in range(0, len(jobs), _LARGEST_BATCH):
                    self._commit(jobs[start : start + _LARGEST_BATCH])
        except NewerSchemaError:
            self._outage = "a newer version of the bot has taken it over"
            self._on_loop(self.outdated.set)
        self._connection.close()

    def _commit(self, batch: list[_Job]) -> None:
        while batch := [job for job in batch if not job.future.cancelled()]:
            try:
                with self._connection.transaction() as transaction:
                    results = [job.action(transaction) for job in batch]
            except NewerSchemaError:
                raise
            except Exception as error:
                if (outage := self._connection.outage_behind(error)) is None:
                    self._blame(batch, error)
                    return
                if self._outage is None:
                    log.error("The database is unavailable (%s); waiting", describe(outage))
                self._outage = describe(outage)
                self._connection.disconnect()
                if self._closing.wait(_RETRY_SECONDS):
                    return
            else:
                self._outage = None
                self._on_loop(self._resolve, batch, results, transaction.outbox.grew)
                return

    def _blame(self, batch: list[_Job], error: Exception) -> None:
        """Everything was rolled back. Run each job alone, so that only the culprit fails."""
        if len(batch) > 1:
            for job in batch:
                self._commit([job])
            return
        if isinstance(error, DBAPIError):
            log.error("A statement failed: %s", describe(error))
        self._on_loop(self._reject, batch[0], error)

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
