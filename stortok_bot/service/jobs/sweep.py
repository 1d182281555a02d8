"""The sweep over deadlines in the database."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from stortok_bot import metrics
from stortok_bot.model.clock import MINUTE
from stortok_bot.service.game import deadlines, outages
from stortok_bot.service.jobs.runner import Runner
from stortok_bot.service.presenter import questions
from stortok_bot.service.presenter.presenting import is_told
from stortok_bot.service.unit_of_work import Work

log = logging.getLogger(__name__)

# Few enough that a tap which arrives meanwhile hardly waits.
_TABLES_A_ROUND: Final = 25
_REST_AFTER_FAILURE: Final = 5 * MINUTE


class Sweep:
    """`hears` tells whether players can be heard, and `still_hears` makes sure of it.

    `has_room` tells whether more can be sent soon.
    """

    def __init__(
        self,
        runner: Runner,
        hears: Callable[[], bool],
        still_hears: Callable[[], Awaitable[bool]],
        has_room: Callable[[], Awaitable[bool]],
    ) -> None:
        self._runner = runner
        self._hears = hears
        self._still_hears = still_hears
        self._has_room = has_room
        self.last_round = time.monotonic()

    async def run(self) -> None:
        """Handle everything that is due. While nobody can be heard, nothing is."""
        while (due := await self._next_round()) and await self._still_hears():
            # A wave of deadlines must not crowd out live games, nor be starved by them.
            await asyncio.gather(*map(self._visit, due if await self._has_room() else due[:1]))

    async def revisit(self) -> None:
        """Nobody is called who could not answer."""
        if self._hears():
            await self._runner.run(outages.revisit_some_games)

    async def _next_round(self) -> list[int]:
        due = await self._runner.run(self._find_due if self._hears() else lambda work: [])
        self.last_round = time.monotonic()
        return due

    async def _visit(self, table_id: int) -> None:
        try:
            await self._runner.run(partial(deadlines.visit, table_id=table_id, is_told=is_told))
        except Exception:
            log.exception("Table %d failed in the sweep and rests for a while", table_id)
            await self._runner.run(
                lambda work: work.tx.tables.postpone(table_id, work.now + _REST_AFTER_FAILURE)
            )

    def _find_due(self, work: Work) -> list[int]:
        outages.notice_outage(work)
        outages.note_hearing_until(work, work.now)
        questions.close(work, *work.tx.questions.lapsed(work.now))
        due = work.tx.tables.due(work.now, _TABLES_A_ROUND)
        metrics.SWEEP_LAG.set(work.now - due[0][1] if due else 0)
        return [table_id for table_id, _ in due]
