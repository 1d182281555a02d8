"""The periodic work, as APScheduler's named jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Final, TypeAlias

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from stortok_bot.model.clock import MINUTE
from stortok_bot.service import erasing
from stortok_bot.service.jobs import days
from stortok_bot.service.jobs.runner import Runner
from stortok_bot.service.jobs.sweep import Sweep

_Job: TypeAlias = Callable[[], Awaitable[None]]

_REST_BETWEEN_CLEANUPS: Final = 0.02  # in which others have the database to themselves


class Schedule:
    def __init__(self, runner: Runner, sweep: Sweep, watch_telegram: _Job) -> None:
        self._jobs: dict[str, tuple[float, _Job]] = {
            "watch Telegram": (1, watch_telegram),
            "sweep": (0.5, sweep.run),
            "revisit games": (0.5, sweep.revisit),
            "clean up": (1, partial(_clean_up, runner)),
            "days and seasons": (MINUTE, lambda: days.keep_up(runner)),
            "prune": (MINUTE, lambda: runner.run(lambda work: work.tx.journal.prune(work.now))),
        }
        # By default APScheduler drops a run that is a second late, and warns of a long one.
        defaults = {"misfire_grace_time": None, "coalesce": True}
        self._scheduler = AsyncIOScheduler(timezone="UTC", job_defaults=defaults)
        logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)

    def start(self) -> None:
        for name, (seconds, job) in self._jobs.items():
            self._scheduler.add_job(_run, "interval", [job], id=name, name=name, seconds=seconds)
        self._scheduler.start()
        self._watch = asyncio.create_task(self._watch_the_clock())

    async def stop(self) -> None:
        self._watch.cancel()
        self._scheduler.pause()
        await asyncio.sleep(0)  # a job that is cancelled before it begins would be logged as failed
        self._scheduler.shutdown(wait=False)
        await asyncio.sleep(0)

    async def run_all_now(self) -> None:
        for _, job in self._jobs.values():
            await job()

    async def _watch_the_clock(self) -> None:
        while True:
            await asyncio.sleep(1)  # on monotonic time
            call_stranded_jobs(self._scheduler, datetime.now(UTC))


def call_stranded_jobs(scheduler: AsyncIOScheduler, now: datetime) -> None:
    """APScheduler goes by the wall clock, so after a step back it would sleep for as long."""
    for job in scheduler.get_jobs():
        if job.next_run_time > now + job.trigger.interval:
            job.modify(next_run_time=now)


async def _clean_up(runner: Runner) -> None:
    while await runner.run(erasing.clean_some):
        await asyncio.sleep(_REST_BETWEEN_CLEANUPS)


async def _run(job: _Job) -> None:
    with suppress(asyncio.CancelledError):  # that is how the scheduler stops it
        await job()
