"""Measures the real bot process: `python -m tests.tools.benchmarks.bench`. Linux only.

Prints a Markdown table, and below it any target that was missed. The exit status is 1 if a row
could not be measured; a missed target is a result.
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

from tests.tools.benchmarks.crowd import BenchError
from tests.tools.benchmarks.rows import find_rows
from tests.tools.benchmarks.run import Finding, Run
from tests.tools.process import ProcessError

ROWS = find_rows()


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
    print(f"| {finding.measure} | {finding.result} |", flush=True)


async def measure(run, name, missed):
    """Whether the row could be measured."""
    try:
        async for finding in ROWS[name](run):
            show(finding)
            if not finding.met:
                missed.append(finding)
    except (BenchError, ProcessError, TimeoutError) as error:
        show(Finding(name, "not measured: the run failed"))
        print(f"{name}: {error}", file=sys.stderr)
        return False
    return True


def main():
    arguments, start, missed = read_arguments(), time.monotonic(), []
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no bot is left running
    with tempfile.TemporaryDirectory(prefix="stortok-bench-") as folder:
        run = Run(Path(folder).resolve(), quick=arguments.quick, wrapper=arguments.wrap)
        print(describe_machine(run.folder), end="\n\n")
        print("| Measure | Result |\n|---|---|", flush=True)
        measured = [asyncio.run(measure(run, name, missed)) for name in arguments.rows or ROWS]
    kind = "A quick run, at reduced sizes," if arguments.quick else "The run"
    print(f"\n{kind} took {time.monotonic() - start:.0f} s.")
    for finding in missed:
        print(f"Missed: {finding.measure} should be {finding.target}.")
    return 0 if all(measured) else 1


if __name__ == "__main__":
    sys.exit(main())
