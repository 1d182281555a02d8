"""Absence, decided matches, and standings that follow their group."""

import pytest

from stortok_bot.model.clock import DAY
from tests.e2e.harness import Game, last
from tests.e2e.scenes import resign


async def test_a_player_who_never_moved_wins_no_match_and_no_standing(bot):
    game = await bot.game(2, "2 games 1m")
    group, (ann, bo) = game.group, game.users
    for number in (1, 2):
        while game.table.last_turn_of(game.table.seat_of(bo.id)) is None:
            await (game.move() if game.mover is ann else bot.wait(60))
        await resign(bot, ann)
        if number == 1:
            await bot.tap(ann, last(group), "Deal the next game")
            game = Game(bot, group, game.users)
    assert "ultimate Stortok: Ann" in last(group).text and "Winner" not in last(group).text
    for command in ("/stats", "/stats all"):
        await bot.say(ann, command, group)
        assert "2 of 2" in last(group).text and "Bo" not in last(group).text
    await bot.say(bo, "/stats")
    assert "Safe in a row" not in last(bo.chat).text


@pytest.mark.parametrize(
    ("words", "losers"),
    [("best of 3", "BB"), ("best of 3", "BAB"), ("3 games", "BBB"), ("first to 3", "BABB")],
)
async def test_a_best_of_match_ends_once_it_is_decided(bot, words, losers):
    game = await bot.game(2, words)
    group, (ann, bo) = game.group, game.users
    for number, loser in enumerate(losers):
        if number:
            await bot.tap(ann, last(group), "Deal the next game")
        await resign(bot, bo if loser == "B" else ann)
    assert "Winner of the match: Ann" in last(group).text and "left" not in last(group).text
    assert "Deal the next game" not in last(group).labels


async def test_a_new_month_starts_from_the_earlier_games_and_sends_nothing(bot):
    game = await bot.game()
    group, (ann, bo) = game.group, game.users
    await resign(bot, bo)
    result = last(group)
    await bot.wait(20 * DAY)
    assert last(group) is result
    await bot.say(bo, "/stats", group)
    assert "1. Ann · 1010 · no game yet\n2. Bo · 990" in last(group).text
    assert "Champion of the month: Ann" in last(group).text
    await bot.say(ann, "/forget")
    await bot.tap(ann, last(ann.chat), "Yes")
    await bot.say(bo, "/stats", group)
    assert "Ann" not in last(group).text
    assert bot.sql("SELECT user_id FROM standings") == [(bo.id,)]


async def test_the_ranking_follows_a_group_that_becomes_a_supergroup(bot):
    game = await bot.game(kind="group")
    await resign(bot, game.users[1])
    await bot.say(game.users[0], "/stats", game.group)
    before, group = last(game.group).text, game.group.upgrade()
    await bot.say(game.users[0], "/stats", group)
    assert last(group).text == before and "1. Ann" in before
