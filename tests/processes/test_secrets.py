"""A bad token is told in one line, and no log gives away the token or a hand."""

import sqlite3
from contextlib import closing

import pytest

from stortok_bot.sandbox import Fault
from tests.tools.chaos.oracle import judge_log
from tests.tools.chaos.party import Habits, Party


@pytest.mark.parametrize(
    ("token", "complaint"), [(None, "is not set"), ("12345:not-the-token", "rejected")]
)
async def test_a_bad_token_gives_one_line_and_status_2(host, token, complaint):
    bot = host.launch(TELEGRAM_BOT_TOKEN=token, LOG_LEVEL=None)

    assert await bot.ended() == 2
    [line] = bot.log.splitlines()
    assert complaint in line
    assert "TELEGRAM_BOT_TOKEN" in line
    assert "not-the-token" not in line


async def test_the_debug_log_holds_no_token_and_no_hand(host, sandbox):
    for method in ("getMe", "getUpdates", "sendPhoto", "edit", "answerCallbackQuery"):
        sandbox.faults.add(Fault.dropped(carried_out=False), method)
    bot = await host.start(LOG_LEVEL="DEBUG")
    party = await Party(sandbox, habits=Habits(pictures=1, typing=0.5)).deal()
    await party.play(moves=6)
    await host.settle()

    # The complaint about a damaged game is the one most likely to quote it.
    with closing(sqlite3.connect(host.folder / "stortok.db", timeout=60)) as database, database:
        database.execute("UPDATE tables SET document = replace(document, '\"trump\"', '\"x\"')")
    party.move()
    await bot.said("cannot be read")
    assert await bot.terminate() == 0

    assert " DEBUG " in bot.log
    assert judge_log(bot.log, sandbox.token) == []
