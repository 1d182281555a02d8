"""A sandbox, the processes that serve it, and a crowd to play there."""

import asyncio
import time
from contextlib import asynccontextmanager
from typing import NamedTuple

from stortok_bot.sandbox import Sandbox
from tests.tools.benchmarks.crowd import Crowd, mixed_sizes
from tests.tools.benchmarks.run import GROUPS
from tests.tools.host import Host
from tests.tools.process import eventually

_SENDING = ("send", "edit", "delete")


class Round(NamedTuple):
    moves: int
    cpu_seconds: float
    seconds: float
    messages: int


def is_message(method):
    """Whether a call sends, edits or deletes."""
    return method.startswith(_SENDING)


@asynccontextmanager
async def open_host(run, name, database_url=None, *, limits=False, **sandbox_options):
    folder = run.folder / f"{name}-{next(run.numbers)}"
    folder.mkdir()
    options = {"log_calls": False, "keep_messages": 20, "keep_files": False} | sandbox_options
    async with Sandbox(**options, **({} if limits else {"flood": None})) as sandbox:
        with Host(sandbox, folder, database_url, wrapper=run.wrapper) as host:
            host.settings |= {"STORTOK_RATE_SCALE": int(limits), "LOG_LEVEL": None}
            yield host


@asynccontextmanager
async def open_stage(run, name, database_url=None, **options):
    """The row fails if a process ends by itself, or logs an error."""
    async with open_host(run, name, database_url, **options) as host:
        stage = Stage(host)
        try:
            yield stage
        finally:
            await stage.stop()


class Stage:
    def __init__(self, host):
        self.host, self.sandbox = host, host.sandbox
        self.database_url = host.settings["DATABASE_URL"]
        self.processes = []  # those that run
        self.crowd = None

    async def start_bot(self, *, pictures=False):
        """Returns the seconds from its launch to its first answer."""
        self.processes.append(self.host.launch(STORTOK_PICTURES=pictures))
        return await self._first_answer()

    async def start_webhooks(self, count):
        self.host.use_webhook()
        for _ in range(count):
            self.processes.append(await self.host.start())
        await self._first_answer()

    async def start_baseline(self):
        self.processes.append(self.host.run("tests.tools.benchmarks.baseline"))
        await self._first_answer()

    async def stop(self):
        processes, self.processes = self.processes, []
        await asyncio.gather(*(process.stop() for process in processes))
        for process in processes:
            process.check_log()

    async def seat(self, sizes):
        limits = bool(self.host.settings["STORTOK_RATE_SCALE"])
        self.crowd = Crowd(self.sandbox, sizes, self._check_alive, limits=limits)
        await self.crowd.gather()

    async def warm_up(self, moves):
        await self.seat(mixed_sizes(GROUPS))
        await self.measure(moves)

    async def measure(self, moves, **manner):
        """Play from rest to rest, so that the figures hold all that the moves caused."""
        await self.settle()
        cpu, messages, start = self.cpu_seconds(), self._messages(), time.monotonic()
        made = await self.crowd.play(moves, **manner)
        await self.settle()
        seconds = time.monotonic() - start
        return Round(made, self.cpu_seconds() - cpu, seconds, self._messages() - messages)

    async def settle(self):
        """Wait until nothing is left to send."""
        if self.host.processes:  # the baseline has no outbox
            await self.wait(self.host.has_sent_everything, "an empty outbox")

    async def wait(self, condition, what):
        await eventually(lambda: condition() or self._check_alive(), what)

    def cpu_seconds(self):
        return sum(process.cpu_seconds() for process in self.processes)

    async def _first_answer(self):
        visitor, answered_at = self.sandbox.user("Visitor"), []
        visitor.chat.listeners.append(lambda *_: answered_at.append(time.monotonic()))
        visitor.start()
        await self.wait(lambda: answered_at, "an answer to /start")
        return answered_at[0] - self.processes[-1].started_at

    def _messages(self):
        return sum(n for (method, _), n in self.sandbox.counts.items() if is_message(method))

    def _check_alive(self):
        for process in self.processes:
            process.check_alive()
