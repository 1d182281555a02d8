"""A sandbox, the processes that serve it, and a crowd to play there."""

import asyncio
import time
from contextlib import asynccontextmanager
from typing import NamedTuple

from stortok_bot.sandbox import Sandbox
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.outbox import Outbox
from tests.postgres import free_port
from tests.tools.benchmarks.crowd import Crowd
from tests.tools.benchmarks.process import BenchError, Process

_LOOK_EVERY = 0.02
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
async def open_stage(run, name, database_url=None, *, limits=False, latency=0, log_calls=False):
    lifted = {} if limits else {"flood": None}
    async with Sandbox(
        latency=latency, log_calls=log_calls, keep_messages=20, keep_files=False, **lifted
    ) as sandbox:
        stage = Stage(run, name, sandbox, database_url or run.new_database(), limits)
        try:
            yield stage
        finally:
            await stage.stop()


class Stage:
    def __init__(self, run, name, sandbox, database_url, limits):
        self._run, self._name, self._limits = run, name, limits
        self.sandbox, self.database_url = sandbox, database_url
        self._has_outbox = False
        self.processes = []
        self.crowd = None

    async def start_bot(self, *, pictures=False):
        """Returns the seconds from its launch to its first answer."""
        self._launch_bot(pictures)
        return await self._first_answer()

    async def start_webhooks(self, count):
        urls = []
        for _ in range(count):
            port = free_port()
            urls.append(f"http://127.0.0.1:{port}/")
            self._launch_bot(False, PORT=str(port), WEBHOOK_URL=urls[0], WEBHOOK_SECRET="bench")
            await self.wait(lambda: self.sandbox.counts["setWebhook", 200] >= len(urls), "a start")
        self.sandbox.webhook.route(*urls)
        await self._first_answer()

    async def start_baseline(self):
        self._launch(["-m", "tests.tools.benchmarks.baseline"], {}, wrapper=())
        await self._first_answer()

    async def stop(self):
        processes, self.processes = self.processes, []
        await asyncio.gather(*(process.stop() for process in processes))
        for process in processes:
            process.check_log()

    async def seat(self, sizes):
        self.crowd = Crowd(self.sandbox, sizes, self._check_alive)
        await self.crowd.gather()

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
        if self._has_outbox:
            await self.wait(lambda: not self._outbox_depth(), "an empty outbox")

    async def wait(self, condition, what, seconds=60):
        give_up_at = time.monotonic() + seconds
        while not condition():
            self._check_alive()
            if time.monotonic() > give_up_at:
                raise BenchError(f"waited {seconds} s in vain for {what}")
            await asyncio.sleep(_LOOK_EVERY)

    def cpu_seconds(self):
        return sum(process.cpu_seconds() for process in self.processes)

    def _launch_bot(self, pictures, **settings):
        self._has_outbox = True
        settings |= {
            "DATABASE_URL": self.database_url,
            "STORTOK_RATE_SCALE": "1" if self._limits else "0",
            "STORTOK_PICTURES": str(pictures),
        }
        self._launch(["-m", "stortok_bot", "run"], settings, self._run.wrapper)

    def _launch(self, arguments, settings, wrapper):
        name = f"{self._name}-{next(self._run.numbers)}"
        settings |= {"TELEGRAM_API_URL": self.sandbox.url, "TELEGRAM_BOT_TOKEN": self.sandbox.token}
        wrapper = [word.replace("{name}", name) for word in wrapper]
        log = self._run.folder / f"{name}.log"
        self.processes.append(Process(arguments, settings, log, wrapper))

    async def _first_answer(self):
        visitor, answered_at = self.sandbox.user("Visitor"), []
        visitor.chat.listeners.append(lambda *_: answered_at.append(time.monotonic()))
        visitor.start()
        await self.wait(lambda: answered_at, "an answer to /start")
        return answered_at[0] - self.processes[-1].started_at

    def _messages(self):
        return sum(n for (method, _), n in self.sandbox.counts.items() if is_message(method))

    def _outbox_depth(self):
        with one_transaction(self.database_url, writing=False) as connection:
            return Outbox(connection).depth()

    def _check_alive(self):
        for process in self.processes:
            process.check_alive()
