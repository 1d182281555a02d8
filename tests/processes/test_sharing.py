"""Two processes on one database."""

import asyncio
from dataclasses import replace

import psycopg
import pytest

from stortok_bot.sandbox import Fault
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.processes.games import deal_games, faults_at_the_end
from tests.tools import halting_bot
from tests.tools.chaos.party import Party
from tests.tools.process import eventually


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


async def test_two_processes_make_no_timeout_twice(postgres_host, sandbox, monkeypatch):
    host, database_url = postgres_host, postgres_host.settings["DATABASE_URL"]
    host.use_webhook()
    run = host.run
    monkeypatch.setattr(host, "run", lambda _, *a, **kw: run(halting_bot.__name__, *a, **kw))
    bots = await asyncio.gather(host.start(), host.start())
    parties = await deal_games(sandbox, 2, "1h")
    await host.settle()

    for party in parties:
        party.let_time_run_out()
    await asyncio.to_thread(run_out_every_clock, database_url)
    for bot in bots:
        await bot.said(halting_bot.HALTED)

    # Both have found the same tables due. Neither can save one until the other is at work too.
    with psycopg.connect(database_url) as blocker:
        blocker.execute("SELECT id FROM tables FOR UPDATE")
        for bot in bots:
            bot.signal(halting_bot.GO_ON)
            await bot.said(halting_bot.GOING_ON)
        await eventually(lambda: waiting_for_locks(database_url) == 2, "both to reach the database")

    assert await faults_at_the_end(host, *parties) == []
    assert "ERROR" not in host.log


def run_out_every_clock(database_url):
    with one_transaction(database_url, writing=True) as connection:
        tables = Transaction(connection, None).tables
        for table in map(tables.get, tables.playing_after(0, 100)):
            table.turn.clock = replace(table.turn.clock, left=0)
            tables.flush()


def waiting_for_locks(database_url):
    with one_transaction(database_url, writing=False) as connection:
        return connection.exec_driver_sql(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE datname = current_database() AND wait_event_type = 'Lock'"
        ).scalar()
