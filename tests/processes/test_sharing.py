"""Two processes on one database."""

import asyncio
import time
from dataclasses import replace

import pytest

from stortok_bot.sandbox import Fault
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.processes.games import deal_games, faults_at_the_end
from tests.tools.chaos.party import Party


@pytest.mark.both_databases
async def test_two_pollers_overlap_in_a_deploy(host, sandbox, database_url):
    host.settings["DATABASE_URL"] = database_url
    old = await host.start()
    party = await Party(sandbox).deal()
    await host.start()
    await old.said("Another process is receiving")

    await party.play(moves=3)
    await host.settle()
    assert await old.terminate() == 0

    assert await faults_at_the_end(host, party) == []
    assert "ERROR" not in host.log


async def test_the_survivor_sends_what_the_killed_sender_owed(postgres_host, sandbox):
    host = postgres_host
    host.use_webhook()
    sender = await host.start()
    party = await Party(sandbox).deal()
    survivor = await host.start()
    await party.play(moves=4)
    await host.settle()

    for method in ("send", "edit"):
        sandbox.faults.add(Fault.server_error(), method, times=None)
    party.move()
    await sender.said("A message must wait")
    assert "A message must wait" not in survivor.log
    sender.kill()
    sandbox.faults.clear()

    assert await faults_at_the_end(host, party, interruptions=1) == []


async def test_two_processes_make_no_timeout_twice(postgres_host, sandbox):
    host = postgres_host
    host.use_webhook()
    await asyncio.gather(host.start(), host.start())
    parties = await deal_games(sandbox, 2, "1h")
    await host.settle()

    for party in parties:
        party.let_time_run_out()
    await asyncio.to_thread(run_out_every_clock, host.settings["DATABASE_URL"])

    assert await faults_at_the_end(host, *parties) == []
    assert "ERROR" not in host.log


def run_out_every_clock(database_url):
    with one_transaction(database_url, writing=True) as connection:
        tables = Transaction(connection, None).tables
        for table in map(tables.get, tables.playing_after(0, 100)):
            table.turn.clock = replace(table.turn.clock, left=0)
            tables.flush()
        # Both sweeps queue up behind this transaction, and so find the same tables due.
        time.sleep(0.7)
