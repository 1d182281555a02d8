"""How long the bot takes to resume, take over and stop: `python -m tests.processes.measure`."""

import argparse
import asyncio
import os
import signal
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from statistics import median

from stortok_bot.sandbox import Fault, Sandbox
from tests.postgres import Cluster
from tests.processes.host import Host, eventually
from tests.processes.outage import database_down
from tests.tools.chaos.party import Party

_times = defaultdict(list)
_table_numbers = count(1)


@contextmanager
def _timed(what):
    began = time.monotonic()
    yield
    _times[what].append(time.monotonic() - began)


@asynccontextmanager
async def _new_host(database_url=None):
    async with Sandbox(flood=None) as sandbox:
        with tempfile.TemporaryDirectory() as name, Host(sandbox, Path(name), database_url) as host:
            yield host


async def _game(host):
    party = await Party(host.sandbox, next(_table_numbers)).deal()
    await host.settle()
    return party


async def _restart(database_url, label):
    """From the kill until a move that was made just after it has led to the next turn."""
    async with _new_host(database_url) as host:
        bot = await host.start()
        party = await _game(host)
        with _timed(f"restart after SIGKILL, {label}"):
            bot.kill()
            party.move()
            bot = host.launch()
            await party.next_turn()
        party.move()
        with _timed("SIGTERM in play"):
            await bot.terminate()


async def _take_over(database_url, number):
    async with _new_host(database_url) as host:
        host.use_webhook()
        sender = await host.start()
        party = await _game(host)
        survivor = await host.start()
        with _timed(f"take-over after {number.name}"):
            sender.signal(number)
            host.sandbox.webhook.route(survivor.url)
            party.move()
            await party.next_turn()


async def _stop_with_nobody_answering(cluster):
    database_url = cluster.new_database()
    async with _new_host(database_url) as host:
        sandbox, bot = host.sandbox, await host.start()
        party = await _game(host)
        sandbox.faults.add(Fault.held(asyncio.Event()), times=None)
        party.move()
        await party.next_turn()
        with database_down(cluster, database_url):
            party.move()
            await eventually(lambda: sandbox.updates.last.was_served, "the move to be fetched")
            with _timed("SIGTERM with Telegram hanging and the database down"):
                await bot.terminate()


async def _measure(cluster, rounds):
    for _ in range(rounds):
        await _restart(None, "SQLite")
        await _restart(cluster.new_database(), "PostgreSQL")
        await _take_over(cluster.new_database(), signal.SIGKILL)
        await _take_over(cluster.new_database(), signal.SIGSTOP)
        await _stop_with_nobody_answering(cluster)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.processes.measure")
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with Cluster() as cluster:
        asyncio.run(_measure(cluster, rounds))
    print(" median  worst")
    for what, times in _times.items():
        print(f"{median(times):6.2f}s {max(times):5.2f}s  {what}")
    print(f"Load average: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
