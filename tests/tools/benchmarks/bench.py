"""The real bot process against its targets: `python -m tests.tools.benchmarks.bench`. Linux only.

Prints a Markdown table. The exit status is 1 if a row could not be measured; a missed target
is a result.
"""

import argparse
import asyncio
import os
import platform
import re
import shlex
import signal
import sqlite3
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from tests.tools.benchmarks import deadlines, growth, thinking, throughput, traffic, waiting
from tests.tools.benchmarks.process import BenchError
from tests.tools.benchmarks.run import QUICK, Finding, Run, Sizes

ROWS = {
    "text": throughput.text,
    "pictures": throughput.pictures,
    "messages": traffic.messages,
    "live": waiting.live,
    "latency": waiting.latency,
    "scale": growth.scale,
    "outage": growth.outage,
    "memory": growth.memory,
    "deadlines": deadlines.deadlines,
    "thinking": thinking.thinking,
    "postgres": throughput.postgres,
}
_VERDICTS = {True: "met", False: "**missed**", None: ""}


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--quick", action="store_true", help="small sizes and rough figures")
    parser.add_argument(
        "--wrap",
        metavar="COMMAND",
        type=shlex.split,
        default=os.environ.get("BENCH_WRAP", ""),
        help="put this before the bot's command (also BENCH_WRAP), as in 'py-spy record -o "
        "$PWD/{name}.svg --'; {name} differs for each process, which runs in a temporary folder",
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    return arguments


def describe_machine(folder):
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    mounts = [line.split()[1:3] for line in Path("/proc/mounts").read_text().splitlines()]
    _, disk = max((len(point), kind) for point, kind in mounts if folder.is_relative_to(point))
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{memory:.0f} GB, databases on {disk}, load {os.getloadavg()[0]:.1f} at the start. "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"python-telegram-bot {version('python-telegram-bot')}."
    )


def show(finding):
    print("|", " | ".join([*finding[:3], _VERDICTS[finding.met]]), "|", flush=True)


async def measure(run, name):
    """Whether the row could be measured."""
    try:
        async for finding in ROWS[name](run):
            show(finding)
    except BenchError as error:
        show(Finding(name, "", "not measured: the run failed"))
        print(f"{name}: {error}", file=sys.stderr)
        return False
    return True


def main():
    arguments, start = read_arguments(), time.monotonic()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no bot is left running
    with tempfile.TemporaryDirectory(prefix="stortok-bench-") as folder:
        run = Run(QUICK if arguments.quick else Sizes(), Path(folder).resolve(), arguments.wrap)
        print(describe_machine(run.folder), end="\n\n")
        print("| Measure | Target | Result | |\n|---|---|---|---|", flush=True)
        measured = [asyncio.run(measure(run, name)) for name in arguments.rows or ROWS]
    kind = "A quick run, at reduced sizes," if arguments.quick else "The run"
    print(f"\n{kind} took {time.monotonic() - start:.0f} s.")
    return 0 if all(measured) else 1


if __name__ == "__main__":
    sys.exit(main())
