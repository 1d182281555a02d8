"""A lobby prepares a slow game: the group's time zone and defaults, and what to expect."""

import re

import pytest

from stortok_bot.model.clock import DAY, HOUR, MINUTE
from tests.e2e.harness import Game, last

QUESTION = "What time is it where you are?"


def saying(chat, words):
    return [message for message in chat.bot_messages if words in message.text]


async def lobby(bot, words="", count=2, **friends):
    group, users = await bot.friends(count, **friends)
    await bot.say(users[0], f"/new {words}", group)
    return Game(bot, group, users)


async def test_a_group_sets_its_defaults_in_words_or_by_buttons(bot):
    group, (ann, _) = await bot.friends()

    async def options_of(words):
        await bot.say(ann, words, group)
        options = Game(bot, group, [ann]).table.options
        await bot.say(ann, "/cancel", group)
        return options.pace, options.rules.follow_suit

    await bot.say(ann, "/settings 1d traditional", group)
    page = last(group)
    assert {"✓ 1 day", "✓ Follow suit"} <= set(page.labels)
    assert await options_of("/new") == (DAY, True)
    assert await options_of("/new 1m") == (MINUTE, True)
    for label in ("10 min", "Follow suit"):
        await bot.tap(ann, page, label)
    assert await options_of("/new") == (10 * MINUTE, False)


async def test_the_estimate_follows_the_pace_and_the_players(bot):
    game = await lobby(bot, "1m", count=4)

    def minutes():
        told = re.search(r"A game for (\d) takes about (\d+) (min|h|day)", game.board.text)
        return int(told[1]), int(told[2]) * {"min": 1, "h": 60, "day": 1440}[told[3]]

    quick = minutes()
    assert quick[0] == 2 and "plan" not in game.board.text
    await bot.tap(game.users[0], game.board, "Slow")
    slow = minutes()
    for user in game.users[1:]:
        await bot.tap(user, game.board, "Join")
    assert minutes()[0] == 4 and quick[1] < 60 < slow[1] < minutes()[1]
    assert "if all use the Auto plan" in game.board.text


@pytest.mark.parametrize("started", [True, False])
async def test_the_opener_is_asked_once_whether_to_deal(bot, started):
    game = await lobby(bot, "10m", count=3, started=started)
    ann, bo, cy = game.users
    chat = ann.chat if started else game.group
    await bot.wait(HOUR)
    assert not saying(chat, "Shall I deal?")  # not while she is alone
    for user in (bo, cy):
        await bot.say(user, "/join", game.group)
        await bot.wait(2 * HOUR)
    [question] = saying(chat, "Shall I deal?")
    assert not question.silent and not saying(bo.chat, "Shall I deal?")
    assert started or question.mentions == [ann.id]
    await bot.tap(ann, question, "Deal")
    assert game.table.phase == "playing"


async def test_a_lobby_says_that_it_closes(bot):
    game = await lobby(bot, "10m")
    bo = game.users[1]
    await bot.say(bo, "/invite 10m")
    await bot.wait(DAY + 1)
    for chat in (game.group, bo.chat):
        assert [notice.silent for notice in saying(chat, "closed the lobby")] == [True]


async def test_the_buttons_keep_their_places_while_computers_come_and_go(bot):
    game = await lobby(bot, "10m")
    ann = game.users[0]
    await bot.say(ann, "/invite 10m")
    for message in (game.board, ann.chat.find(button="Share")):
        await bot.tap(ann, message, "Options…")
        labels = message.labels
        for label, computers in [*(("+ 🤖 easy", n) for n in (1, 2, 3, 4)), ("Remove 🤖", 3)]:
            await bot.tap(ann, message, label)
            assert message.labels == labels and message.text.count("🤖") == computers
