import asyncio

import pytest

from engine.rules import TRADITIONAL
from stortok_bot.locales import LANGUAGES
from tests.e2e.harness import Game, cards_in, last
from tests.e2e.scenes import resign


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
    for label in (
        "Options…",
        "10 min",
        "Follow suit",
        "Clear tricks",
        "Refill to 5",
        "Hints",
        "Games: 1",
    ):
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


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_groups_first_new_posts_at_most_six_buttons(bot, language):
    ann = bot.sandbox.user("Ann", language)
    group = bot.sandbox.group("Friday", ann)
    await bot.settle()
    before = len(group.bot_messages)
    await bot.say(ann, "/new", group)
    [lobby] = group.bot_messages[before:]
    assert 0 < len(lobby.buttons) <= 6 and len(lobby.text.splitlines()) <= 8
    await bot.say(ann, "/invite")
    assert 0 < len(next(m for m in ann.chat.bot_messages if "t.me" in m.text).buttons) <= 6


async def test_live_or_slow_is_one_tap_and_the_options_unfold_below_the_rest(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    lobby = last(group)
    assert lobby.labels == ["Join", "Leave", "Deal", "Live", "✓ Slow", "Options…"]
    await bot.tap(ann, lobby, "Live")
    assert "1 min" in lobby.text and "✓ Live" in lobby.labels
    front = lobby.labels
    await bot.tap(bo, lobby, "Options…")
    assert lobby.labels[:5] == front[:5] and "Rules" in lobby.labels
    await bot.tap(ann, lobby, "10 min")
    await bot.tap(ann, lobby, "Live")
    await bot.tap(ann, lobby, "Hide options")
    assert lobby.labels == front and "10 min" in lobby.text and last(group) is lobby


async def test_closing_a_lobby_asks_first_if_others_sit_there_and_tells_them(bot):
    group, (ann, bo) = await bot.friends()
    cy = bot.sandbox.user("Cy")  # who has no private chat
    cy.join(group)
    for user, words in ((ann, "/new"), (bo, "/join"), (cy, "/join"), (ann, "/cancel")):
        await bot.say(user, words, group)
    game = Game(bot, group, [ann])
    assert game.table.is_open
    await bot.tap(ann, group.find("Close this lobby?"), "Yes")
    assert not game.table.is_open and not ann.chat.find("has been closed")
    assert bo.chat.find("has been closed") and group.find("has been closed").mentions == [cy.id]


@pytest.mark.parametrize("words", ["/invite 4 players", "play with friends, 4 players"])
async def test_a_number_of_players_is_not_dropped_unseen(bot, words):
    _, (ann, _) = await bot.friends()
    await bot.say(ann, words)
    assert ann.chat.find("needs no number of players") and ann.chat.find(button="Share")


async def test_between_two_games_nobody_is_told_that_the_cards_are_dealt(bot):
    game = await bot.game(2, "3 games")
    ann, bo = game.users
    await resign(bot, ann)
    for words, answer in (("/join", "already have a seat"), ("/addbot", "match has begun")):
        await bot.say(bo, words, game.group)
        assert answer in last(game.group).text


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
    group, everyone = await bot.friends(13, names="ABCDEFGHIJKLM")
    for first in (7, 9, 11):
        await bot.deal(group, everyone[first : first + 2])
    users = everyone[:7]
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
