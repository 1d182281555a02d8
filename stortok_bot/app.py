"""All the wiring: the parts of the bot, started and stopped in order."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial
from random import Random, SystemRandom
from typing import Any, Final

from stortok_bot import __version__, metrics
from stortok_bot.chat.api import Api
from stortok_bot.chat.contact import Contact
from stortok_bot.chat.courier import Courier
from stortok_bot.chat.inbox import Inbox
from stortok_bot.chat.limits import Limits
from stortok_bot.chat.menus import register_menus
from stortok_bot.chat.polling import Poller
from stortok_bot.chat.retries import Sleep, insist
from stortok_bot.chat.server import listen
from stortok_bot.chat.webhook import Webhook
from stortok_bot.config import Settings
from stortok_bot.service.game import outages
from stortok_bot.service.jobs.days import tally_games
from stortok_bot.service.jobs.runner import Runner
from stortok_bot.service.jobs.schedule import Schedule
from stortok_bot.service.jobs.sweep import Sweep
from stortok_bot.service.requests.throttle import Throttle
from stortok_bot.store import census
from stortok_bot.store.connecting import DatabaseDownError, database_name
from stortok_bot.store.database import Database
from stortok_bot.store.migrating import upgrade
from stortok_bot.store.transaction import Transaction

log = logging.getLogger(__name__)

_CHECK_HEALTH_EVERY: Final = 1
_DATABASE_STUCK_AFTER: Final = 3
_LOOP_STUCK_AFTER: Final = 30


class App:
    """`now` dates the games, `monotonic` and `sleep` time the retries, and `rng` shuffles."""

    def __init__(
        self,
        settings: Settings,
        *,
        now: Callable[[], float] = time.time,
        monotonic: Callable[[], float] = time.monotonic,
        sleep: Sleep = asyncio.sleep,
        rng: Random | None = None,
    ) -> None:
        self._settings = settings
        self._now = now
        self._monotonic = monotonic
        self._sleep = sleep
        self._rng = rng or SystemRandom()
        self._cleanup = AsyncExitStack()
        self._logged_trouble: list[str] = []

    async def start(self) -> None:
        """Returns once updates can arrive. It waits for the database and for Telegram."""
        try:
            await self._start()
        except BaseException:
            await self.stop()
            raise

    async def stop(self) -> None:
        await self._cleanup.aclose()

    async def until_outdated(self) -> None:
        """Returns once a newer version has migrated the database. This one then commits no more."""
        await self._runner.database.outdated.wait()

    async def settle(self) -> None:
        """Do all that is due, and wait until nothing is under way but retries."""
        while True:
            await self._schedule.run_all_now()
            was_busy = self._is_busy()
            await self._courier.collect()
            if not was_busy and not self._is_busy():
                return
            while self._is_busy():
                await asyncio.sleep(0.001)

    def hears(self) -> bool:
        """Whether players can be heard, with no update known to be waiting."""
        return self._contact.hears()

    async def next_deadline(self) -> float | None:
        moments = await self._runner.run(
            lambda work: (work.tx.tables.next_due(), work.tx.daily_lists.next_morning())
        )
        return min(filter(None, moments), default=None)

    async def expect_jump(self, moment: float) -> None:
        """Say that `now` is about to skip ahead, which would otherwise count as an outage."""
        await self._runner.run(partial(outages.note_hearing_until, moment=moment))

    async def find_trouble(self) -> list[str]:
        """What /healthz says. Each change is logged."""
        trouble = await self._find_trouble()
        if trouble != self._logged_trouble:
            self._logged_trouble = trouble
            if trouble:
                log.warning("Unhealthy: %s", "; ".join(trouble))
            else:
                log.info("Healthy again")
        return trouble

    async def _find_trouble(self) -> list[str]:
        trouble, now = [], time.monotonic()
        if fault := await self._runner.database.find_fault(_DATABASE_STUCK_AFTER):
            return [fault]  # all the rest waits for it
        if now - self._sweep.last_round > _LOOP_STUCK_AFTER:
            trouble.append("the sweep is stuck")
        if now - self._courier.last_round > _LOOP_STUCK_AFTER:
            trouble.append("the courier is stuck")
        return trouble + self._contact.trouble()

    async def _start(self) -> None:
        settings, cleanup = self._settings, self._cleanup
        api = Api(settings, self._monotonic)
        cleanup.push_async_callback(api.close)
        secret = settings.secret() if settings.webhook_url else ""
        await self._upgrade_database()
        await insist(api.introduce, self._sleep)

        database = Database(settings.database_url)
        cleanup.push_async_callback(database.close)
        # Queued ahead of any update, and awaited once /healthz can tell why it takes long.
        first_bot_id = database.run(lambda tx: tx.journal.serve_bot(api.me["id"]))
        self._runner = runner = Runner(database, self._now, self._rng, settings.stortok_allowed)
        cleanup.callback(runner.close)
        scale = settings.stortok_rate_scale
        self._inbox = Inbox(api, runner, Throttle() if scale else None)
        cleanup.push_async_callback(self._inbox.finish)
        self._courier = Courier(
            api, runner, Limits(scale), self._sleep, pictures=settings.stortok_pictures
        )
        cleanup.push_async_callback(self._courier.finish)

        webhook = None
        if settings.webhook_url:
            webhook = Webhook(api, self._inbox, settings.webhook_url, secret, self._sleep)
        receiver = webhook or Poller(api, self._inbox, self._sleep)
        self._contact = contact = Contact(api, receiver, self._courier)
        self._sweep = Sweep(runner, contact.hears, contact.still_hears, self._courier.wait_for_room)
        if settings.port is not None:
            server = await listen(
                settings.port, self.find_trouble, self._measure, settings.metrics_token, webhook
            )
            cleanup.push_async_callback(server.cleanup)
        if await first_bot_id != api.me["id"]:
            log.warning("This database was made by another bot (id %d)", first_bot_id.result())
        await self._retry_what_was_set_aside()
        await tally_games(runner)  # after an upgrade, all the earlier ones
        if webhook is not None:
            await webhook.register()
        for job in (self._courier.run, receiver.run, self._watch_health):
            self._spawn(self._keep_going(job))
        self._spawn(register_menus(api, self._sleep))
        self._schedule = Schedule(runner, self._sweep, contact.watch)
        self._schedule.start()
        cleanup.push_async_callback(self._schedule.stop)
        mode, name = "webhook" if webhook else "polling", database_name(settings.database_url)
        log.info(
            "Stortok %s: @%s is running, by %s, on %s", __version__, api.me["username"], mode, name
        )

    async def _upgrade_database(self) -> None:
        complaint = None
        while True:
            try:
                return await asyncio.to_thread(upgrade, self._settings.database_url)
            except DatabaseDownError as error:
                if str(error) != complaint:
                    log.warning("Waiting for the database: %s", error)
                complaint = str(error)
                await self._sleep(1)

    async def _retry_what_was_set_aside(self) -> None:
        await self._runner.run(lambda work: work.tx.outbox.bring_back())
        for table_id in await self._runner.run(lambda work: work.tx.cleanups.set_aside()):
            try:
                await self._runner.run(partial(outages.bring_back, table_id=table_id))
            except Exception:
                log.exception("Table %d stays aside", table_id)

    async def _watch_health(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_HEALTH_EVERY)
            await self.find_trouble()

    async def _measure(self) -> None:
        def measure(tx: Transaction) -> None:
            metrics.OUTBOX_DEPTH.set(tx.outbox.depth())
            metrics.GAMES_OPEN.set(census.count_open_tables(tx.connection))
            metrics.PLAYERS.set(census.count_players(tx.connection))

        metrics.HEARING.set(self.hears())
        await self._runner.database.run(measure)

    def _is_busy(self) -> bool:
        return bool(self._courier.busy or self._runner.under_way or self._inbox.answering)

    async def _keep_going(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        while True:
            try:
                await job()
            except Exception:
                log.exception("%s failed and starts again", job.__qualname__)
                await self._sleep(1)

    def _spawn(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)

        async def end() -> None:
            task.cancel()
            await asyncio.wait([task])

        self._cleanup.push_async_callback(end)
