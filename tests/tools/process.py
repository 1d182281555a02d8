"""One running program, usually the bot: its output, its CPU and memory, and ending it."""

import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from inspect import isawaitable
from pathlib import Path

import aiohttp

CHECKOUT = Path(__file__).parents[2]
PATIENCE = 90  # seconds; only a failure waits this long
# Nothing else is passed on, so that no real token, database or proxy is ever used.
_INHERITED = ("PATH", "HOME", "LANG", "LD_", "PYTHON", "MALLOC_")


class ProcessError(Exception):
    """A program did not do what was expected of it."""


async def eventually(condition, what):
    """The first true value of `condition`, for things that the sandbox does not signal."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        result = condition()
        if result := await result if isawaitable(result) else result:
            return result
        await asyncio.sleep(0.02)
    raise TimeoutError(f"waited {PATIENCE} s for {what}")


class Process:
    """`python -m` with these arguments, run in the folder of its log, away from any `.env`.

    `wrapper` is a command to put in front, such as a profiler. Signals and figures are still
    those of the program itself.
    """

    def __init__(self, arguments, settings, log_path, wrapper=()):
        self._command = [sys.executable, "-m", *map(str, arguments)]
        self._log_path, self._output_path = log_path, log_path.with_suffix(".out")
        self._is_wrapped = bool(wrapper)
        self.port = settings.get("PORT")
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {key: text for key, text in os.environ.items() if key.startswith(_INHERITED)}
        given = {key: str(value) for key, value in settings.items() if value is not None}
        self.started_at = time.monotonic()
        with log_path.open("wb") as log, self._output_path.open("wb") as output:
            self._child = subprocess.Popen(
                [*wrapper, *self._command],
                cwd=log_path.parent,
                env=inherited | {"PYTHONPATH": str(CHECKOUT)} | given,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=log,
            )

    @property
    def log(self):
        """Its standard error so far."""
        return self._log_path.read_text(errors="replace")

    @property
    def output(self):
        return self._output_path.read_text(errors="replace")

    @property
    def status(self):
        """None while it runs."""
        return self._child.poll()

    @property
    def pid(self):
        wrapped = self._is_wrapped and _find(self._child.pid, self._command)
        return wrapped or self._child.pid

    def cpu_seconds(self):
        return _cpu_seconds(self.pid)

    def cpu_seconds_of_children(self):
        return sum(map(_cpu_seconds, _children(self.pid)))

    def megabytes(self, *, peak=False):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[1]) * 1024 / 1e6

    def check_alive(self):
        if self.status is not None:
            name, ending = self._log_path.stem, self.log[-2000:]
            raise ProcessError(f"{name} ended with status {self.status}:\n{ending}")

    def check_log(self):
        if trouble := re.search(r"^.*(ERROR|CRITICAL|Traceback)", self.log, re.MULTILINE):
            name, excerpt = self._log_path.stem, self.log[trouble.start() :][:3000]
            raise ProcessError(f"{name} logged:\n{excerpt}")

    async def said(self, words):
        """Wait for these words, in its log or its output."""

        def is_said():
            return words in self.log + self.output

        await eventually(lambda: is_said() or self.status is not None, repr(words))
        if not is_said():
            self.check_alive()

    async def ready(self):
        await self.said("is running")
        return self

    async def ended(self):
        await eventually(lambda: self.status is not None, "the process to end")
        return self.status

    async def request(self, method, path, **options):
        """The status and the text of the answer."""
        async with aiohttp.request(method, self.url + path, **options) as response:
            return response.status, await response.text()

    def signal(self, number):
        if self.status is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def stop(self):
        """One SIGTERM. A wrapper ends by itself when the program has."""
        self.signal(signal.SIGTERM)
        return await self.ended()

    async def terminate(self):
        """SIGTERM again and again, so that some signal meets each stage of the clean-up."""

        def has_ended():
            self.signal(signal.SIGTERM)
            return self.status is not None

        await eventually(has_ended, "SIGTERM to end the process")
        return self.status

    def kill(self):
        self.signal(signal.SIGKILL)
        self._child.kill()
        self._child.wait()


def _cpu_seconds(pid):
    """Of all its threads. `stat` counts in steps of 10 ms, too coarse for an idle bot."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _children(pid):
    listings = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listing in listings for child in listing.read_text().split()]


def _find(pid, command):
    """The process that runs exactly `command`: this one, or one below it."""
    with suppress(FileNotFoundError, ProcessLookupError):
        if Path(f"/proc/{pid}/cmdline").read_text().split("\0")[:-1] == command:
            return pid
        for child in _children(pid):
            if found := _find(child, command):
                return found
    return None
