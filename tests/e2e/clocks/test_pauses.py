"""Pauses, and the wait for absent players."""

import pytest

from stortok_bot.model.clock import DAY, HOUR
from tests.e2e.harness import NOON, Game, deadline_on, last, turn_message


async def test_a_pause_lasts_as_long_as_it_was_asked_for(bot):
    game = await bot.game(2, "10m")
    ann, bo = game.users
    await bot.say(ann, "/pause for an hour")
    assert deadline_on(last(ann.chat)) == NOON + HOUR
    await bot.wait(HOUR - 1)
    assert game.table.paused_at is not None
    await bot.wait(1)
    assert game.table.deadline == NOON + HOUR + 600

    await bot.say(bo, "/settings Stockholm")
    await bot.say(bo, "/pause until tomorrow")
    assert game.table.expires_at == NOON + 19 * HOUR
    await bot.say(bo, "/resume")
    await bot.say(bo, "/pause")
    assert game.table.expires_at == bot.clock.now + 7 * DAY


async def test_a_pause_that_ends_at_night_is_announced_in_the_morning(bot):
    game = await bot.game(2, "2h")
    sleeper, other = game.mover, game.waiter
    await bot.say(sleeper, "/settings +0")
    await bot.say(other, "/pause")
    await bot.wait(13 * HOUR)
    await bot.say(other, "/resume")
    assert turn_message(sleeper).silent
    await bot.wait(7 * HOUR)
    assert "Good morning" in turn_message(sleeper).text and not turn_message(sleeper).silent


async def test_a_clock_that_starts_again_calls_its_player(bot):
    game = await bot.game(2, "1h", started=False)
    first_call = last(game.group)
    await bot.say(game.waiter, "/pause", game.group)
    await bot.tap(game.waiter, game.board, "Resume")
    assert last(game.group) is not first_call and last(game.group).mentions == [game.mover.id]

    game = await bot.game(2, "1h")
    first_call = turn_message(game.mover)
    game.group.mute_bot()
    await bot.wait(HOUR)
    game.group.unmute_bot()
    await bot.settle()
    assert turn_message(game.mover) is not first_call and not turn_message(game.mover).silent


@pytest.mark.parametrize("cause", ["outage", "mute"])
async def test_the_wait_for_absent_players_counts_only_while_they_can_return(bot, cause):
    game = await bot.game(2, "1h")
    await bot.wait(4 * HOUR)
    if cause == "outage":
        async with bot.stopped():
            bot.clock.set(bot.clock.now + 3 * DAY)
    else:
        game.group.mute_bot()
        await bot.wait(3 * DAY)
        game.group.unmute_bot()
        await bot.settle()
    assert deadline_on(game.board) == bot.clock.now + 2 * DAY


async def test_a_long_pause_in_a_live_game_lasts_until_everyone_is_awake(bot):
    game = await bot.game(2, "1m")
    await bot.say(game.mover, "/settings Moscow")
    await bot.say(game.waiter, "/settings London")
    await bot.say(game.waiter, "/pause 9h")  # until midnight in Moscow
    told = last(game.waiter.chat)
    assert deadline_on(told) == NOON + 20 * HOUR and "someone's night" in told.text
    await bot.wait(20 * HOUR - 1)
    assert game.table.paused_at is not None
    await bot.wait(1)
    assert "pause is over" in turn_message(game.mover).text and not game.moves


async def test_a_short_pause_at_night_ends_as_it_was_said(bot):
    game = await bot.game(2, "1m")
    await bot.say(game.mover, "/settings +12")  # where it is midnight
    await bot.say(game.mover, "/pause 10m")
    assert game.table.expires_at == NOON + 600


async def test_a_long_pause_asks_for_zones_and_heeds_the_answer(bot):
    game = await bot.game(2, "1m")
    await bot.say(game.waiter, "/pause 12h")
    assert game.mover.chat.find("where you are")
    await bot.say(game.mover, "/settings London")
    await bot.wait(12 * HOUR)
    assert game.table.expires_at == deadline_on(game.board) == NOON + 20 * HOUR


async def test_neither_a_pause_nor_a_lobby_runs_out_in_an_outage(bot):
    game = await bot.game(2)
    await bot.say(game.waiter, "/pause 2h")
    group, users = await bot.friends()
    await bot.say(users[0], "/new", group)
    lobby = Game(bot, group, users)
    await bot.wait(HOUR)
    for _ in range(2):
        async with bot.stopped():
            bot.clock.set(bot.clock.now + DAY)
    assert game.table.expires_at == deadline_on(game.board) == bot.clock.now + HOUR
    await bot.wait(23 * HOUR - 1)
    assert lobby.table.is_open and game.table.paused_at is None
    await bot.wait(1)
    assert not lobby.table.is_open
