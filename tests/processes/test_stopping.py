"""SIGTERM, sent again and again, ends the process with status 0 and loses nothing."""

import asyncio

from stortok_bot.sandbox import Fault
from tests.processes.games import deal_games, faults_at_the_end
from tests.tools.chaos.party import Party
from tests.tools.process import PATIENCE, eventually


async def test_in_the_middle_of_play(host, sandbox):
    bot = await host.start()
    parties = await deal_games(sandbox, 2)
    playing = asyncio.gather(*(party.play() for party in parties))
    await sandbox.until(lambda: len(parties[0].story.moves) > 5, PATIENCE)

    assert await bot.terminate() == 0
    assert "Traceback" not in bot.log

    await host.start()
    await playing
    assert await faults_at_the_end(host, *parties, interruptions=1) == []


async def test_while_telegram_is_unreachable(host, sandbox):
    bot = await host.start()
    party = await Party(sandbox).deal()
    await host.settle()
    sandbox.faults.add(Fault.dropped(carried_out=False), times=None)
    party.move()
    await bot.said("A message must wait")

    with sandbox.unreachable():
        starting = host.launch()
        await bot.said("No updates")
        assert await bot.terminate() == 0
        await starting.said("Telegram does not answer")
        assert await starting.terminate() == 0
    assert "Traceback" not in host.log

    sandbox.faults.clear()
    await host.start()
    assert await faults_at_the_end(host, party) == []


async def test_while_the_database_is_unreachable(postgres_host, postgres, sandbox):
    host = postgres_host
    bot = await host.start()
    party = await Party(sandbox).deal()
    await host.settle()

    with postgres.database_down(host.settings["DATABASE_URL"]):
        party.move()
        await eventually(lambda: sandbox.updates.last.was_served, "the bot to fetch the move")
        assert await bot.terminate() == 0
    assert "Traceback" not in bot.log

    await host.start()
    assert await faults_at_the_end(host, party) == []
