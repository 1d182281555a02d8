"""At a table by link, each player's own messages show what a board would."""

import re

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import LinkGame, last, link_in
from tests.e2e.scenes import follow, invited, resign

TABLE_OF = "SELECT table_id FROM seats WHERE user_id = :user"


async def table(bot, count, options="10m"):
    _, users = await bot.friends(count)
    return await bot.by_link(users, options)


async def test_a_pause_shows_on_every_waiting_players_message(bot):
    game = await table(bot, 4)
    hands = [last(user.chat) for user in game.users if user is not game.mover]
    await bot.say(game.waiter, "/pause")
    assert all("Paused" in hand.text for hand in hands)
    await bot.say(game.waiter, "/resume")
    assert not any("Paused" in hand.text for hand in hands)


async def test_the_others_read_the_same_whether_a_move_was_planned_or_not(bot):
    readings = []
    for planned in (False, True):
        _, users = await bot.friends(4)
        await bot.say(users[0], "/invite 10m")
        for user in users[1:]:
            await bot.say(
                user, "/start " + link_in(users[0].chat.find(button="Deal")).split("=")[1]
            )
        bot.rng.seed(5)  # the same deal both times
        await bot.say(users[0], "/deal")
        game = LinkGame(bot, users, bot.sql(TABLE_OF, user=users[0].id)[0][0])
        planner = next(user for user in users if user.id == game.table.seats[1].user_id)
        if planned:
            await bot.say(planner, "/plan lowest")
        seen = []
        for by_plan in (False, planned):
            await (bot.wait(7) if by_plan else game.move())
            seen += [
                [(without_badge_and_clock(m.text), m.labels) for m in user.chat.bot_messages]
                for user in users
                if user is not planner
            ]
        assert len(game.moves) == 2
        readings.append(seen)
    assert readings[0] == readings[1]


def without_badge_and_clock(text):
    return re.sub(r". Ann's table|Until .*", "", text)


async def test_the_others_are_told_of_a_player_who_blocks_the_bot(bot):
    game = await table(bot, 3)
    blocker, mover = game.waiter, game.mover
    blocker.block()
    await bot.settle()
    assert mover.chat.find(f"{blocker.first_name} is away").silent and game.mover is mover


async def test_whoever_left_is_told_the_way_back(bot):
    game = await table(bot, 3)
    leaver = game.waiter
    for words in ("/leave", "yes", "/hand"):
        await bot.say(leaver, words)
    await bot.tap(leaver, last(leaver.chat), "I'm back")
    assert game.seat(leaver).present


async def test_answers_and_the_break_of_a_match_name_their_table(bot):
    game = await table(bot, 2, "10m 2 games")
    user = game.waiter
    for words in ("/moretime", "/pause", "/resume", "/resign", "yes", "/table", "/rematch"):
        await bot.say(user, words)
        assert last(user.chat).text.count("Ann's table") == 1, words
    assert "match is not over" in last(user.chat).text


async def test_a_cancelled_game_has_a_rematch(bot):
    game = await table(bot, 2, "10m traditional")
    ann, bo = game.users
    for user, words in ((ann, "/cancel"), (bo, "/cancel"), (bo, "/rematch")):
        await bot.say(user, words)
    await bot.tap(ann, last(ann.chat), "Sit down")
    again = LinkGame(bot, game.users).table
    assert again.phase == "playing" and again.options == game.table.options


async def test_at_a_table_by_link_the_others_hear_quietly_what_a_board_would_show(bot):
    users, _, link = await invited(bot, 3, "1h")
    ann, bo, cy = users
    for user in (bo, cy):
        await follow(bot, user, link)
    await bot.say(ann, "/deal")
    game, dealt = LinkGame(bot, users), {user: last(user.chat).id for user in users}

    def hears(words):
        news = cy.chat.find(words)
        assert news.silent and "Ann's table" in news.text

    await bot.say(bo, "/leave")
    await bot.say(bo, "yes")
    hears("Bo has left")
    left = bo.chat.find(button="I'm back")
    await bot.tap(bo, left, "I'm back")
    hears("Bo is back")
    assert not left.buttons
    await bot.say(ann, "/cancel")
    assert not cy.chat.find("Ann wants to cancel").silent  # it asks for an answer
    await bot.tap(bo, last(bo.chat), "Agree")
    hears("Bo also wants")
    await bot.wait(HOUR)
    hears("Bo's vote to cancel has lapsed")
    assert not cy.chat.find(button="Agree")
    await resign(bot, bo)
    for user in users:
        told = [message for message in user.chat.bot_messages if message.id > dealt[user]]
        [result] = [message for message in told if "is the Stortok!" in message.text]
        assert {"Rematch", "Game record"} <= set(result.labels)
        assert not any("group" in message.text for message in told)
    assert game.table.loser.name == "Bo"
