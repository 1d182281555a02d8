"""Runs a unit of work in the database's thread, and then whatever had to wait for its commit."""

import asyncio
import logging
import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from math import inf
from random import Random
from typing import Any, Final, TypeVar

from stortok_bot.service.game import outages
from stortok_bot.service.jobs.workers import Workers
from stortok_bot.service.outbox.parcels import Reply, ShowNews
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import leftovers
from stortok_bot.service.presenter.hints import hint_order
from stortok_bot.service.presenter.presenting import present
from stortok_bot.service.unit_of_work import Search, Work, WorkerOrder
from stortok_bot.store.database import Database
from stortok_bot.store.transaction import Transaction
from stortok_bot.views import refusals
from stortok_bot.views.hint import HINT_WILL_FOLLOW, Hint
from stortok_bot.views.notice import Notice
from stortok_bot.views.review import UNDER_WAY

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_SECONDS_FOR_A_POPUP: Final = 8
_LONG_QUEUE: Final = 2
_SEARCHERS: Final = max(1, min(4, (os.cpu_count() or 1) - 1))


class Runner:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        rng: Random,
        allowed: frozenset[int] | None = None,
    ) -> None:
        self.database = database
        self._now = now
        self._rng = rng
        self._allowed = allowed
        self._latest_now = inf  # the clock may have been set back while the bot was stopped
        self._searchers = Workers(_SEARCHERS, niceness=5)
        self._reviewers = Workers(1, niceness=10)
        self.under_way: dict[Hashable, asyncio.Task[None]] = {}

    async def run(self, action: Callable[[Work], _T], *, only_shows: bool = False) -> _T:
        """The action's result, once it is committed.

        The courier fetches a table twice for each of a move's messages. Such a job `only_shows`:
        unless it records an event, it changes a table in nothing but its screens. Those that
        follow each other in a transaction look for changes only once.
        """

        def job(tx: Transaction) -> tuple[_T, Work]:
            if not only_shows:
                tx.finish()
            work = Work(tx, self._now(), self._rng, self._allowed, only_shows)
            # Not the pulse alone, or two machines whose clocks differ would keep rewinding.
            if work.now < self._latest_now:
                outages.notice_step_back(work)
            result = action(work)
            present(work)
            for owner in (order.owner for order in work.orders if order.is_long):
                if owner and self._reviewers.owners_ahead_of(owner) >= _LONG_QUEUE:
                    post(work, owner, ShowNews(UNDER_WAY))
            tx.unfinished = partial(_save, work)
            if not work.only_shows:
                tx.finish()
            return result, work

        result, work = await self.database.run(job)
        self._latest_now = work.now
        for callback in work.after_commit:
            callback()
        for order in work.orders:
            workers = self._reviewers if order.is_long else self._searchers
            self._follow(order, asyncio.create_task(workers.run(order.task, order.owner)))
        return result

    async def hint_for_popup(self, search: Search, user_id: int) -> Notice:
        """Telegram takes no late answer to a tap, so a hint that must wait goes as a message."""
        order = hint_order(search, user_id)
        if order.key not in self.under_way:
            finding = asyncio.create_task(self._searchers.run(order.task, user_id))
            await asyncio.wait([finding], timeout=_SECONDS_FOR_A_POPUP)
            if finding.done() and not finding.exception():
                return Hint(*finding.result())
            self._follow(order, finding)
        return HINT_WILL_FOLLOW

    def close(self) -> None:
        for task in self.under_way.values():
            task.cancel()
        self._searchers.close()
        self._reviewers.close()

    def _follow(self, order: WorkerOrder, computing: "asyncio.Task[Any]") -> None:
        if order.key in self.under_way:
            computing.cancel()
        else:
            self.under_way[order.key] = asyncio.create_task(self._use_result(order, computing))

    async def _use_result(self, order: WorkerOrder, computing: "asyncio.Task[Any]") -> None:
        try:
            result = await computing
            await self.run(lambda work: order.then(work, result))
        except Exception:
            log.exception("A worker's order failed")
            if order.on_failure is not None:
                with suppress(Exception):  # whatever failed may fail again, and is logged already
                    await self.run(order.on_failure)
        finally:
            del self.under_way[order.key]


def _save(work: Work) -> None:
    """Tidy and save every table that was fetched, and tell of any that could not be read."""
    for stored in list(work.tx.tables.fetched.values()):
        leftovers.tidy(work, stored.table, stored.screens)
    work.tx.save_changes(screens_only=work.only_shows)
    while work.tx.tables.unreadable:
        _, venue = work.tx.tables.unreadable.popitem()
        if venue.chat_id:
            post(work, venue.chat_id, refusals.SET_ASIDE, reply=Reply(thread=venue.thread_id))
