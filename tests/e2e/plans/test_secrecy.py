"""The same game is played twice, by plan and by hand, and everyone else must read the same."""

import re

import pytest

from stortok_bot.model.clock import MINUTE
from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Bot, Clock, turn_message

_MOVES = 14


async def read_by_the_others(database_url, planners_words, *, by_link):
    clock, read = Clock(), []
    async with Sandbox(clock, flood=None) as sandbox:
        bot = Bot(sandbox, clock, database_url)
        await bot.start()
        try:
            group, users = await bot.friends(3)
            game = await (bot.by_link(users) if by_link else bot.deal(group, users))
            planner = game.waiter
            others = [user for user in users if user is not planner]

            def note(event, message):
                text = re.sub(
                    r"Until .* UTC|[\d:]+ UTC", "", message.text
                )  # a plan's delay is random
                read.append((message.chat.id, event, text, message.labels, message.silent))

            for chat in (group, *(user.chat for user in others)):
                chat.listeners.append(note)
            await bot.say(planner, planners_words)
            planned = await play(game, planner, others[0])
            await bot.say(others[1], "/history")
            await bot.say(others[1], "/resign")
            await bot.say(others[1], "yes")
            for words in ("/export", "/stats"):
                await bot.say(others[1], words)
        finally:
            await bot.close()
    return planned, sorted(read, key=lambda each: each[0])


async def play(game, planner, rival):
    """Returns how many moves a plan made."""
    bot, planned = game.bot, 0
    while len(game.moves) < _MOVES:
        if game.mover is planner:
            for words in ("/nudge", "/games", "/table"):
                await bot.say(rival, words)
        else:
            await bot.wait(6 * MINUTE)  # or quick moves by hand would bring the offer to speed up
        if turn_message(game.mover):
            await game.move()
        else:
            await bot.wait(game.table.due_at - bot.clock.now)
            planned += 1
    return planned


@pytest.mark.parametrize("plan", ["lowest 5", "auto"])
@pytest.mark.parametrize("by_link", [False, True])
async def test_the_others_read_the_same_whether_one_plans_or_taps(tmp_path, by_link, plan):
    (none, by_hand), (some, by_plan) = [
        await read_by_the_others(f"sqlite:///{tmp_path}/{n}.db", words, by_link=by_link)
        for n, words in enumerate(("/hand", f"/plan {plan}"))
    ]
    assert none == 0 and some >= 2
    assert by_plan == by_hand and any("Stortok!" in text for _, _, text, *_ in by_plan)
