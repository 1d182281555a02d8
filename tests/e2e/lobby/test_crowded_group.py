"""What befalls a group, or one of its games, while it has several tables."""

import pytest

from tests.e2e.harness import Game, last
from tests.e2e.scenes import resign

CROWD = [f"P{number}" for number in range(7)]


async def three_tables(bot, kind="supergroup"):
    group, users = await bot.friends(7, names=CROWD, kind=kind)
    where = group.topic("Cards") if kind == "forum" else group
    return where, [await bot.deal(where, users[n : n + 2], "10m") for n in (0, 2, 4)], users[6]


@pytest.mark.both_databases
async def test_an_upgrade_moves_every_table(bot):
    group, games, onlooker = await three_tables(bot, "group")
    await bot.tap(onlooker, games[0].board, "More…")
    await bot.tap(onlooker, games[0].board, "Tell me")
    successor = group.upgrade()
    await bot.settle()
    for number, game in enumerate(games, 1):
        moved = Game(bot, successor, game.users)
        await bot.say(moved.mover, "/take", successor)
        assert moved.id == game.id and moved.moves == ["take"]
        assert f"Table {number}" in moved.board.text and "took" in moved.board.text
    await resign(bot, games[0].users[0])
    await bot.say(games[0].users[0], "/new 10m", successor)
    assert onlooker.chat.find(button="Sit down")


@pytest.mark.both_databases
async def test_a_deleted_topic_hands_all_its_tables_to_the_general_one(bot):
    topic, games, _ = await three_tables(bot, "forum")
    topic.delete()
    await games[1].move()
    for number, game in enumerate(games, 1):
        assert game.board.topic_id is None and f"Table {number}" in game.board.text
        assert game.table.deadline


async def test_a_closed_topic_stops_the_clocks_of_all_its_tables(bot):
    topic, games, onlooker = await three_tables(bot, "forum")
    async with bot.stopped():
        onlooker.say("/help", topic)
        topic.close()
    assert [game.table.deadline for game in games] == [None] * 3
    topic.reopen()
    await bot.wait(60)
    assert all(game.table.deadline for game in games)


async def test_after_their_games_players_get_their_own_record_and_rematch(bot):
    group, (first, second, _), onlooker = await three_tables(bot)
    for game in (first, second):
        await resign(bot, game.users[0])
    await bot.say(first.users[1], "/export", group)
    assert "P0 is the Stortok" in last(group).text
    await bot.say(first.users[0], "/rematch", group)
    await bot.say(second.users[0], "/rematch", group)
    assert "A lobby is already open" in last(group).text
    assert Game(bot, group, first.users).table.user_ids == [first.users[0].id]
    await bot.say(onlooker, "/leave", group)
    assert "not playing" in last(group).text


async def test_the_private_result_opens_the_groups_rematch(bot):
    game = await bot.game(2, "10m")
    ann, bo = game.users
    await resign(bot, ann)
    result = last(bo.chat)
    await bot.tap(bo, result, "Rematch")
    assert "• Bo" in last(game.group).text
    await bot.tap(ann, ann.chat.find(button="Rematch"), "Rematch")
    assert Game(bot, game.group, game.users).table.phase == "playing"


async def test_a_cancelled_game_has_a_rematch(bot):
    game = await bot.game(2, "10m traditional")
    for user in game.users:
        await bot.say(user, "/cancel", game.group)
    for user in game.users:
        await bot.say(user, "/rematch", game.group)
    again = Game(bot, game.group, game.users).table
    assert again.phase == "playing" and again.options == game.table.options
