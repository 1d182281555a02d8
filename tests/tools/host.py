"""Real `python -m stortok_bot` processes that share a folder, a database and a sandbox."""

import json
import socket
from contextlib import ExitStack
from itertools import count

from sqlalchemy import text

from stortok_bot.store.connecting import one_transaction
from tests.tools.process import Process, ProcessError, eventually

SECRET = "a-secret-for-the-webhook"


class Host:
    """Leaving the `with` block kills whatever it started and still runs.

    `wrapper` goes in front of each bot's command, with `{name}` replaced by a name of its own.
    """

    def __init__(self, sandbox, folder, database_url=None, *, wrapper=()):
        self.sandbox, self.folder = sandbox, folder
        self.processes = []  # the bots, ended or not
        self._wrapper = wrapper
        self._numbers = count(1)
        self._cleanup = ExitStack()
        self._routes = []
        self.settings = {
            "TELEGRAM_BOT_TOKEN": sandbox.token,
            "TELEGRAM_API_URL": sandbox.url,
            "DATABASE_URL": database_url or f"sqlite:///{folder / 'stortok.db'}",
            "STORTOK_RATE_SCALE": 0,
            "STORTOK_PICTURES": "false",
            "LOG_LEVEL": "DEBUG",
        }

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    @property
    def log(self):
        return "".join(process.log for process in self.processes)

    def use_webhook(self):
        """From now on each port is behind the sandbox's load balancer."""
        self.settings |= {"WEBHOOK_URL": "http://127.0.0.1/hook", "WEBHOOK_SECRET": SECRET}

    def run(self, *arguments, wrapper=(), **settings):
        """Start `python -m` with any arguments. A setting of None is left unset."""
        name = f"{self.folder.name}-{next(self._numbers)}"
        wrapper = [word.replace("{name}", name) for word in wrapper]
        process = Process(arguments, self.settings | settings, self.folder / f"{name}.log", wrapper)
        self._cleanup.callback(process.kill)
        return process

    def launch(self, port=None, **settings):
        """Start `stortok run`, on a new port or on that of a process that has ended."""
        port = port or self._reserve_port()
        process = self.run("stortok_bot", "run", wrapper=self._wrapper, PORT=port, **settings)
        self.processes.append(process)
        if "WEBHOOK_URL" in self.settings and process.url not in self._routes:
            self._routes.append(process.url)
            self.sandbox.webhook.route(*self._routes)
        return process

    async def start(self, port=None, **settings):
        return await self.launch(port, **settings).ready()

    async def command(self, *arguments):
        """What a command prints. It must succeed."""
        process = self.run("stortok_bot", *arguments)
        if status := await process.ended():
            raise ProcessError(f"stortok {arguments[0]} ended with status {status}: {process.log}")
        return process.output

    async def export(self):
        return [json.loads(line) for line in (await self.command("export")).splitlines()]

    async def settle(self):
        """Wait until every update is confirmed and the outbox is empty."""
        await eventually(lambda: not self.sandbox.updates.pending(1), "updates to be confirmed")
        await eventually(self.has_sent_everything, "the outbox to empty")

    def has_sent_everything(self):
        with one_transaction(self.settings["DATABASE_URL"], writing=False) as connection:
            return not connection.scalar(text("SELECT count(*) FROM outbox"))

    def _reserve_port(self):
        """Bound but not listening: the bot can share it, and no other test is handed it."""
        holder = self._cleanup.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]
