"""How long the bot takes to resume, to take over and to stop, with one game on."""

import asyncio
import signal
import time
from functools import partial
from statistics import median

from stortok_bot.sandbox import Fault
from tests.tools.benchmarks.run import Finding
from tests.tools.benchmarks.stage import open_host
from tests.tools.chaos.party import Party
from tests.tools.postgres import Cluster, find_programs
from tests.tools.process import eventually


async def recovery(run):
    yield await _timed(run, "Restart after SIGKILL, SQLite", 5, _restart)
    yield await _timed(run, "SIGTERM in play", 10, _stop)
    if find_programs() is None:
        yield Finding("Recovery on PostgreSQL", "not measured: PostgreSQL is not installed")
        return
    with Cluster() as cluster:
        stop_in_trouble = partial(_stop_with_nobody_answering, cluster)
        for measure, bound, trial in (
            ("Restart after SIGKILL, PostgreSQL", 5, _restart),
            ("Take-over from a killed sender", 30, partial(_take_over, signal.SIGKILL)),
            ("Take-over from a frozen sender", 30, partial(_take_over, signal.SIGSTOP)),
            ("SIGTERM with Telegram hanging and the database down", 10, stop_in_trouble),
        ):
            yield await _timed(run, measure, bound, trial, cluster)


async def _timed(run, measure, bound, trial, cluster=None):
    """A trial returns the moment at which its timed part began."""
    seconds = []
    for _ in range(run.rounds):
        async with open_host(run, "recovery", cluster and cluster.new_database()) as host:
            began = await trial(host)
            seconds.append(time.monotonic() - began)
    result = f"median {median(seconds):.1f} s, worst {max(seconds):.1f} s"
    return Finding(measure, result, f"within {bound} s", max(seconds) <= bound)


async def _start_game(host):
    bot = await host.start()
    party = await Party(host.sandbox).deal()
    await host.settle()
    return bot, party


async def _restart(host):
    """From the kill until a move that was made just after it has led to the next turn."""
    bot, party = await _start_game(host)
    began = time.monotonic()
    bot.kill()
    party.move()
    host.launch()
    await party.next_turn()
    return began


async def _take_over(number, host):
    host.use_webhook()
    sender, party = await _start_game(host)
    survivor = await host.start()
    began = time.monotonic()
    sender.signal(number)
    host.sandbox.webhook.route(survivor.url)
    party.move()
    await party.next_turn()
    return began


async def _stop(host):
    bot, party = await _start_game(host)
    party.move()
    began = time.monotonic()
    await bot.terminate()
    return began


async def _stop_with_nobody_answering(cluster, host):
    bot, party = await _start_game(host)
    host.sandbox.faults.add(Fault.held(asyncio.Event()), times=None)
    party.move()
    await party.next_turn()
    with cluster.database_down(host.settings["DATABASE_URL"]):
        party.move()
        await eventually(lambda: host.sandbox.updates.last.was_served, "the move to be fetched")
        began = time.monotonic()
        await bot.terminate()
    return began
