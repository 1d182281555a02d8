"""Version 0.1.0 noted a solo game's level only in its document."""

import json

import pytest

from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Clock, last
from tests.store.release.test_release import SAVED, Upgraded


def make_it_solo(upgraded, user):
    """The saved database has no finished solo game, so a computer takes the rival's seat in one."""
    sql = upgraded.bot.sql
    [(table_id, text)] = sql(
        "SELECT id, document FROM tables JOIN seats ON table_id = id "
        "WHERE phase = 'finished' AND size = 2 AND user_id = :user",
        user=user.id,
    )
    document = json.loads(text)
    for seat in document["seats"]:
        if seat["user_id"] != user.id:
            seat |= {"user_id": None, "level": "hard"}
    values = {"user": user.id, "id": table_id}
    sql("DELETE FROM seats WHERE table_id = :id AND user_id != :user", **values)
    update = "UPDATE tables SET chat_id = :user, document = :text WHERE id = :id"
    sql(update, text=json.dumps(document), **values)


@pytest.mark.both_databases
async def test_a_solo_game_from_before_the_upgrade_counts_under_its_level(empty_database_url):
    async with Sandbox(Clock(SAVED["now"] + 1), flood=None) as sandbox:
        upgraded = Upgraded(sandbox, empty_database_url)
        bot, bo = upgraded.bot, upgraded.cast["Bo"]
        make_it_solo(upgraded, bo)
        await bot.start()
        await bot.say(bo, "/stats")
        await bot.close()
    assert "hard · Lost 1 of 1 game" in last(bo.chat).text and "Friday" in last(bo.chat).text
