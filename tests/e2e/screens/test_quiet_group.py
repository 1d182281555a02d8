"""The group stays quiet and readable."""

import json

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import Game, last
from tests.e2e.scenes import resign


async def finished_game(bot, options=""):
    """With the throttles on, and an onlooker."""
    await bot.restart(stortok_rate_scale=1000)
    group, users = await bot.friends(3)
    await bot.deal(group, users[:2], options)
    await resign(bot, users[1])
    return group, users, last(group)


async def test_taps_on_an_old_message_post_once_a_minute_for_everyone_together(bot):
    group, users, result = await finished_game(bot)
    await bot.wait(HOUR)
    before = len(group.bot_messages)
    await bot.tap(users[2], result, "Standings")
    for user, button in zip(users, ("Standings", "Game record", "Rematch"), strict=True):
        await bot.wait(19)
        assert "in a minute" in (await bot.tap(user, result, button)).text
    assert len(group.bot_messages) == before + 1
    await bot.wait(3)
    await bot.tap(users[0], result, "Game record")
    assert last(group).document


async def test_each_button_of_a_fresh_result_works_once_and_a_live_boards_always(bot):
    group, users, result = await finished_game(bot)
    before = len(group.bot_messages)
    for button in ("Standings", "Game record"):
        for user in users:
            await bot.tap(user, result, button)
    await bot.tap(users[0], result, "Rematch")
    assert len(group.bot_messages) == before + 3
    lobby = Game(bot, group, users).board
    await bot.wait(HOUR)
    await bot.tap(users[2], result, "Standings")
    await bot.tap(users[0], lobby, "Options…")
    await bot.tap(users[1], lobby, "Rules")
    assert len(group.bot_messages) == before + 5


async def test_an_old_show_the_table_posts_once_a_minute(bot):
    await bot.restart(stortok_rate_scale=1000)
    game = await bot.game()
    await bot.say(game.mover, "/new", game.group)
    notice = last(game.group)
    await bot.wait(HOUR)
    for user in game.users:
        await bot.tap(user, notice, "Show the table")
    assert game.board.id == notice.id + 1


async def test_names_on_the_board_are_apart_fresh_and_no_links(bot):
    game = await bot.game(3, names=("Ann", "A\u200bn\u200dn", "example.com"))
    shown = game.board.text.replace("\u200d", "")
    assert "Ann (1) · 5" in shown and "Ann (2) · 5" in shown
    assert "example.\u2060com" in shown
    game.users[1].first_name = "Beata"
    await bot.tap(game.users[1], game.board, "My hand")
    assert "Beata · 5" in game.board.text and "Ann · 5" in game.board.text


async def test_a_record_says_which_game_it_is_and_names_no_program(bot):
    game = await bot.game(2, "3 games", title="Пятница / club")
    await resign(bot, game.users[1])
    await bot.say(game.users[0], "/export")
    record = last(game.users[0].chat)
    assert record.document.name == "stortok-Пятница-club-game-1-2027-01-13-1200.json"
    assert record.text.startswith("Пятница / club · game 1 of 3 · 2027-01-13 12:00")
    assert ", ".join(json.loads(record.document.data)["players"]) in record.text
    assert "Bo is the Stortok" in record.text and "replay" not in record.text
