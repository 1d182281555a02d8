"""The deal of the day, in a player's own chat."""

import json
from datetime import date
from urllib.parse import unquote

import pytest

from engine.ai.duplicate import score_of
from engine.record import parse_record, replay
from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.model.days import over_at
from tests.e2e.daily_scenes import (
    BADLY,
    WELL,
    chosen,
    keep_ready,
    latest_try,
    play_out,
    play_today,
)
from tests.e2e.harness import Game, cards_in, last, move_buttons, turn_message
from tests.e2e.scenes import resign


@pytest.fixture
async def ann(bot):
    keep_ready(bot, 1, 2)
    _, [ann] = await bot.friends(1)
    return ann


async def test_the_first_players_wait_for_a_search_and_another_deal_is_then_kept_ready(bot):
    _, users = await bot.friends()
    for user in (*users, users[0]):
        user.say("/daily")
    await bot.settle()
    assert users[0].chat.find("One moment") and all(map(turn_message, users))
    first, second = (latest_try(bot, user).table.game.deck for user in users)
    decks = dict(bot.sql("SELECT day, deck FROM daily_deals"))
    assert first == second == tuple(decks.pop("2027-01-13").split())
    assert list(decks) == [None] and tuple(decks[None].split()) != first
    assert score_of(first, BADLY).place == 4


async def test_the_same_moves_get_the_same_answers_and_the_results_compare(bot):
    keep_ready(bot, 1)
    _, (ann, bo, cy) = await bot.friends(3)
    first = await play_today(bot, ann, BADLY)
    assert "You are the Stortok" in last(ann.chat).text and "Nobody else" in last(ann.chat).text
    assert (await play_today(bot, bo, BADLY)).moves == first.moves
    await play_today(bot, cy, WELL)
    result, (_, moves) = last(cy.chat), score_of(chosen(1).deck, WELL)
    assert f"You went out first, in {moves} moves" in result.text
    assert f"with your cards, in {chosen(1).hard.moves} moves" in result.text
    assert "number 1 of 3" in result.text and "1 day in a row" in result.text
    assert f"place 1 of 4, {moves} moves" in unquote(result.button("Share").url)

    await bot.say(ann, "/daily")
    assert "number 2 of 3" in last(ann.chat).text and not turn_message(ann)
    await bot.say(ann, "/stats")
    assert "Deals of the day: 1" in last(ann.chat).text
    assert "Against the computer" not in last(ann.chat).text


async def test_there_are_no_hints_plans_or_undo(bot, ann):
    bot.sql("UPDATE players SET standing_order = 'plain'")
    await bot.say(ann, "/daily")
    game = latest_try(bot, ann)
    await game.move()
    assert not {"Hint", "Undo"} & {label.split()[0] for label in turn_message(ann).labels}
    moves = game.moves
    for command in ("/hint", "/undo", "/plan lowest", "/plan auto"):
        await bot.say(ann, command)
        assert "no hints, plans or undo" in last(ann.chat).text
    await bot.wait(HOUR)
    assert game.moves == moves


async def test_it_waits_beside_another_game_and_through_a_restart(bot, ann):
    await bot.say(ann, "/daily")
    game = latest_try(bot, ann)
    await game.move()
    moves = game.moves
    for command in ("/leave", "/cancel"):
        await bot.say(ann, command)
        assert "waits for you" in last(ann.chat).text
    await bot.say(ann, "/new easy")
    solo = Game(bot, ann.chat, [ann])
    await solo.move()
    await bot.restart()
    await bot.say(ann, "/daily")
    assert game.moves == moves and set(move_buttons(turn_message(ann))) == set(game.view().legal)
    await play_out(game, BADLY)
    assert solo.table.is_open


async def test_giving_up_uses_the_try_and_comes_last(bot, ann):
    await bot.say(ann, "/daily")
    await resign(bot, ann)
    await bot.say(ann, "/daily")
    assert "did not finish" in last(ann.chat).text and "in a row" not in last(ann.chat).text
    assert not turn_message(ann)


async def test_a_try_outlives_midnight_and_lapses_silently_once_its_day_is_over(bot, ann):
    await bot.say(ann, "/daily")
    old = latest_try(bot, ann)
    await bot.wait(13 * HOUR)
    await old.move()
    new = await play_today(bot, ann, WELL)
    assert new.table.game.deck != old.table.game.deck and old.table.is_open
    newest = last(ann.chat).id
    await bot.wait(DAY)
    assert old.table.ended_at == over_at(date(2027, 1, 13))
    assert last(ann.chat).id == newest and not turn_message(ann)


async def test_cards_that_i_never_saw_are_held_back_until_the_day_is_over(bot, ann):
    await bot.say(ann, "/daily")
    game, seen = latest_try(bot, ann), set()
    while game.table.is_open:
        view = game.view()
        seen.update(view.hand, view.public.pile, *view.public.known)
        await game.move(WELL(view))
    assert len(seen) < 36
    for command in ("/daily", "/history", "/review", "/memory", "/hand", "/table", "/export"):
        await bot.say(ann, command)
    assert "again in 24 hours" in last(ann.chat).text
    for message in ann.chat.bot_messages:
        assert set(cards_in(message.text)) <= seen and not message.document
        assert not any("again" in label for label in message.labels)
    for mistake in game.table.game.reviews[0].worst:
        answer = await bot.forge(ann, last(ann.chat), f"retry:{game.id:x}::{mistake.number}")
        assert "others can still play" in answer.text

    await bot.wait(DAY)
    await bot.say(ann, "/export")
    assert replay(parse_record(json.loads(last(ann.chat).document.data)))[0] == game.state


async def test_a_shared_link_deals_it(bot, ann):
    await bot.say(ann, "/start daily")
    assert "Deal of the day, January 13" in turn_message(ann).text
