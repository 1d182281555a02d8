"""The chaos run: `python -m tests.tools.chaos.run`. See docs/reliability.md."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.tools.chaos import storm
from tests.tools.postgres import Cluster, find_pooler, find_programs

_MODES = {
    "sqlite": "SQLite by polling",
    "postgres": "PostgreSQL with two webhook processes",
    "pooled": "The same behind PgBouncer in transaction mode",
}


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.chaos.run")
    add = parser.add_argument
    add("--games", type=int, default=200, help="at least so many (default 200)")
    add("--kills", type=int, default=50, help="while games are on (default 50)")
    add("--seed", type=int, default=1)
    add("--mode", choices=[*_MODES, "both"], default="both", help="both: the first two")
    add("--limits", action="store_true", help="keep Telegram's sending limits, which is slow")
    add("--minutes", type=float, default=20, help="for each mode, before giving up (default 20)")
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.kills < 0:
        parser.error("--games must be at least 1, and --kills at least 0")
    if arguments.mode != "sqlite" and find_programs() is None:
        parser.error("PostgreSQL is not installed; try --mode sqlite")
    if arguments.mode == "pooled" and find_pooler() is None:
        parser.error("PgBouncer is not installed")
    return arguments


def _passes(mode, plan):
    print(f"{_MODES[mode]}, seed {plan.seed}", flush=True)
    folder = Path(tempfile.mkdtemp(prefix="stortok-chaos-"))
    with ExitStack() as stack:
        cluster = None if mode == "sqlite" else stack.enter_context(Cluster())
        url = cluster and cluster.new_database()
        if mode == "pooled":
            url = stack.enter_context(cluster.pooled(url))
        report = asyncio.run(storm.run(plan, folder, url))
    for name, figure in {**report.figures, "faults": len(report.faults)}.items():
        print(f"{figure:9,}  {name}")
    if report.faults:
        print(*report.faults, f"The bot's logs are in {folder}", sep="\n")
    else:
        shutil.rmtree(folder)
    return not report.faults


def main():
    arguments = _arguments()
    plan = storm.Plan(
        arguments.games,
        arguments.kills,
        arguments.seed,
        limits=arguments.limits,
        seconds=60 * arguments.minutes,
    )
    modes = ["sqlite", "postgres"] if arguments.mode == "both" else [arguments.mode]
    passed = [_passes(mode, plan) for mode in modes]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
