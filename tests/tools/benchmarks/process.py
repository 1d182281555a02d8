"""A program under measurement: starting it, reading its CPU and memory, and ending it."""

import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[3]
# Nothing else is passed on, so that no real token, database or proxy is ever used.
_INHERITED = ("PATH", "HOME", "LANG", "LD_", "PYTHON", "MALLOC_")
_SECONDS_TO_STOP = 30  # a profiler writes its file meanwhile


class BenchError(Exception):
    """The run went wrong, so its figures would mean nothing."""


class Process:
    """`wrapper` is a command to put in front. The figures stay those of the program itself."""

    def __init__(self, arguments, settings, log, wrapper=()):
        self._command = [sys.executable, *arguments]
        self._log = log
        self._pid = None
        inherited = {key: text for key, text in os.environ.items() if key.startswith(_INHERITED)}
        self.started_at = time.monotonic()
        with log.open("w") as output:
            self._child = subprocess.Popen(
                [*wrapper, *self._command],
                cwd=log.parent,  # away from any .env
                env=inherited | settings | {"PYTHONPATH": str(ROOT)},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    @property
    def pid(self):
        self._pid = self._pid or _find(self._child.pid, self._command)
        if self._pid is None:
            raise BenchError(f"{self._log.stem} is not running:\n{self.output[-2000:]}")
        return self._pid

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def cpu_seconds(self):
        """Of all its threads. `stat` counts in steps of 10 ms, too coarse for an idle bot."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def megabytes(self, *, peak=False):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[1]) * 1024 / 1e6

    def check_alive(self):
        if self._child.poll() is not None:
            raise BenchError(f"{self._log.stem} ended by itself:\n{self.output[-2000:]}")

    def check_log(self):
        if trouble := re.search(r"^.*(ERROR|CRITICAL|Traceback)", self.output, re.MULTILINE):
            raise BenchError(f"{self._log.stem} logged:\n{self.output[trouble.start() :][:3000]}")

    async def stop(self):
        """The program gets the signal, and a wrapper ends by itself when it has."""
        self._signal(signal.SIGTERM)
        try:
            await asyncio.to_thread(self._child.wait, _SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            self._signal(signal.SIGKILL)
            self._child.kill()
            self._child.wait()

    def _signal(self, number):
        if self._child.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(_find(self._child.pid, self._command) or self._child.pid, number)


def _find(pid, command):
    """The process that runs exactly `command`: this one, or one below it."""
    with suppress(FileNotFoundError, ProcessLookupError):
        if Path(f"/proc/{pid}/cmdline").read_text().split("\0")[:-1] == command:
            return pid
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                if found := _find(int(child), command):
                    return found
    return None
