"""Runs a unit of work in the database's thread, and then whatever had to wait for its commit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf
from random import Random
from typing import TypeVar

from engine.view import SeatView
from stortok_bot.service.game import moving, outages, reviews
from stortok_bot.service.jobs.workers import Workers
from stortok_bot.service.outbox.parcels import Reply
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import leftovers
from stortok_bot.service.presenter.presenting import present
from stortok_bot.service.presenter.venues import audience_of
from stortok_bot.service.unit_of_work import ReviewOrder, Search, Work
from stortok_bot.store.database import Database
from stortok_bot.store.transaction import Transaction
from stortok_bot.views import refusals
from stortok_bot.views.hint import Hint

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_Order = TypeVar("_Order", Search, ReviewOrder)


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
        self._workers = Workers()
        self.searching: set[asyncio.Task[None]] = set()

    async def run(self, action: Callable[[Work], _T], *, shares_save: bool = False) -> _T:
        """The action's result, once it is committed.

        Jobs with `shares_save` that follow each other in a transaction look for changes only once.
        That is for the courier, who fetches the same table for each of a move's messages.
        """

        def job(tx: Transaction) -> tuple[_T, Work]:
            if not shares_save:
                tx.finish()
            work = Work(tx, self._now(), self._rng, self._allowed)
            # Not the pulse alone, or two machines whose clocks differ would keep rewinding.
            if work.now < self._latest_now:
                outages.notice_step_back(work)
            result = action(work)
            present(work)
            tx.unfinished = partial(_save, work)
            if not shares_save:
                tx.finish()
            return result, work

        result, work = await self.database.run(job)
        self._latest_now = work.now
        for callback in work.after_commit:
            callback()
        for search in work.searches:
            self._in_background(self._move, search)
        for search in work.hints:
            self._in_background(self._send_hint, search)
        for order in work.reviews:
            self._in_background(self._review, order)
        return result

    async def find_hint(self, view: SeatView) -> Hint:
        return Hint(*await self._workers.hint(view))

    def close(self) -> None:
        for task in self.searching:
            task.cancel()
        self._workers.close()

    def _in_background(self, job: Callable[[_Order], Awaitable[None]], order: _Order) -> None:
        async def logged() -> None:
            try:
                await job(order)
            except Exception:  # the sweep moves for a computer, and asks for a review again
                log.exception("A worker failed at table %d", order.table_id)

        task = asyncio.create_task(logged())
        self.searching.add(task)
        task.add_done_callback(self.searching.discard)

    async def _move(self, search: Search) -> None:
        move = await self._workers.choose(search.view)
        await self.run(partial(moving.computer_moved, search=search, move=move))

    async def _send_hint(self, search: Search) -> None:
        hint = await self.find_hint(search.view)

        def send(work: Work) -> None:
            if table := work.table_awaiting(search):
                audience_of(work, table).to_seat(search.view.seat, hint)

        await self.run(send)

    async def _review(self, order: ReviewOrder) -> None:
        review = await self._workers.review(order.record, order.seat)
        await self.run(partial(reviews.finished, order=order, review=review))


def _save(work: Work) -> None:
    """Tidy and save every table that was fetched, and tell of any that could not be read."""
    for stored in list(work.tx.tables.fetched.values()):
        leftovers.tidy(work, stored.table, stored.screens)
    work.tx.save_changes()
    while work.tx.tables.unreadable:
        _, venue = work.tx.tables.unreadable.popitem()
        if venue.chat_id:
            post(work, venue.chat_id, refusals.SET_ASIDE, reply=Reply(thread=venue.thread_id))
