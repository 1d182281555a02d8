"""PostgreSQL behind PgBouncer, where no transaction has the session of the one before."""

import asyncio

from tests.processes.games import deal_games, faults_at_the_end


async def test_two_processes_repeat_nothing_and_one_outlives_the_other(host, sandbox, pooled_url):
    host.settings["DATABASE_URL"] = pooled_url
    host.use_webhook()
    sender = await host.start()
    parties = await deal_games(sandbox, 2)
    await host.start()
    await asyncio.gather(*(party.play(moves=20) for party in parties))
    await host.settle()
    sender.kill()
    assert await faults_at_the_end(host, *parties) == []
    assert "ERROR" not in host.log
