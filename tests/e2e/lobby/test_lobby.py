import asyncio

import pytest

from engine.rules import TRADITIONAL
from tests.e2e.harness import Game, cards_in, last


async def test_the_bot_says_hello_in_two_lines(bot):
    group, (ann, _) = await bot.friends()
    [hello] = group.bot_messages
    assert len(hello.text.splitlines()) == 2 and hello.labels == ["New game", "Rules"]
    await bot.tap(ann, hello, "Rules")
    assert "high trump" in last(group).text
    await bot.tap(ann, hello, "New game")
    assert "• Ann" in last(group).text


async def test_join_seats_a_stranger_and_opens_the_private_chat(bot):
    group, (ann, bo) = await bot.friends(started=False)
    await bot.say(ann, "/new", group)
    lobby = last(group)
    answer = await bot.tap(bo, lobby, "Join")
    assert "• Bo" in lobby.text
    bo.open(answer.url)
    await bot.settle()
    assert "You have a seat in Friday" in last(bo.chat).text
    await bot.tap(bo, lobby, "Deal")
    assert set(Game(bot, group, [ann, bo]).view(bo).hand) <= set(cards_in(last(bo.chat).text))


async def test_the_buttons_set_pace_and_rules(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/NEW@Stortok_Sandbox_Bot", group)
    lobby = last(group)
    for label in ("10 min", "Follow suit", "Clear tricks", "Refill to 5", "Hints", "Games: 1"):
        await bot.tap(ann, lobby, label)
    options = Game(bot, group, []).table.options
    assert (options.pace, options.rules, options.hints, options.games) == (
        600,
        TRADITIONAL,
        True,
        3,
    )
    assert "10 min" in lobby.text and "Follow suit" in lobby.text and last(group) is lobby
    assert "Join the table first" in (await bot.tap(bo, lobby, "1 h")).text


async def test_only_a_seated_player_deals_and_not_alone(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    lobby = last(group)
    assert "takes two" in (await bot.tap(ann, lobby, "Deal")).text
    assert "Join the table first" in (await bot.tap(bo, lobby, "Deal")).text
    await bot.tap(bo, lobby, "Join")
    await bot.tap(bo, lobby, "Leave")
    assert "Bo" not in lobby.text and Game(bot, group, []).table.game is None


@pytest.mark.both_databases
async def test_simultaneous_joins_fill_the_table_and_no_more(bot):
    group, users = await bot.friends(7, names="ABCDEFG")
    await bot.say(users[0], "/new", group)
    answers = await asyncio.gather(*(user.tap(last(group), "Join").wait() for user in users[1:]))
    assert sum("full" in answer.text for answer in answers) == 2
    assert len(Game(bot, group, users).table.seats) == 5


@pytest.mark.both_databases
async def test_one_game_at_a_time(bot):
    game = await bot.game()
    await bot.say(game.users[1], "/new", game.group)
    assert "already sit at a table" in last(game.group).text
    assert len(bot.sql("SELECT id FROM tables")) == 1


async def test_the_dealer_is_drawn_by_lot(bot):
    dealers = {(await bot.game()).table.seats[-1].name for _ in range(8)}
    assert dealers == {"Ann", "Bo"}


async def test_an_anonymous_admin_is_told_to_use_the_button(bot):
    group, (ann, _) = await bot.friends()
    await bot.say(ann, "/new", group, anonymously=True)
    assert "use the button" in last(group).text and not bot.sql("SELECT id FROM tables")
    await bot.tap(ann, last(group), "New game")
    assert "• Ann" in last(group).text


@pytest.mark.parametrize(
    ("words", "complaint"),
    [("5s", "10 seconds to 7 days"), ("21 games", "2 to 20"), ("<b>fast", "“<b>fast”")],
)
async def test_bad_words_after_new_are_named(bot, words, complaint):
    group, (ann, _) = await bot.friends()
    await bot.say(ann, f"/new {words}", group)
    assert complaint in last(group).text and not bot.sql("SELECT id FROM tables")


async def test_a_lobby_understands_replies(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    lobby = last(group)
    await bot.say(bo, "I'm in", reply_to=lobby)
    await bot.say(bo, "deal", reply_to=lobby)
    assert "To beat" in lobby.text


@pytest.mark.both_databases
async def test_an_idle_lobby_closes_and_its_buttons_say_so(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    lobby = last(group)
    join = lobby.button("Join")
    await bot.wait(24 * 3600 - 1)
    assert "Join" in lobby.labels
    await bot.wait(1)
    assert "closed" in lobby.text
    assert "24 quiet hours" in (await bot.tap(bo, lobby, join)).text


async def test_a_rematch_keeps_the_settings_and_seats_only_the_tapper(bot):
    game = await bot.game(2, "10m traditional")
    ann, bo = game.users
    await bot.say(ann, "/cancel", game.group)
    await bot.tap(ann, game.group.find(button="Yes"), "Yes")
    await bot.tap(bo, last(game.group), "Rematch")
    table = Game(bot, game.group, game.users).table
    assert table.options == game.table.options and [seat.name for seat in table.seats] == ["Bo"]


async def test_the_menus_are_registered(bot):
    await bot.sandbox.until(lambda: bot.sandbox.profile.descriptions)
    in_groups = str(bot.sandbox.profile.menu("all_group_chats", ""))
    in_private = str(bot.sandbox.profile.menu("all_private_chats", ""))
    assert "'join'" in in_groups and "'join'" not in in_private and "'games'" in in_private
