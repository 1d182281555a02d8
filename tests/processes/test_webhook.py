"""The webhook's port, called as Telegram would call it."""

import asyncio
import json
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest

from tests.tools.host import SECRET

MEBIBYTE = 2**20


@pytest.fixture
async def bot(host):
    host.use_webhook()
    return await host.start()


@pytest.fixture
def database(bot, host):
    path = host.folder / "stortok.db"
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as connection:
        yield connection


def start_command(sandbox, name):
    """The update for a new user's /start, which the sandbox does not deliver by itself."""
    with sandbox.unreachable():
        sandbox.user(name).start()
        sandbox.updates.confirm(sandbox.updates.last)
    return json.dumps(sandbox.updates.last.body).encode()


async def post(bot, body, secret=SECRET):
    headers = {} if secret is None else {"X-Telegram-Bot-Api-Secret-Token": secret}
    status, _ = await bot.request("POST", "/hook", data=BytesIO(body), headers=headers)
    return status


def players(database):
    return [name for (name,) in database.execute("SELECT name FROM players")]


async def test_a_wrong_secret_or_a_body_over_one_mebibyte_is_refused(bot, sandbox, database):
    update = start_command(sandbox, "Ann")
    for secret in (None, "", "wrong", SECRET[:-1], SECRET + "x"):
        assert await post(bot, update, secret) == 403
    assert await post(bot, update.ljust(MEBIBYTE + 1)) == 413
    assert players(database) == []

    assert await post(bot, update.ljust(MEBIBYTE)) == 200
    assert players(database) == ["Ann"]


async def test_the_answer_comes_only_after_the_commit(bot, sandbox, database):
    database.execute("BEGIN IMMEDIATE")
    answer = asyncio.create_task(post(bot, start_command(sandbox, "Ann")))
    await asyncio.wait([answer], timeout=0.5)
    assert not answer.done()

    database.execute("ROLLBACK")
    assert await answer == 200
    bot.kill()
    assert players(database) == ["Ann"]
