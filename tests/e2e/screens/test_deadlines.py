"""What the bot says of whom a game waits for, and until when."""

import time

import pytest

from stortok_bot.model.clock import DAY
from tests.e2e.harness import NOON, deadline_on, last, turn_message


async def test_the_list_of_games_says_that_a_paused_game_is_paused(bot):
    game = await bot.game(2)
    await bot.say(game.waiter, "/pause", game.group)
    for user in game.users:
        await bot.say(user, "/games")
        listed = last(user.chat)
        assert "Paused" in listed.text and listed.buttons[0].style is None
        assert "waiting" not in listed.text and "your turn" not in listed.text
    await bot.say(game.waiter, "/resume", game.group)
    await bot.say(game.mover, "/games")
    assert "your turn" in last(game.mover.chat).text


@pytest.mark.parametrize("pace", ["7d", "95h"])
async def test_a_deadline_a_week_ahead_has_its_date(bot, pace):
    group, users = await bot.friends()
    for user in users:
        await bot.say(user, "/settings +0")
        await bot.say(user, "/settings 20-8")
    game = await bot.deal(group, users, pace)
    for message in (game.board, turn_message(game.mover)):
        assert deadline_on(message) >= NOON + 7 * DAY
        assert time.strftime("%Y-%m-%d", time.gmtime(deadline_on(message))) in message.text
        assert 'format="wdt"' in message.html
