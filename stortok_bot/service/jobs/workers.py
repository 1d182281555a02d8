"""The hard level's search, in processes of its own so that no tap waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Final

from engine.ai import Level, choose
from engine.cards import Move
from engine.view import SeatView

_WORKERS: Final = max(1, min(4, (os.cpu_count() or 1) - 1))
_LONGEST_QUEUE: Final = 6 * _WORKERS


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def choose(self, view: SeatView) -> Move:
        """The hard level's move or, under overload, the normal level's."""
        if len(view.legal) == 1 or self._waiting >= _LONGEST_QUEUE:
            return choose(view, Level.NORMAL)
        if self._pool is None:
            context = multiprocessing.get_context("spawn")  # a fork would copy held locks
            self._pool = ProcessPoolExecutor(_WORKERS, context, initializer=_prepare_worker)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(choose, view, Level.HARD))
        except BrokenExecutor:
            self.close()
            return choose(view, Level.NORMAL)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
