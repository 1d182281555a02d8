"""Several tables in one group, and the way from one game to the next."""

import pytest

from tests.e2e.harness import last
from tests.e2e.scenes import resign, tables


@pytest.mark.both_databases
async def test_three_games_at_once_in_one_group(bot):
    group, games, _ = await tables(bot, 3)
    assert [f"Table {n}" in game.board.text for n, game in enumerate(games, 1)] == [True] * 3
    made = [len(game.moves) for game in games]
    await bot.say(games[1].mover, "/take", group)
    assert [len(game.moves) for game in games] == [made[0], made[1] + 1, made[2]]
    while running := [game for game in games if game.table.is_open]:
        for game in running:
            await game.move()
    for game in games:
        assert group.find(f"{game.table.loser.name} is the Stortok", button="Rematch")
    await bot.say(games[0].users[0], "/stats", group)
    assert "3 games" in last(group).text


async def test_a_table_has_a_name_only_while_there_are_several(bot):
    group, [first], others = await tables(bot, 1, extra=2)
    assert "Table" not in first.board.text
    second = await bot.deal(group, others, "10m")
    assert "Table 1" in first.board.text
    await resign(bot, first.users[0])
    assert "Table" not in second.board.text


async def test_one_lobby_one_seat_and_four_tables_are_the_most(bot):
    group, games, (ann, bo, cy, *_) = await tables(bot, 3, extra=3)
    await bot.say(games[0].users[0], "/new", group)
    assert "already sit at a table" in last(group).text
    await bot.say(ann, "/new 10m", group)
    lobby = last(group)
    await bot.say(bo, "/new", group)
    assert "A lobby is already open" in last(group).text
    assert "already sit" in (await bot.tap(games[0].users[0], lobby, "Join")).text
    await bot.say(bo, "/join", group)
    await bot.say(bo, "/deal", group)
    await bot.say(cy, "/new", group)
    assert "no room for a fifth" in last(group).text


async def test_an_onlooker_is_shown_the_choice(bot):
    group, games, [onlooker] = await tables(bot, 2)
    await bot.say(onlooker, "/table", group)
    choice = last(group)
    assert choice.labels == ["Table 1", "Table 2"] and "P3" in choice.text
    await bot.tap(onlooker, choice, "Table 2")
    assert last(group) is games[1].board
    for command in ("/take", "/deal"):
        asked = await bot.say(onlooker, command, group)
        assert group.find("not playing", after=asked.id)
