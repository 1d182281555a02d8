"""A group's lobby that needs several tables, and someone who comes during a match."""

import pytest

from tests.e2e.harness import Game, last, turn_message
from tests.e2e.lobby.nights import playing, saying
from tests.e2e.scenes import CROWD, resign


@pytest.mark.parametrize(("count", "sizes"), [(5, [5]), (6, [3, 3]), (11, [3, 4, 4])])
async def test_a_lobby_is_split_evenly_at_the_deal(bot, count, sizes):
    group, users = await bot.friends(count, names=CROWD)
    await bot.deal(group, users, "10m traditional")
    tables = playing(bot)
    assert sorted(len(table.seats) for table in tables) == sizes
    assert sorted(id for table in tables for id in table.user_ids) == [user.id for user in users]
    for table in tables:
        game = Game(bot, group, [user for user in users if user.id in table.user_ids])
        assert table.options == tables[0].options and turn_message(game.mover, table.id)
        assert [user for user in users if f"{user.first_name} " in game.board.text] == game.users


async def test_the_tables_are_drawn_by_lot(bot):
    splits = set()
    for _ in range(3):
        game = await bot.game(6, names=CROWD)
        splits.add(frozenset(seat.name for seat in game.table.seats))
    assert len(splits) > 1


async def test_a_computer_gives_its_seat_to_a_sixth_player(bot):
    group, (ann, bo) = await bot.friends()
    game = await bot.deal(group, [ann, bo], "easy 5 players")
    assert len(playing(bot)) == 1 and len(game.table.seats) == 5 and len(game.table.user_ids) == 2


@pytest.mark.both_databases
@pytest.mark.parametrize("ends_by", ["its last game", "being stopped"])
async def test_someone_who_comes_during_a_match_is_called_when_it_is_over(bot, ends_by):
    group, (ann, bo, cy) = await bot.friends(3)
    await bot.deal(group, [ann, bo], "2 games")
    await resign(bot, ann)
    await bot.say(cy, "/join", group)
    assert "game 2 of 2" in last(group).text and "call you" in last(group).text
    if ends_by == "being stopped":
        await bot.say(ann, "/cancel", group)
        await bot.tap(ann, last(group), "Yes")
    else:
        await bot.say(ann, "/deal", group)
        assert not saying(group, "match is over")
        await resign(bot, ann)
    [call] = saying(group, "match is over")
    assert call.mentions == [cy.id] and not call.silent
    await bot.tap(cy, call, "Play the next game")
    for user in (ann, bo):
        await bot.tap(user, user.chat.find(button="Sit down"), "Sit down")
    assert [len(table.seats) for table in playing(bot)] == [3]
