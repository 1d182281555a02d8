"""Searches and reviews, in processes of their own so that no tap waits for them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar

from engine.ai import Level, Motive, advise, choose, hint
from engine.ai.advice import rule_of_thumb
from engine.ai.review import Review, review
from engine.cards import Move
from engine.record import Record
from engine.view import SeatView

_WORKERS: Final = max(1, min(4, (os.cpu_count() or 1) - 1))
_LONGEST_QUEUE: Final = 6 * _WORKERS

_T = TypeVar("_T")


class Workers:
    def __init__(self) -> None:
        self._searches = _Pool(_WORKERS, niceness=5)
        # A review takes seconds, which no computer's turn may wait behind.
        self._reviews = _Pool(1, niceness=10)

    async def choose(self, view: SeatView) -> Move:
        """The hard level's move or, under overload, the normal level's."""
        return await self._search(view, partial(choose, level=Level.HARD), rule_of_thumb)

    async def hint(self, view: SeatView) -> tuple[Move, Motive]:
        return await self._search(view, hint, advise)

    async def review(self, record: Record, seat: int) -> Review:
        return (await self._reviews.run(partial(review, record, [seat])))[seat]

    def close(self) -> None:
        self._searches.close()
        self._reviews.close()

    async def _search(
        self, view: SeatView, thorough: Callable[[SeatView], _T], quick: Callable[[SeatView], _T]
    ) -> _T:
        if len(view.legal) > 1 and self._searches.waiting < _LONGEST_QUEUE:
            with suppress(BrokenExecutor):
                return await self._searches.run(partial(thorough, view))
        return quick(view)


class _Pool:
    """Processes that start when they are first needed, and again after one has died."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size, self._niceness = size, niceness
        self._executor: ProcessPoolExecutor | None = None
        self.waiting = 0

    async def run(self, task: Callable[[], _T]) -> _T:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")  # a fork would copy held locks
            self._executor = ProcessPoolExecutor(
                self._size, context, _prepare_worker, (self._niceness,)
            )
        self.waiting += 1
        try:
            return await asyncio.wrap_future(self._executor.submit(task))
        except BrokenExecutor:
            self.close()
            raise
        finally:
            self.waiting -= 1

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
