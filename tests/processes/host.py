"""Real `python -m stortok_bot` processes that share a folder, a database and a sandbox."""

import asyncio
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from inspect import isawaitable
from pathlib import Path

import aiohttp

CHECKOUT = Path(__file__).parents[2]
SECRET = "a-secret-for-the-webhook"
PATIENCE = 90  # seconds; only a failure waits this long


async def eventually(condition, what):
    """The first true value of `condition`, for things that the sandbox does not signal."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        result = condition()
        if result := await result if isawaitable(result) else result:
            return result
        await asyncio.sleep(0.02)
    raise TimeoutError(f"waited {PATIENCE} s for {what}")


def _environment(settings):
    return {name: str(value) for name, value in settings.items() if value is not None}


class Process:
    def __init__(self, settings, log_path):
        self._log_path = log_path
        self.port = settings.get("PORT")
        self.url = f"http://127.0.0.1:{self.port}"
        with log_path.open("wb") as log:
            self._popen = subprocess.Popen(
                [sys.executable, "-m", "stortok_bot", "run"],
                env=_environment(settings),
                cwd=log_path.parent,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    @property
    def log(self):
        return self._log_path.read_text(errors="replace")

    @property
    def status(self):
        """None while it runs."""
        return self._popen.poll()

    def signal(self, number):
        self._popen.send_signal(number)

    def kill(self):
        self._popen.kill()
        self._popen.wait()

    async def logged(self, words):
        await eventually(lambda: words in self.log or self.status is not None, f"{words!r}")
        assert words in self.log, f"the bot ended with status {self.status}: {self.log}"

    async def ready(self):
        await self.logged("is running")
        return self

    async def ended(self):
        await eventually(lambda: self.status is not None, "the process to end")
        return self.status

    async def terminate(self):
        """Signal again and again, so that some signal meets each stage of the clean-up."""

        def has_ended():
            self.signal(signal.SIGTERM)
            return self.status is not None

        await eventually(has_ended, "SIGTERM to end the process")
        return self.status

    async def request(self, method, path, **options):
        """The status and the text of the answer."""
        async with aiohttp.request(method, self.url + path, **options) as response:
            return response.status, await response.text()

    async def has_sent_everything(self):
        _, metrics = await self.request("GET", "/metrics")
        return float(re.search(r"^stortok_outbox_depth (\S+)", metrics, re.MULTILINE)[1]) == 0


class Host:
    """Leaving the `with` block kills whatever it started and still runs."""

    def __init__(self, sandbox, folder, database_url=None):
        self.sandbox, self.folder = sandbox, folder
        self.processes = []
        self._cleanup = ExitStack()
        self._routes = []
        # Nothing else is inherited, so a developer's own token or database is never touched.
        self.settings = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": CHECKOUT,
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

    def launch(self, port=None, **settings):
        """Start `stortok run`, on a new port or on that of a process that has ended."""
        settings = self.settings | settings | {"PORT": port or self._reserve_port()}
        process = Process(settings, self.folder / f"bot-{len(self.processes) + 1}.log")
        self.processes.append(process)
        self._cleanup.callback(process.kill)
        if "WEBHOOK_URL" in self.settings and process.url not in self._routes:
            self._routes.append(process.url)
            self.sandbox.webhook.route(*self._routes)
        return process

    async def start(self, port=None, **settings):
        return await self.launch(port, **settings).ready()

    async def command(self, *arguments):
        """What a command prints. It must succeed."""
        done = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-m", "stortok_bot", *map(str, arguments)],
            env=_environment(self.settings),
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    async def export(self):
        return [json.loads(line) for line in (await self.command("export")).splitlines()]

    async def settle(self):
        """Wait until every update is confirmed and the outbox is empty."""
        await eventually(lambda: not self.sandbox.updates.pending(1), "updates to be confirmed")
        running = next(process for process in self.processes if process.status is None)
        await eventually(running.has_sent_everything, "the outbox to empty")

    def _reserve_port(self):
        """Bound but not listening: the bot can share it, and no other test is handed it."""
        holder = self._cleanup.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]
