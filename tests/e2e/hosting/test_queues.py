"""Searches and reviews wait their turn, and one user's many keep nobody else waiting."""

import asyncio
from functools import partial

import pytest

from engine.ai import Level, choose
from stortok_bot.service.jobs import runner
from stortok_bot.service.jobs.workers import Workers
from tests.e2e.harness import Game, last, turn_message
from tests.tools.process import eventually


@pytest.fixture
def workers_held(monkeypatch):
    """Tasks are done in this process, each when the gate lets it. Gives the gate, and the tasks."""
    gate, tasks = asyncio.Event(), []

    async def submit(self, task):
        tasks.append(task)
        await gate.wait()
        return task()

    monkeypatch.setattr(Workers, "_submit", submit)
    return gate, tasks


async def let_time_pass(bot, seconds):
    """The sweep runs, though the bot cannot settle."""
    await bot.sandbox.confirmed()
    await bot.app.expect_jump(bot.clock.now + seconds)
    bot.clock.set(bot.clock.now + seconds)

    async def is_swept():
        return (await bot.app.next_deadline() or bot.clock.now + 1) > bot.clock.now

    await eventually(is_swept, "the sweep")


async def test_owners_take_turns():
    workers, done = Workers(1, niceness=0), []

    async def ask(owner):
        done.append(await workers.run(partial(abs, owner), owner))

    await asyncio.gather(*map(ask, [1] * 60 + [2, 3]))
    workers.close()
    assert done[:3] == [1, 2, 3] and len(done) == 62


async def test_hard_waits_for_its_search_however_long_that_takes(bot, workers_held):
    (gate, tasks), ann = workers_held, bot.sandbox.user("Ann")
    gate.set()
    await bot.say(ann, "/new hard 2 players")
    game = Game(bot, ann.chat, [ann])
    gate.clear()
    tasks.clear()
    made = len(game.moves) + 1
    ann.say("/take" if "take" in game.view().legal else f"/play {game.view().legal[0]}")
    for _ in range(2):
        await let_time_pass(bot, 60)
    assert len(game.moves) == made and len(tasks) == 1
    gate.set()
    await bot.settle()
    assert game.moves[made] == choose(*tasks[0].args) and tasks[0].args[1] is Level.HARD


async def test_a_hint_that_is_too_late_for_a_popup_comes_as_a_message(
    bot, workers_held, monkeypatch
):
    (gate, _), game = workers_held, await bot.game(2, "hints")
    monkeypatch.setattr(runner, "_SECONDS_FOR_A_POPUP", 0)
    answer = await game.mover.tap(turn_message(game.mover), "Hint")
    gate.set()
    await bot.settle()
    assert "private chat" in answer.text and last(game.mover.chat).text.startswith("💡")


async def finished_game(bot):
    game = await bot.game()
    await game.play_until(lambda: len(game.moves) == 2)
    await bot.say(game.mover, "/resign")
    await bot.tap(game.mover, last(game.mover.chat), "Yes")
    return game


async def test_a_late_review_is_made_once_and_outlives_any_number_of_stops(bot, workers_held):
    (gate, tasks), game = workers_held, await finished_game(bot)
    game.users[0].say("/review")
    for _ in range(3):
        await let_time_pass(bot, 60)
    assert len(tasks) == 1
    await bot.stop()
    gate.set()
    await bot.start()
    await bot.wait(60)
    assert len(tasks) == 2 and game.table.game.reviews and game.table.due_at is None


async def test_whoever_must_queue_for_a_review_is_told(bot, workers_held):
    (gate, _), games = workers_held, [await finished_game(bot) for _ in range(3)]
    for game in games:
        game.users[0].say("/review")
        await bot.sandbox.confirmed()
    await games[-1].users[0].chat.wait_for("One moment")
    gate.set()
    await bot.settle()
    assert all(game.table.game.reviews for game in games)
