"""What the log and /metrics tell a host."""

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from stortok_bot import __version__
from stortok_bot.store.connecting import sqlite_path
from tests.e2e.harness import cards_in
from tests.tools.postgres import free_port


async def read_metrics(port):
    url, headers = f"http://127.0.0.1:{port}/metrics", {"Authorization": "Bearer secret"}
    async with aiohttp.request("GET", url, headers=headers) as response:
        families = text_string_to_metric_families(await response.text())
    totals = {}
    for sample in (sample for family in families for sample in family.samples):
        totals[sample.name] = totals.get(sample.name, 0) + sample.value
    return totals


@pytest.mark.parametrize("token", [None, "", "secret"])
async def test_the_metrics_are_closed_to_whoever_lacks_the_token(bot, token):
    await bot.restart(port=(port := free_port()), metrics_token=token)
    for given in (None, "Bearer", "Bearer None", "Bearer secre", "Bearer sécret", "Basic secret"):
        url, headers = f"http://127.0.0.1:{port}/metrics", given and {"Authorization": given}
        async with aiohttp.request("GET", url, headers=headers) as response:
            assert response.status == 401 and "stortok_" not in await response.text()
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response:
        assert response.status == 200


async def test_a_start_a_deal_and_an_ending_are_each_one_line_and_are_counted(bot, caplog):
    caplog.set_level("INFO", "stortok_bot")
    await bot.restart(port=(port := free_port()), metrics_token="secret")
    before = await read_metrics(port)
    game = await bot.game(options="30s")
    await bot.wait(31)
    await bot.say(game.mover, "a secret word")
    during = await read_metrics(port)
    await bot.say(game.users[0], "/resign")
    await bot.tap(game.users[0], game.users[0].chat.bot_messages[-1], "Yes")
    after = await read_metrics(port)

    start, deal, ending = [line for line in caplog.messages if "ealthy" not in line]
    facts = (__version__, bot.sandbox.username, "polling", str(sqlite_path(bot.database_url)))
    assert all(fact in start for fact in facts)
    assert deal == f"Game {game.id} is dealt (seats: 2, humans: 2)"
    assert ending == f"Game {game.id} has ended (resigned, moves: 1)"
    assert not cards_in(caplog.text)
    for name in ("games_dealt", "games_ended", "timeouts"):
        assert after[f"stortok_{name}_total"] - before.get(f"stortok_{name}_total", 0) == 1
    assert [metrics["stortok_games_open"] for metrics in (before, during, after)] == [0, 1, 0]
    assert after["stortok_players"] == 2
    await bot.say(game.users[0], "/invite")
    assert (await read_metrics(port))["stortok_games_open"] == 1
