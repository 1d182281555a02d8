"""The group's board: its buttons, what it says of the clock, and coming back into sight."""

import re

from stortok_bot.model.clock import DAY, HOUR
from tests.e2e.harness import last
from tests.e2e.scenes import resign

FRONT = ["My hand", "Private chat", "Nudge", "More…"]


async def chatter(game, count):
    for _ in range(count):
        game.waiter.say("what a day", reply_to=game.board)
    await game.bot.settle()


async def test_more_unfolds_until_the_next_move(bot):
    game = await bot.game(3)
    for fold in (lambda: bot.tap(game.waiter, game.board, "Less"), game.move):
        await bot.tap(game.waiter, game.board, "More…")
        assert game.board.labels[-2:] == ["Nudge", "Less"] and "Pause" in game.board.labels
        await fold()
        assert game.board.labels == FRONT


async def test_it_says_who_gave_time_and_who_paused(bot):
    game = await bot.game(3, "10m")
    giver = game.waiter
    await bot.say(giver, "/moretime", game.group)
    assert f"with more time from {giver.first_name}" in game.board.text
    await game.move()
    assert "more time" not in game.board.text
    await bot.say(giver, "/pause", game.group)
    assert f"Paused by {giver.first_name}" in game.board.text


async def test_the_fingerprint_is_behind_a_button_and_matches_the_record(bot):
    game = await bot.game()
    user = game.waiter
    await bot.tap(user, game.board, "More…")
    [promised] = re.findall("[0-9a-f]{64}", (await bot.tap(user, game.board, "Fingerprint")).text)
    await resign(bot, user)
    await bot.say(user, "/export")
    assert promised in last(user.chat).text and promised not in game.board.text


async def test_a_pinned_board_stays_where_it_is(bot):
    group, users = await bot.friends()
    group.promote_bot()
    game = await bot.deal(group, users)
    board = game.board
    await chatter(game, 40)
    await game.move()
    assert game.board is board and board.pinned and "admin" not in board.text


async def test_a_buried_board_comes_down_at_most_hourly_and_tells_of_pins_once(bot):
    game = await bot.game()

    async def board_after_a_chat():
        await chatter(game, 30)
        await game.move()
        return game.board

    first, second = game.board, await board_after_a_chat()
    assert first.deleted and second.silent and "Make me an admin" in second.text
    assert await board_after_a_chat() is second
    await bot.wait(HOUR)
    third = await board_after_a_chat()
    assert third is not second and "admin" not in third.text


async def test_a_board_that_is_just_off_the_screen_waits_for_a_new_trick(bot):
    game = await bot.game(4)
    await game.play_until(lambda: game.state.played and game.state.to_beat)
    board = game.board
    await chatter(game, 10)
    while game.board is board:
        assert not game.state.leading
        await game.move()
    assert game.state.leading


async def test_a_basic_groups_board_is_buried_by_its_age_and_not_by_other_chats(bot):
    game = await bot.game(2, "7d", kind="group")
    board, neighbour = game.board, bot.sandbox.user("Neighbour")
    elsewhere = bot.sandbox.group("Elsewhere", neighbour, kind="group", with_bot=False)
    for _ in range(40):
        neighbour.say("chatter", elsewhere)
    await chatter(game, 1)
    await game.move()
    assert game.board is board
    await bot.wait(DAY)
    await game.move()
    await game.play_until(lambda: game.state.leading)
    assert board.deleted
