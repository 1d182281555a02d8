"""Everyone hears how a game ended, wherever they are."""

import pytest

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import Game, cards_in, last
from tests.e2e.scenes import resign


def results(chat):
    return [message for message in chat.bot_messages if "is the Stortok!" in message.text]


async def test_each_human_gets_one_new_message_with_the_stortok_and_their_last_cards(bot):
    game = await bot.game(3)
    leaver = game.waiter
    await bot.say(leaver, "/leave", game.group)
    await bot.tap(leaver, last(game.group), "Yes")
    await game.finish()
    loser, held = game.table.loser, game.state.hands[game.state.loser]
    for user in game.users:
        [result] = results(user.chat)
        verdict, cards, *_ = result.text.splitlines()
        assert f"{loser.name} is the Stortok" in verdict and "Friday" in result.text
        assert sorted(cards_in(cards)) == sorted(held)
        assert result is last(user.chat) and not result.silent and not result.edits
    assert sorted(cards_in(last(game.group).text)) == sorted(held)


async def test_a_resignation_shows_the_resigners_cards_and_nobody_elses(bot):
    await bot.restart(stortok_pictures=True)
    game = await bot.game(3)
    quitter = game.waiter
    await resign(bot, quitter)
    for chat in (game.group, *(user.chat for user in game.users)):
        assert f"{quitter.first_name} is the Stortok!\nResigned" in last(chat).text
        assert cards_in(last(chat).text) == list(game.view(quitter).hand) and last(chat).photo


async def test_a_cancelled_game_is_told_to_each_player_and_shows_no_cards(bot):
    group, (_, *players) = await bot.friends(3)
    await bot.deal(group, players)
    for user in players:
        await bot.say(user, "/cancel", group)
    for user in players:
        told = last(user.chat).text
        assert "cancelled, with no result" in told and "Friday" in told and not cards_in(told)


async def test_each_player_hears_how_the_match_came_out(bot):
    game = await bot.game(2, "2 games")
    ann, bo = game.users
    await resign(bot, bo)
    assert "Bo 1" in last(ann.chat).text and "Game 2 of 2 starts" in last(ann.chat).text
    await bot.tap(ann, last(game.group), "Deal the next game")
    await resign(bot, bo)
    assert "ultimate Stortok: Bo\n🏆 Winner of the match: Ann" in last(ann.chat).text


async def test_a_result_is_quiet_only_for_whoever_is_asleep(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/settings +13")
    await bot.deal(group, [ann, bo])
    await resign(bot, bo)
    assert last(ann.chat).silent and not last(bo.chat).silent


async def test_a_solo_game_has_one_result_which_leads_on(bot):
    user = bot.sandbox.user("Ann")
    await bot.say(user, "/new easy 2 players")
    await Game(bot, user.chat, [user]).finish()
    [result] = results(user.chat)
    assert {"Rematch", "Game record"} <= set(result.labels)


@pytest.mark.parametrize("kind", ["group", "supergroup"])
async def test_a_mention_holds_what_it_takes_to_move_and_comes_again_as_a_reminder(bot, kind):
    game = await bot.game(2, "10h", started=False, kind=kind)
    user = game.mover
    [call] = [message for message in game.group.bot_messages if message.mentions]
    for fact in ("High trump", "Low trump", "Ann: 5 cards", "Bo: 5 cards", "Stock: 25"):
        assert fact in call.text
    address = f"https://t.me/c/{str(game.group.id).removeprefix('-100')}/{game.board.id}"
    links = [entity["url"] for entity in call.entities if entity["type"] == "text_link"]
    assert call.reply_to is game.board and links == [address] * (kind == "supergroup")
    await bot.wait(8 * HOUR)
    reminder = last(game.group)
    assert "running out" in reminder.text and reminder.mentions == [user.id] and not reminder.silent
