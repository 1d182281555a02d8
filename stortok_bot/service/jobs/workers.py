"""Processes for searches and reviews, so that no tap waits for them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

_T = TypeVar("_T")


class Workers:
    """They start when they are first needed, and again after one has died.

    An owner has one task in the common queue at a time, so whoever asks for much waits alone.
    """

    def __init__(self, size: int, niceness: int) -> None:
        self._size, self._niceness = size, niceness
        self._executor: ProcessPoolExecutor | None = None
        self._is_closed = False
        self._free = asyncio.Semaphore(size)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def owners_ahead_of(self, owner: int) -> int:
        """For an owner who has nothing in the queue yet."""
        return 0 if owner in self._turns else len(self._turns)

    async def run(self, task: Callable[[], _T], owner: int) -> _T:
        async with self._turns.setdefault(owner, asyncio.Lock()), self._free:
            try:
                return await self._submit(task)
            except BrokenExecutor:  # the system may have killed one that was idle
                return await self._submit(task)

    def close(self) -> None:
        self._is_closed = True
        self._shut_down()

    def _shut_down(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    async def _submit(self, task: Callable[[], _T]) -> _T:
        if self._is_closed:
            raise asyncio.CancelledError
        if self._executor is None:
            context = multiprocessing.get_context("spawn")  # a fork would copy held locks
            self._executor = ProcessPoolExecutor(
                self._size, context, _prepare_worker, (self._niceness,)
            )
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(task))
        except BrokenExecutor:
            if executor is self._executor:
                self._shut_down()
            raise


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
