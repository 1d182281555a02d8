"""Nothing final happens by one slip, or by an old vote."""

import pytest

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import Game, LinkGame, last, turn_message
from tests.e2e.test_links import follow, invited
from tests.e2e.test_results import resign


async def game_without_its_admin(bot, options=""):
    group, (_, *players) = await bot.friends(3)
    return await bot.deal(group, players, options)


async def solo(bot, options=""):
    user = bot.sandbox.user("Ann")
    await bot.say(user, f"/new easy 2 players {options}")
    return user, Game(bot, user.chat, [user])


async def test_a_vote_lapses_when_its_voter_moves(bot):
    game = await game_without_its_admin(bot)
    voter, other = game.mover, game.waiter
    await bot.say(voter, "/cancel", game.group)
    vote = last(game.group)
    agree = vote.button("Agree")
    await game.move()
    assert "wants to cancel" not in game.board.text
    assert "vote is over" in (await bot.tap(other, vote, agree)).text
    await bot.say(other, "/cancel", game.group)
    assert game.table.is_open


@pytest.mark.parametrize(("seconds", "cancelled"), [(HOUR - 1, True), (HOUR, False)])
async def test_a_vote_lasts_for_one_turns_time(bot, seconds, cancelled):
    game = await game_without_its_admin(bot, "1h")
    voter, other = game.users
    await bot.say(voter, "/pause", game.group)
    await bot.say(voter, "/cancel", game.group)
    await bot.wait(seconds)
    assert ("wants to cancel" in game.board.text) == cancelled
    await bot.say(other, "/cancel", game.group)
    assert game.table.is_open != cancelled
    assert ("Agreed by" in last(game.group).text) == cancelled


@pytest.mark.parametrize("verb", ["agree", "cancel"])  # the second as it was released
async def test_an_admins_agree_is_one_vote(bot, verb):
    game = await bot.game(3)
    admin, bo, _ = game.users
    await bot.say(bo, "/cancel", game.group)
    vote = last(game.group)
    assert "1 more player" in (await bot.forge(admin, vote, f"{verb}:{game.id:x}::")).text
    assert game.table.is_open and last(game.group) is vote


async def test_an_admin_at_the_table_votes_and_is_offered_to_cancel_outright(bot):
    game = await bot.game(3)
    admin = game.users[0]
    await bot.say(admin, "/cancel", game.group)
    assert game.table.is_open and game.seat(admin).wants_cancel
    assert "Cancel outright" in last(game.group).text
    await bot.tap(admin, last(game.group), "Yes")
    assert "Ann cancelled this game" in last(game.users[2].chat).text


async def test_play_on_ends_the_vote_and_is_named(bot):
    game = await game_without_its_admin(bot)
    bo, cy = game.users
    await bot.say(bo, "/cancel", game.group)
    await bot.tap(cy, last(game.group), "Play on")
    assert "Cy wants to play on" in last(game.group).text
    assert "wants to cancel" not in game.board.text


async def test_each_voter_is_told_that_the_whole_match_would_end(bot):
    game = await game_without_its_admin(bot, "3 games")
    bo, cy = game.users
    await bot.say(bo, "/cancel")
    await bot.say(cy, "/cancel")
    assert game.table.is_open
    for chat in (game.group, bo.chat, cy.chat):
        assert "ends the whole match" in last(chat).text
    await bot.tap(cy, last(cy.chat), "Yes")
    assert not game.table.is_open


async def test_the_only_human_at_a_groups_table_is_asked_before_their_vote_ends_it(bot):
    group, (_, bo) = await bot.friends()
    for command in ("/new", "/addbot easy", "/deal", "/cancel"):
        await bot.say(bo, command, group)
    assert Game(bot, group, [bo]).table.is_open
    await bot.tap(bo, last(group), "Yes")
    assert "Bo cancelled this game" in last(group).text


async def test_leave_in_the_menu_asks_first_and_the_group_hears_who_left(bot):
    game = await bot.game(3)
    user = game.mover
    await bot.tap(user, turn_message(user), "More")
    menu = last(user.chat)
    await bot.tap(user, menu, "Leave")
    await bot.tap(user, last(user.chat), "No")
    await bot.tap(user, menu, "Leave")
    question = last(user.chat)
    assert question.text.startswith("Friday\nLeave the game?") and not game.seat(user).left
    await bot.tap(user, question, "Yes")
    assert game.seat(user).left and question.deleted and user.chat.find("/join in the group")
    assert game.group.find(f"{user.first_name} has left the game")


async def test_stop_the_match_asks_whoever_tapped_and_names_them(bot):
    game = await game_without_its_admin(bot, "3 games")
    bo, cy = game.users
    await resign(bot, bo)
    await bot.tap(cy, last(game.group), "Stop the match")
    question = last(game.group)
    assert question.text.startswith("Cy\nStop the match?")
    assert "someone else" in (await bot.tap(bo, question, "Yes")).text
    await bot.tap(cy, question, "Yes")
    for chat in (game.group, bo.chat, cy.chat):
        assert "Cy stopped the match" in last(chat).text and "Stortok: Bo" in last(chat).text


async def test_a_yes_to_stopping_the_match_does_not_end_the_game_dealt_since(bot):
    game = await bot.game(2, "3 games")
    ann, bo = game.users
    await resign(bot, bo)
    await bot.say(ann, "/cancel", game.group)
    question = last(game.group)
    yes = question.button("Yes")
    await bot.say(bo, "/deal", game.group)
    assert "already dealt" in (await bot.tap(ann, question, yes)).text
    assert Game(bot, game.group, game.users).table.phase == "playing"


@pytest.mark.parametrize("command", ["/leave", "/cancel"])
async def test_a_solo_game_ends_only_after_a_yes(bot, command):
    user, game = await solo(bot)
    await bot.say(user, command)
    assert game.table.is_open
    await bot.tap(user, last(user.chat), "Yes")
    assert not game.table.is_open and "Ann cancelled this game" in last(user.chat).text


async def test_a_solo_match_speaks_of_no_group(bot):
    user, _ = await solo(bot, "3 games")
    await resign(bot, user)
    before = len(user.chat.bot_messages) - 1
    for command in ("/start hand", "/new"):
        await bot.say(user, command)
        assert "Deal the next game" in last(user.chat).labels
    for command in ("/hand", "/games", "/leave"):
        await bot.say(user, command)
    await bot.tap(user, last(user.chat), "Yes")
    told = " ".join(message.text for message in user.chat.bot_messages[before:])
    assert "Ann stopped the match" in told and "group" not in told and "player" not in told


async def test_a_pace_for_a_solo_game_is_answered(bot):
    user, game = await solo(bot, "30s")
    assert user.chat.find("no clock") and game.table.deadline is None


async def test_resigning_off_turn_in_private_asks_and_names_the_game(bot):
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "/resign")
    assert last(user.chat).text.startswith("Friday\nResign?")
    await bot.say(user, "/new easy 2 players")
    await bot.say(user, "/resign")
    await bot.tap(user, last(user.chat), "Friday")
    assert last(user.chat).text.startswith("Friday\nResign?")
    await bot.tap(user, last(user.chat), "Yes")
    assert game.table.loser.user_id == user.id


async def test_the_boards_buttons_keep_their_places(bot):
    game = await bot.game(3, "1m")
    before = [[button.text for button in row] for row in game.board.keyboard]
    await bot.tap(game.mover, game.board, "Pause")
    assert game.board.labels == [
        label.replace("Pause", "Resume") for row in before for label in row
    ]
    await bot.tap(game.mover, game.board, "Resume")
    while "I'm back" not in game.board.labels:
        await bot.wait(60)
    assert [[button.text for button in row] for row in game.board.keyboard] == [
        *before,
        ["I'm back"],
    ]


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


@pytest.mark.parametrize("words", ["I resign", "cancel the game", "I want to leave the game"])
async def test_what_is_said_in_words_ends_nothing_before_a_typed_yes(bot, words):
    user, game = await solo(bot)
    await bot.say(user, words)
    await bot.say(user, "no")
    assert game.table.is_open and not user.chat.find(button="Yes")
    await bot.say(user, words)
    await bot.say(user, "да")
    assert not game.table.is_open
