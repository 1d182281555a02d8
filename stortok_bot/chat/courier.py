"""Sends the outbox: in order within a chat, and no chat waiting for another."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Final, TypeAlias

from telegram.error import RetryAfter, TelegramError

from stortok_bot.chat.api import Api
from stortok_bot.chat.chat_queue import Bundle, ChatQueue
from stortok_bot.chat.failures import Failures, way_around
from stortok_bot.chat.limits import Limits
from stortok_bot.chat.retries import Sleep, pause_after
from stortok_bot.chat.sending import Done, Fallbacks, Moved, attempt
from stortok_bot.chat.uploads import Uploads
from stortok_bot.service.game.lost_chats import move_group
from stortok_bot.service.jobs import deliveries, dispatch
from stortok_bot.service.jobs.runner import Runner
from stortok_bot.service.outbox.parcels import Chore, Delivery, Parcel
from stortok_bot.service.unit_of_work import Work

log = logging.getLogger(__name__)

_MOST_QUEUES: Final = 2000  # the rest of a larger backlog stays in the database
_READ_AT_ONCE: Final = 500
_CROWD: Final = 50
_TROUBLE_AFTER: Final = 10
_SECONDS_TO_FINISH: Final = 3

_Key: TypeAlias = tuple[int, bool]


class Courier:
    def __init__(
        self, api: Api, runner: Runner, limits: Limits, sleep: Sleep, *, pictures: bool
    ) -> None:
        self._api = api
        self._runner = runner
        self._limits = limits
        self._sleep = sleep
        self._pictures = pictures
        self._uploads = Uploads()
        self._queues: dict[_Key, tuple[ChatQueue, asyncio.Task[None]]] = {}
        self._bookmark = dispatch.Bookmark()
        self._collecting = asyncio.Lock()
        self._resting = 0
        self._failing_since: dict[ChatQueue, float] = {}
        self.last_round = time.monotonic()

    @property
    def busy(self) -> int:
        """The chats that are being served, as opposed to resting after a failure."""
        return len(self._queues) - self._resting

    def trouble(self) -> str | None:
        now = self._api.monotonic()
        is_lasting = now - min(self._failing_since.values(), default=now) >= _TROUBLE_AFTER
        return "messages cannot be sent" if is_lasting else None

    async def wait_for_room(self) -> bool:
        """Whether few enough chats have something to send right now. It waits up to a second."""
        await self.collect()
        for _ in range(50):
            if self.busy - self._limits.pacing <= _CROWD:
                return True
            await asyncio.sleep(0.02)
        return False

    async def run(self) -> None:
        database = self._runner.database
        # Nothing tells this process what another has put in the outbox.
        look_every = 0.1 if database.is_shared else 0.5
        while True:
            database.outbox_grew.clear()
            await self.collect()
            with suppress(TimeoutError):
                async with asyncio.timeout(look_every):
                    await database.outbox_grew.wait()

    async def collect(self) -> None:
        """Read what is new in the outbox, if this is the process that sends."""
        async with self._collecting:
            while len(self._queues) < _MOST_QUEUES:
                bookmark, parcels = await self._runner.run(
                    partial(dispatch.collect, bookmark=self._bookmark, most=_READ_AT_ONCE)
                )
                if bookmark.term is not self._bookmark.term and self._queues:
                    # Another process may have sent some of what we hold. Read it all afresh.
                    await self.finish()
                    continue
                if bookmark.takes_over:
                    self._limits.take_over()
                self._bookmark = bookmark
                for parcel in parcels:
                    self._queue_for(parcel).add(parcel)
                if len(parcels) < _READ_AT_ONCE:
                    break
        self.last_round = time.monotonic()

    async def finish(self) -> None:
        """Let the calls under way end and be recorded. The rest stays in the outbox."""
        tasks = [task for _, task in self._queues.values()]
        for queue, task in self._queues.values():
            queue.parcels = []
            if not queue.sending:
                task.cancel()
        if tasks:
            for task in (await asyncio.wait(tasks, timeout=_SECONDS_TO_FINISH))[1]:
                task.cancel()
            await asyncio.wait(tasks)
        self._queues.clear()

    def _queue_for(self, parcel: Parcel) -> ChatQueue:
        # Chores queue apart, so that a failing pin holds up no message.
        key = parcel.chat_id, not parcel.payload.counts_as_message
        if key not in self._queues:
            queue = ChatQueue(parcel.chat_id)
            self._queues[key] = queue, asyncio.create_task(self._serve(queue, key))
        return self._queues[key][0]

    async def _serve(self, queue: ChatQueue, key: _Key) -> None:
        try:
            while queue.parcels:
                queue.sending = False
                await self._limits.wait_for_spare(queue.chat_id, queue.has_only_spare)
                head = queue.head()
                try:
                    if not (self._limits.is_crowded and await self._drops(queue)):
                        await self._wait_for_place(queue)
                        head = queue.head()
                        await self._deliver(queue, head)
                except dispatch.DeposedError:
                    return
                except Exception:
                    log.exception("A %s message failed and is dropped", head.payload.kind)
                    await self._settle(queue, Bundle(head, {head.id}), lambda work: None)
        finally:
            del self._queues[key]
            self._failing_since.pop(queue, None)

    async def _drops(self, queue: ChatQueue) -> bool:
        """What needs spare capacity and can do without goes before it has queued for a place."""
        if not queue.has_only_spare():
            return False
        bundle = queue.bundle(queue.head())
        if is_dropped := await self._prepare(bundle.parcel, bundle.ids) is None:
            queue.settle(bundle)
        return is_dropped

    async def _wait_for_place(self, queue: ChatQueue) -> None:
        queue.sending = False
        if queue.parcels[0].payload.counts_as_message:
            await self._limits.wait_for_chat(queue.chat_id)
        await self._limits.wait_for_overall(queue)

    async def _deliver(self, queue: ChatQueue, head: Parcel) -> None:
        """Each attempt shows the game as it stands by then."""
        fallbacks, failures, counts = Fallbacks(), Failures(), head.payload.counts_as_message
        while True:
            bundle = queue.bundle(head)
            delivery = await self._prepare(bundle.parcel, bundle.ids)
            if delivery is None:
                self._limits.refund_overall()
                queue.settle(bundle)
                return
            await self._limits.start_call(queue.chat_id if counts else None)
            queue.sending = True
            try:
                outcome = await attempt(self._api, self._uploads, delivery, fallbacks)
            except TelegramError as error:
                queue.sending = False
                failures.add(error, self._api.reached_telegram_at)
                outcome = way_around(delivery, fallbacks, failures)
                if isinstance(outcome, Fallbacks) and queue.parcels:
                    await self._rest(queue, error, failures.count)
            else:
                self._failing_since.pop(queue, None)
                if delivery.edit is None:  # new messages get through, so no fault is general
                    self._failing_since.clear()
            if isinstance(outcome, Fallbacks):
                fallbacks = outcome
            elif isinstance(outcome, Moved):
                move = partial(move_group, old_id=queue.chat_id, new_id=outcome.chat_id)
                await self._runner.run(move)
            elif isinstance(outcome, Done):
                record = partial(deliveries.delivered, delivery=delivery, sent=outcome.sent)
                await self._settle(queue, bundle, record)
                return
            else:
                record = partial(deliveries.refused, delivery=delivery, rejection=outcome)
                await self._settle(queue, bundle, record)
                return
            if not queue.parcels or (fallbacks == Fallbacks() and head is not queue.head()):
                return
            await self._wait_for_place(queue)

    async def _prepare(self, parcel: Parcel, ids: Collection[int]) -> Delivery | None:
        term, is_crowded = self._bookmark.term, self._limits.is_crowded
        return await self._runner.run(
            lambda work: dispatch.open_parcel(work, term, parcel, ids, self._pictures, is_crowded),
            only_shows=True,
        )

    async def _settle(
        self, queue: ChatQueue, bundle: Bundle, record: Callable[[Work], None]
    ) -> None:
        def settle(work: Work) -> None:
            work.tx.outbox.remove(bundle.ids)
            record(work)

        await self._runner.run(settle, only_shows=True)
        queue.settle(bundle)

    async def _rest(self, queue: ChatQueue, error: TelegramError, failures: int) -> None:
        if failures == 1:
            log.warning("A message must wait: %s", error)
        if not isinstance(error, RetryAfter) and not isinstance(queue.head().payload, Chore):
            self._failing_since.setdefault(queue, self._api.monotonic())
        self._resting += 1
        try:
            await self._sleep(pause_after(error, failures))
        finally:
            self._resting -= 1
