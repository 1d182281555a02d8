"""The machine's clock steps back by an hour. Telegram's does not."""

import pytest

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import cards_in, deadline_on, turn_message


class MachineClock:
    """The true time, with an error."""

    def __init__(self, true, error):
        self.true, self.error = true, error
        self.sleep, self.monotonic = true.sleep, true.monotonic

    def __call__(self):
        return self.now

    @property
    def now(self):
        return self.true.now + self.error

    def set(self, moment):
        self.true.set(moment - self.error)


@pytest.fixture(params=[HOUR, 0], ids=["a fast clock is put right", "a right clock goes wrong"])
async def bot(bot, request):
    bot.clock = MachineClock(bot.clock, request.param)
    await bot.restart(stortok_rate_scale=1000)
    return bot


async def step_back(bot):
    bot.clock.error -= HOUR
    await bot.settle()


async def assert_times_out_after(game, seconds):
    made = len(game.moves)
    await game.bot.wait(seconds - 1)
    assert len(game.moves) == made
    await game.bot.wait(2)
    assert len(game.moves) == made + 1


async def test_a_turn_keeps_its_time_and_shows_its_new_deadline(bot):
    game = await bot.game(options="60s")
    await bot.wait(20)
    await step_back(bot)
    assert deadline_on(turn_message(game.mover)) == bot.clock.now + 40
    await assert_times_out_after(game, 40)


async def test_a_new_game_times_out(bot):
    async with bot.stopped():  # an outage that then lies in the future
        bot.clock.set(bot.clock.now + 600)
    await step_back(bot)
    await assert_times_out_after(await bot.game(options="60s"), 60)


@pytest.mark.parametrize("while_stopped", [False, True])
async def test_downtime_is_given_back(bot, while_stopped):
    game = await bot.game(options="60s")
    await bot.wait(20)
    if not while_stopped:
        await step_back(bot)
    async with bot.stopped():
        bot.clock.set(bot.clock.now + 600)
        bot.clock.error -= HOUR * while_stopped
    await assert_times_out_after(game, 40)


async def test_whoever_has_tapped_is_not_throttled_but_a_flood_is(bot):
    game = await bot.game()
    user = game.mover
    await bot.tap(user, game.board, "My hand")
    await step_back(bot)
    assert cards_in((await bot.tap(user, game.board, "My hand")).text)
    flood = [user.tap(game.board, "My hand") for _ in range(25)]
    assert "wait a moment" in (await flood[-1]).text


async def test_a_typed_move_is_not_too_early(bot):
    game = await bot.game()
    await step_back(bot)
    await bot.say(game.mover, "/take")
    assert game.moves == ["take"]


@pytest.mark.both_databases
async def test_nothing_is_left_in_the_future_and_games_end_in_order(bot):
    first, second, paused = [await bot.game() for _ in range(3)]
    await bot.say(paused.waiter, "/pause", paused.group)

    async def resign(game):
        user = game.mover
        await bot.say(user, "/resign")
        await bot.tap(user, user.chat.bot_messages[-1], "Yes")

    await resign(first)
    await step_back(bot)
    await resign(second)
    finished = bot.sql("SELECT id FROM tables WHERE phase = 'finished' ORDER BY finished_at")
    assert finished == [(first.id,), (second.id,)]
    assert paused.table.paused_at <= bot.clock.now
    assert paused.table.turn.started <= paused.table.paused_at
