"""STORTOK_ALLOWED."""

import pytest

from tests.e2e.harness import last


def open_tables(bot):
    return bot.sql("SELECT count(*) FROM tables WHERE phase IN ('lobby', 'playing')")[0][0]


async def is_turned_away(bot, user, text, group=None):
    chat = group or user.chat
    tables, messages = open_tables(bot), len(chat.bot_messages)
    await bot.say(user, text, group)
    if open_tables(bot) > tables:
        return False
    [answer] = chat.bot_messages[messages:]
    return "this bot is private" in answer.text and "\n" not in answer.text


async def test_a_listed_user_opens_games_anywhere_and_anyone_joins(bot):
    group, (ann, bo) = await bot.friends()
    await bot.restart(stortok_allowed=f"{ann.id}")
    assert await is_turned_away(bot, bo, "/new", group)
    assert not await is_turned_away(bot, ann, "/new")
    game = await bot.deal(group, [ann, bo])
    await bot.say(bo, "/resign")
    await bot.tap(bo, last(bo.chat), "Yes")
    assert not game.table.is_open
    assert "private" in (await bot.tap(bo, group.find(button="Rematch"), "Rematch")).text
    assert open_tables(bot) == 1


@pytest.mark.parametrize("text", ["/new", "/learn", "/invite"])
async def test_a_stranger_opens_nothing_in_private(bot, text, caplog):
    caplog.set_level("INFO")
    _, (stranger,) = await bot.friends(1)
    await bot.restart(stortok_allowed="1")
    assert await is_turned_away(bot, stranger, text)
    assert f"user {stranger.id}" in caplog.text


async def test_a_listed_groups_players_open_games_there_and_in_private_only(bot):
    group, (ann, bo) = await bot.friends(kind="group")
    elsewhere = bot.sandbox.group("Elsewhere", ann, bo)
    await bot.restart(stortok_allowed=f"1, {group.id}")
    supergroup = group.upgrade()
    await bot.settle()
    assert not await is_turned_away(bot, ann, "/new", supergroup)
    assert not await is_turned_away(bot, ann, "/new")
    assert await is_turned_away(bot, ann, "/new", elsewhere)
    assert await is_turned_away(bot, bo, "/new")  # nothing shows yet that he is in the group
