"""Runs work in the database's thread, and then whatever had to wait for its commit."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from stortok_bot import metrics
from stortok_bot.service import flow
from stortok_bot.service.thinkers import Thinkers
from stortok_bot.service.work import Puzzle, Work
from stortok_bot.store.database import Database
from stortok_bot.store.transaction import Transaction

log = logging.getLogger(__name__)

_T = TypeVar("_T")


class Runner:
    def __init__(self, database: Database, now: Callable[[], float], rng: Random) -> None:
        self.database = database
        self._now = now
        self._rng = rng
        self._thinkers = Thinkers()
        self.thoughts: set[asyncio.Task[None]] = set()

    async def run(self, action: Callable[[Work], _T]) -> _T:
        """The action's result, once it is committed."""

        def job(tx: Transaction) -> tuple[_T, Work]:
            work = Work(tx, self._now(), self._rng)
            return action(work), work

        result, work = await self.database.run(job)
        if work.moves_made:
            metrics.MOVES.inc(work.moves_made)
        for puzzle in work.puzzles:
            task = asyncio.create_task(self._think(puzzle))
            self.thoughts.add(task)
            task.add_done_callback(self.thoughts.discard)
        return result

    def close(self) -> None:
        for task in self.thoughts:
            task.cancel()
        self._thinkers.close()

    async def _think(self, puzzle: Puzzle) -> None:
        try:
            move = await self._thinkers.choose(puzzle.view)
            turn = puzzle.view.public.moves_made
            await self.run(
                partial(flow.computer_moved, table_id=puzzle.table_id, turn=turn, move=move)
            )
        except Exception:
            log.exception("A computer failed at table %d; the sweep moves for it", puzzle.table_id)
